"""Tries the best few moves in imagined deals, with every seat playing by the judge.

That finds what one player's own turn does not show: the card that a rival needs, the worth of moving
first, and who gets home in time.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from random import Random

from bot.ai.eighty_days.judge import Judge
from bot.ai.eighty_days.race import LEAD, Race
from bot.ai.eighty_days.route import Route
from rules import GAMES
from rules.contract import Move, Outcome
from rules.eighty_days.components import HOME
from rules.eighty_days.position import View
from rules.eighty_days.state import State

_GAME = GAMES["80days"]
_CANDIDATES = 4
#: Once anyone is this near home, trials run to the end. Until then they stop with the next round.
_LAST_LEGS = 3
#: The judge's own opinion counts as so many trials.
_TRUST = 10
#: A move is dropped when it is this many days behind, over the root of its trials.
_NOISE = 9.0
#: In days, to set a result beside the judge's opinion: a day is about a sixteenth of a close game.
_WIN = 16.0
_PLACE = 0.7
#: A deal takes about as long as so many steps.
_DEAL = 15


def best_move(
    view: View, ranked: Sequence[tuple[float, Move]], route: Route, budget: int, random: Random
) -> Move:
    """All candidates meet the same deals, and a deal that has begun is finished."""
    position = view.position
    to_the_end = any(HOME - player.stop <= _LAST_LEGS for player in position.players)
    last_round = None if to_the_end else position.round + 1
    totals = {move: days * _TRUST for days, move in ranked[:_CANDIDATES]}
    trials = _TRUST
    while True:
        limit = min(totals.values()) + _NOISE * (1 + to_the_end) * sqrt(trials)
        totals = {move: total for move, total in totals.items() if total <= limit}
        if budget <= 0 or len(totals) == 1:
            return min(totals, key=totals.__getitem__)
        deal = _GAME.imagine(view, random.getrandbits(64))
        budget -= _DEAL
        trials += 1
        for move in totals:
            state = _GAME.copy(deal)
            _GAME.apply(state, position.current, move)
            budget -= _play_on(state, route, last_round)
            outcome = _GAME.result(state)
            seat = position.current
            totals[move] += _result(outcome, seat) if outcome else _deficit(state, seat, route)


def _play_on(state: State, route: Route, last_round: int | None) -> int:
    """Returns the steps taken: one for each move made, and one for each that was weighed."""
    position, steps = state.position, 1
    while position.phase != "over" and (last_round is None or position.round <= last_round):
        judge = Judge(position, state.hands[position.current], route)
        _GAME.apply(state, position.current, judge.ranked()[0][1])
        steps += 1 + judge.steps
    return steps


def _result(outcome: Outcome, seat: int) -> float:
    return _PLACE * outcome.ranks[seat] - _WIN * (seat in outcome.winners) / len(outcome.winners)


def _deficit(state: State, seat: int, route: Route) -> float:
    """Between rounds: the days by which the seat is heading to lose to the best of the rest."""
    position, totals = state.position, []
    for other, (player, hand) in enumerate(zip(position.players, state.hands, strict=True)):
        days, turns = route.outlook(player.stop, hand.cards, hand.events)
        haste = Race(position, other, route, ()).cost(turns)
        blocked = route.weights.blocked * (position.detective == player.stop + 1)
        totals.append(player.days + days + haste + blocked - route.gold(player.stop, player.gold))
    own = totals.pop(seat)
    best = min(totals)
    return own - best + LEAD * log(sum(exp((best - total) / LEAD) for total in totals))
