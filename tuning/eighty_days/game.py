"""One compiled game of self-play, and what each of its plans turned out to be worth."""

from typing import Any

import numpy as np
from numba import njit

from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.chance import below, settle_at_random
from bot.ai.eighty_days.inputs import table_inputs, turn_inputs
from bot.ai.eighty_days.rivals import race_of, rivals_of
from bot.ai.eighty_days.rounds import next_turn, result, sigmoid
from bot.ai.eighty_days.search import Judge, best, search

#: An untrained network may never get home.
_LAST_ROUND = 40
#: One plan in so many is chosen with an error of up to so many log-odds, so that others get tried.
_EXPLORE_ONE_IN, _ERROR = 10, 0.8
_GRAIN = 1000


@njit
def play(judge: Judge, position: Any, trace: float) -> tuple[Any, Any, Any, int]:
    """The inputs at the end of each plan followed, how many each has, their targets, and the rounds."""
    on = []
    lengths = []
    seats = []
    worths = []
    strayed = []
    while position[p.PHASE] != p.GAME_OVER and position[p.ROUND] < _LAST_ROUND:
        settle_at_random(position)
        reached, plans = search(judge, position)
        favourite = best(plans)
        plan = favourite
        if not below(position, p.ROW_CHANCE, _EXPLORE_ONE_IN):
            most = -np.inf
            for other in plans:
                score = other.score + _ERROR * below(position, p.ROW_CHANCE, _GRAIN) / _GRAIN
                if score > most:
                    plan, most = other, score
        rivals = rivals_of(judge.route, position)
        race = race_of(position, rivals)
        seen = table_inputs(position, rivals, race) + turn_inputs(
            judge.route, reached[plan.end], rivals, race
        )
        for index in seen:
            on.append(index)  # noqa: PERF402 - Numba learns the list's type from this
        lengths.append(len(seen))
        seats.append(position[p.CURRENT])
        worths.append(sigmoid(favourite.worth))
        strayed.append(plan.worth != favourite.worth)
        reached[plan.certain][p.ROW_CHANCE] = position[p.ROW_CHANCE]
        position = reached[plan.certain]
        if position[p.PHASE] == p.TURN_OVER:
            next_turn(position)

    returns, targets = [result(position, seat) for seat in range(position[p.PLAYERS])], np.zeros(len(seats))
    for index in range(len(seats) - 1, -1, -1):
        seat = seats[index]
        targets[index] = returns[seat]
        # What followed a plan chosen in error says nothing of the plan before it.
        carried = 0.0 if strayed[index] else trace
        returns[seat] = carried * returns[seat] + (1 - carried) * worths[index]
    return np.array(on), np.array(lengths), targets, position[p.ROUND]
