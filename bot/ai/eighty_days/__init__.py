"""A computer player for Around the World in 80 Days."""

from bot.ai.eighty_days.evaluation import Evaluator
from bot.ai.eighty_days.reasons import motive_for
from bot.ai.eighty_days.rollouts import best_move
from bot.ai.eighty_days.route_cost import route_cost_for
from bot.ai.eighty_days.weights import weights_for
from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.eighty_days.moves import Take
from rules.eighty_days.position import View

#: The standard deviation, in days, of the casual level's error for each card in the row.
_CASUAL_NOISE = 1.5


class EightyDaysPlayer(Player[View]):
    budgets = {"casual": 100, "strong": 30_000}  # noqa: RUF012

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        position = view.position
        if view.seat not in position.waiting:
            return None, Motive("wait")
        route = route_cost_for(position.box, weights_for(len(position.players)))
        evaluator = Evaluator(position, view.hand, route)
        ranked = evaluator.ranked()
        move = ranked[0][1]
        if brief.level == "strong":
            move = best_move(view, ranked, route, brief.budget - evaluator.steps, brief.random)
        elif isinstance(move, Take):
            takes = {take: days for days, take in ranked if isinstance(take, Take)}
            move = min(takes, key=lambda take: brief.random.gauss(takes[take], _CASUAL_NOISE))
        return move, motive_for(view, move, evaluator)
