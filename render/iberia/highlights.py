"""What a player must hear of the turns that they missed: the dangers first, then their own cards."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from operator import eq

from render.scene import Scene
from rules.contract import Event
from rules.iberia import events as e
from rules.iberia.components import CUBES_IN_A_CITY
from rules.iberia.position import View


def highlights(scene: Scene[View], events: Sequence[Event]) -> list[range]:
    ranked = []
    for index, event in enumerate(events):
        if index and event == events[index - 1]:
            continue
        after = events[index + 1] if index + 1 < len(events) else None
        cube = after if isinstance(event, e.InfectionDrawn) and isinstance(after, e.CubeAdded) else None
        if (rank := _rank(scene, event, cube)) is not None:
            repeats = len(list(takewhile(partial(eq, event), events[index:])))
            ranked.append((rank, -index, range(index, index + repeats + bool(cube))))
    return [run for *_, run in sorted(ranked)]


def _rank(scene: Scene[View], event: Event, cube: e.CubeAdded | None) -> int | None:
    """0 is the most important."""
    match event:
        case e.EpidemicStruck() | e.Researched():
            return 0
        case e.Outbreak(overrun=False) | e.Overrun():
            return 1
        case e.CardGiven(giver, receiver) if scene.seat in (giver, receiver):
            return 2
        case e.Discarded(seat, marked=True) | e.EventPlayed(holder=seat) if seat == scene.seat:
            return 2
        case e.Moved(seat=seat, by="event") | e.Moved(passenger=seat) if (
            seat is not None and seat == scene.seat
        ):
            return 2
        case e.InfectionDrawn() if cube:
            still_there = scene.view.position.cubes[cube.colour].get(cube.city) == cube.count
            return {CUBES_IN_A_CITY: 3, CUBES_IN_A_CITY - 1: 6}.get(cube.count) if still_there else None
        case e.HospitalBuilt() | e.EventPlayed():
            return 4
        case e.CardGiven():
            return 5
        case e.CubeRemoved() | e.RailwayBuilt() | e.Purified():
            return 7
    return None
