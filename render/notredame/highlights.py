"""What a player must hear of the turns that they missed: what befell them first, then the others' cards."""

from collections.abc import Sequence

from render.scene import Scene
from rules.contract import Event
from rules.notredame import events as e
from rules.notredame.position import View

_OUTCOMES = (e.Forwent, e.PiecesMoved, e.Drove, e.Repeated, e.Paid, e.Gained, e.Spied)


def highlights(scene: Scene[View], events: Sequence[Event]) -> list[range]:
    ranked = []
    for index, event in enumerate(events):
        end = index + 1
        while end < len(events) and isinstance(events[end], _OUTCOMES):
            end += 1
        took_a_message = any(isinstance(one, e.Drove) and one.message for one in events[index:end])
        match event:
            case e.PlanStopped():
                rank = 0
            case e.Played(seat) | e.Hired(seat) if seat == scene.viewer:
                # A move that they pressed themselves was told then.
                if not any(isinstance(one, e.PlanRan) for one in events):
                    continue
                rank = 1
            case e.PlagueStruck(seat, overrun=True) if seat == scene.viewer:
                rank = 1
            case e.CathedralScored(cubes) if cubes:
                rank, end = 2, index + 1
            case e.Played() | e.Hired() if took_a_message:
                rank = 3
            case e.Played() | e.Hired() | e.PlagueStruck(overrun=True):
                rank, end = 4, index + 1
            case _:
                continue
        ranked.append((rank, -index, range(index, end)))
    return [run for *_, run in sorted(ranked)]
