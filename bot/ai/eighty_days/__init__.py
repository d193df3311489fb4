"""A computer player for Around the World in 80 Days.

The bot's main process imports this, so the search and NumPy are loaded only when a move is asked for.
"""

from collections.abc import Sequence

from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.eighty_days.position import View


class EightyDaysPlayer(Player[View]):
    #: A step is one way to end a turn, judged by the network.
    budgets = {"casual": 100, "strong": 9_000}  # noqa: RUF012
    #: In the chance of winning. It is about a third of a day in an open game.
    tolerance = 0.015

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        from bot.ai.eighty_days.choice import best_move  # noqa: PLC0415
        from bot.ai.eighty_days.reasons import motive_for  # noqa: PLC0415

        if view.seat not in view.position.waiting:
            return None, Motive("wait")
        move = best_move(view, brief)
        return move, motive_for(view, move)

    def weigh(self, view: View, moves: Sequence[Move], brief: Brief) -> list[float] | None:
        """The chance of winning, with a tenth of the scale for the margin in days."""
        from bot.ai.eighty_days.choice import worths  # noqa: PLC0415

        return worths(view, moves, brief.budget) if view.seat in view.position.waiting else None
