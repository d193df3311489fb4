"""What a player must hear of the turns that they missed: the new dice, then what rivals scored and took."""

from collections.abc import Sequence

from render.burgundy.story import OUTCOMES
from render.scene import Scene
from rules.burgundy import events as e
from rules.burgundy.position import View
from rules.contract import Event


def highlights(scene: Scene[View], events: Sequence[Event]) -> list[range]:
    latest_round = max(
        (at for at, event in enumerate(events) if isinstance(event, e.RoundBegan)), default=None
    )
    ranked = []
    for index, event in enumerate(events):
        end = index + 1
        while end < len(events) and isinstance(events[end], OUTCOMES):
            end += 1
        gave = {type(outcome) for outcome in events[index + 1 : end]}
        match event:
            case e.RoundBegan() if index == latest_round:
                rank = 0
            case e.PhaseBegan():
                rank = 1
            case e.MinesPaid(seat) if seat == scene.viewer:
                rank = 1
            case (
                e.PlacedTile(seat) | e.TookTile(seat) | e.Bought(seat) | e.SoldGoods(seat) | e.Loaded(seat)
            ) if seat == scene.viewer:
                continue
            case e.PlacedTile() if e.WonBonus in gave:
                rank = 2
            case e.PlacedTile() if e.FilledArea in gave:
                rank = 3
            case e.TookTile() | e.Bought():
                rank = 4
            case e.PlacedTile() | e.SoldGoods() | e.Loaded():
                rank = 5
            case _:
                continue
        ranked.append((rank, -index, range(index, end)))
    return [run for *_, run in sorted(ranked)]
