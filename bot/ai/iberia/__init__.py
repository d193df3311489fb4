"""A computer player that picks any legal move."""

from bot.ai.player import Brief, Player
from render.motive import Motive
from rules import GAMES
from rules.contract import Move
from rules.iberia.position import View


class IberiaPlayer(Player[View]):
    budgets = {"casual": 1, "strong": 1}  # noqa: RUF012

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        assert view.seat is not None
        game = GAMES["iberia"]
        moves = [move for move in game.moves(game.imagine(view, 0), view.seat) if not move.aside]
        return brief.random.choice(moves) if moves else None, Motive("")
