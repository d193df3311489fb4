"""Notre Dame's computer player: a search of the round, networks for the rest, rollouts for near ties."""

from collections.abc import Sequence

from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.notredame.position import View


class NotreDamePlayer(Player[View]):
    """The search and NumPy are loaded only by a process that thinks."""

    #: A step is a borough evaluated.
    budgets = {"casual": 50, "strong": 40_000}  # noqa: RUF012
    #: In prestige at the end of the game, over the average rival's.
    tolerance = 0.5

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        from bot.ai.notredame.decision import decide  # noqa: PLC0415

        return decide(view, brief)

    def weigh(self, view: View, moves: Sequence[Move], brief: Brief) -> list[float] | None:
        from bot.ai.notredame.decision import weigh  # noqa: PLC0415

        return weigh(view, moves, brief)
