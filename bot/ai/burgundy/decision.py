"""One decision of a seat that is waited for: its best move, or what given moves are worth."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.ai.burgundy.evaluation import Evaluator
from bot.ai.burgundy.outlook import ROUNDS, Outlook
from bot.ai.burgundy.reasons import motive_for
from bot.ai.burgundy.search import Search, Worth, starts
from bot.ai.burgundy.weights import weights_for
from bot.ai.player import Brief
from render.motive import Motive
from rules.burgundy.position import Position, View
from rules.contract import Move

#: How many rounds each level looks ahead. The casual one plays as if the game were about to end.
HORIZONS = {"casual": 2, "strong": ROUNDS}


def decide(view: View, brief: Brief) -> tuple[Move, Motive]:
    position, worth = _position_and_worth(view, brief)
    if position.stage == "choosing":
        choices = starts(position)
        return max(choices, key=lambda choice: worth(choices[choice])), Motive("start")
    plan = Search(position, worth).within(brief.budget)
    return plan.moves[0], motive_for(position, plan.moves)


def weigh(view: View, moves: Sequence[Move], brief: Brief) -> list[float]:
    """The final score to be expected after each."""
    position, worth = _position_and_worth(view, brief)
    if position.stage == "choosing":
        choices = starts(position)
        return [worth(choices[move]) for move in moves]
    return Search(position, worth).worths(moves, brief.budget)


def _position_and_worth(view: View, brief: Brief) -> tuple[Position, Worth]:
    # While the estates are chosen, several seats decide at once.
    position = replace(view.position, current=view.seat)
    outlook = Outlook.of(position, HORIZONS[brief.level])
    return position, Evaluator(outlook, weights_for(outlook.rounds_left, outlook.players)).worth
