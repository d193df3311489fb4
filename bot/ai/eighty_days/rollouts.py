"""Tries the best few moves in sampled deals, with every seat making the evaluator's best move.

That finds what one player's own turn does not show: the card that a rival needs, the worth of moving
first, and who gets home in time.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from random import Random

from bot.ai.eighty_days.evaluation import Evaluator
from bot.ai.eighty_days.rivals import THREAT_SCALE, Rivals
from bot.ai.eighty_days.route_cost import RouteCost
from rules import GAMES
from rules.contract import Move, Outcome
from rules.eighty_days.components import HOME
from rules.eighty_days.position import View
from rules.eighty_days.state import State

_GAME = GAMES["80days"]
_CANDIDATES = 4
#: Once anyone is this near home, rollouts run to the end. Until then they stop with the next round.
_LAST_LEGS = 3
#: The evaluator's estimate counts as so many rollouts.
_PRIOR_ROLLOUTS = 10
#: A move is dropped when it is this many days behind, over the root of its rollouts.
_PRUNING_MARGIN = 9.0
#: In days, to set a result beside the evaluator's estimate: a day is about a sixteenth of a close game.
_WIN = 16.0
_PLACE = 0.7
#: About the steps that dealing takes, and playing one turn.
_DEAL = 15
_TURN = 45
#: Fewer deals would hardly ever outweigh the evaluator.
_FEWEST_DEALS = 3


def best_move(
    view: View, ranked: Sequence[tuple[float, Move]], route: RouteCost, budget: int, random: Random
) -> Move:
    """All candidates get the same deals. No deal is begun that the budget is unlikely to pay for."""
    position, seat = view.position, view.position.current
    legs_left = sorted(HOME - player.stop for player in position.players)
    to_the_end = legs_left[0] <= _LAST_LEGS
    last_round = None if to_the_end else position.round + 1
    turns = 1 + (sum(legs_left) if to_the_end else len(position.to_play) + len(legs_left))
    totals = {move: days * _PRIOR_ROLLOUTS for days, move in ranked[:_CANDIDATES]}
    deals = 0
    while True:
        limit = min(totals.values()) + _PRUNING_MARGIN * (1 + to_the_end) * sqrt(_PRIOR_ROLLOUTS + deals)
        totals = {move: total for move, total in totals.items() if total <= limit}
        if len(totals) == 1 or budget < max(1, _FEWEST_DEALS - deals) * len(totals) * turns * _TURN:
            return min(totals, key=totals.__getitem__)
        deal = _GAME.imagine(view, random.getrandbits(64))
        budget -= _DEAL
        deals += 1
        for move in totals:
            state = _GAME.copy(deal)
            _GAME.apply(state, seat, move)
            budget -= _roll_out(state, route, last_round)
            outcome = _GAME.result(state)
            totals[move] += _result(outcome, seat) if outcome else _deficit(state, seat, route)


def _roll_out(state: State, route: RouteCost, last_round: int | None) -> int:
    """Returns the steps taken: one for each move made, and one for each end of a turn evaluated."""
    position, steps = state.position, 1
    while position.phase != "over" and (last_round is None or position.round <= last_round):
        evaluator = Evaluator(position, state.hands[position.current], route)
        _GAME.apply(state, position.current, evaluator.ranked()[0][1])
        steps += 1 + evaluator.steps
    return steps


def _result(outcome: Outcome, seat: int) -> float:
    return _PLACE * outcome.ranks[seat] - _WIN * (seat in outcome.winners) / len(outcome.winners)


def _deficit(state: State, seat: int, route: RouteCost) -> float:
    """Between rounds: the days by which the seat is heading to lose to the best of the rest."""
    position, totals = state.position, []
    for other, (player, hand) in enumerate(zip(position.players, state.hands, strict=True)):
        days, turns = route.cost_to_go(player.stop, hand.cards, hand.events)
        turn_cost = Rivals(position, other, route, ()).cost(turns)
        blocked = route.weights.blocked * (position.detective == player.stop + 1)
        totals.append(player.days + days + turn_cost + blocked - route.gold(player.stop, player.gold))
    own = totals.pop(seat)
    best = min(totals)
    return own - best + THREAT_SCALE * log(sum(exp((best - total) / THREAT_SCALE) for total in totals))
