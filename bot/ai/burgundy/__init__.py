"""A computer player for The Castles of Burgundy: a search of the turn, and an evaluation for the rest."""

from collections.abc import Sequence

from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.burgundy.position import View
from rules.contract import Move


class BurgundyPlayer(Player[View]):
    budgets = {"casual": 1, "strong": 1_000}  # noqa: RUF012
    #: In points of the final score.
    tolerance = 1.5

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        from bot.ai.burgundy import decision  # noqa: PLC0415 - only a worker loads the search

        return decision.decide(view, brief) if _is_waited_for(view) else (None, Motive("wait"))

    def weigh(self, view: View, moves: Sequence[Move], brief: Brief) -> list[float] | None:
        from bot.ai.burgundy import decision  # noqa: PLC0415 - only a worker loads the search

        return decision.weigh(view, moves, brief) if _is_waited_for(view) else None


def _is_waited_for(view: View) -> bool:
    return view.seat in view.position.waiting
