"""A computer player for The Castles of Burgundy: a search of the turn, and an evaluation for the rest."""

from msgspec.structs import replace

from bot.ai.burgundy.evaluation import Evaluator
from bot.ai.burgundy.outlook import ROUNDS, Outlook
from bot.ai.burgundy.reasons import motive_for
from bot.ai.burgundy.search import Search, starts
from bot.ai.burgundy.weights import weights_for
from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.burgundy.position import View
from rules.contract import Move

#: How many rounds each level looks ahead. The casual one plays as if the game were about to end.
HORIZONS = {"casual": 2, "strong": ROUNDS}


class BurgundyPlayer(Player[View]):
    budgets = {"casual": 1, "strong": 1_000}  # noqa: RUF012

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        if view.seat is None or view.seat not in view.position.waiting:
            return None, Motive("wait")
        # While the estates are chosen, several seats decide at once.
        position = replace(view.position, current=view.seat)
        outlook = Outlook.of(position, HORIZONS[brief.level])
        worth = Evaluator(outlook, weights_for(outlook.rounds_left, outlook.players)).worth
        if position.stage == "choosing":
            choices = starts(position)
            return max(choices, key=lambda choice: worth(choices[choice])), Motive("start")
        plan = Search(position, worth).within(brief.budget)
        return plan.moves[0], motive_for(position, plan.moves)
