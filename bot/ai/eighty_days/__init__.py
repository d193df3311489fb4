"""A computer player for Around the World in 80 Days."""

from bot.ai.eighty_days.judge import Judge
from bot.ai.eighty_days.lookahead import best_move
from bot.ai.eighty_days.reasons import motive_for
from bot.ai.eighty_days.route import route_for
from bot.ai.eighty_days.weights import weights_for
from bot.ai.player import Brief, Player
from render.motive import Motive
from rules.contract import Move
from rules.eighty_days.moves import Take
from rules.eighty_days.position import View

#: By about so many days the casual level misjudges each card in the row.
_CARELESSNESS = 1.5
#: Less would not pay for trials enough to outweigh the judge.
_LEAST_TO_LOOK_AHEAD = 1000


class EightyDaysPlayer(Player[View]):
    budgets = {"casual": 100, "strong": 40_000}  # noqa: RUF012

    def decide(self, view: View, brief: Brief) -> tuple[Move | None, Motive]:
        position = view.position
        if view.seat not in position.waiting:
            return None, Motive("wait")
        route = route_for(position.box, weights_for(len(position.players)))
        judge = Judge(position, view.hand, route)
        ranked = judge.ranked()
        move = ranked[0][1]
        if brief.level == "strong" and brief.budget >= _LEAST_TO_LOOK_AHEAD:
            move = best_move(view, ranked, route, brief.budget - judge.steps, brief.random)
        elif brief.level == "casual" and isinstance(move, Take):
            takes = {take: days for days, take in ranked if isinstance(take, Take)}
            move = min(takes, key=lambda take: brief.random.gauss(takes[take], _CARELESSNESS))
        return move, motive_for(view, move, judge)
