"""What a player must hear of the turns that they missed: what costs them days first, then who got where."""

from collections.abc import Sequence

from render.scene import Scene
from rules.contract import Event
from rules.eighty_days import events as e
from rules.eighty_days.components import HOME
from rules.eighty_days.position import View


def highlights(scene: Scene[View], events: Sequence[Event]) -> list[range]:
    own = None if scene.seat is None else scene.view.position.players[scene.seat].stop
    ranked = []
    for index, event in enumerate(events):
        match event:
            case e.GreyCardDrawn():
                rank = 0
            case e.Arrived(stop=stop) if stop == HOME:
                rank = 0
            case e.DetectiveMoved(stop=stop) if stop == scene.view.position.detective:
                rank = 1 if own is not None and stop in (own, own + 1) else 3
            case e.DaysLost(_, _, "late"):
                rank = 1
            case e.Arrived():
                rank = 2
            case e.Stayed():
                rank = 4
            case _:
                continue
        ranked.append((rank, -index, range(index, index + 1)))
    return [run for *_, run in sorted(ranked)]
