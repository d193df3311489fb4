"""What a borough is worth: its prestige, its share of Notre Dame, and a network's estimate of the rest."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.ai.network import Network, Sums, add
from bot.ai.notredame.borough import HAND, NOTRE_DAME, PARK, Borough, Carriage, count
from bot.ai.notredame.cards import overrun, rat_after, with_rat_at
from bot.ai.notredame.inputs import (
    FIRST_CARRIAGE_COUNT,
    FIRST_CONTEXT_COUNT,
    borough_counts,
    carriage_counts,
    context_counts,
    inputs_of,
)
from bot.ai.notredame.networks import still_to_earn
from bot.ai.notredame.rivals import share
from bot.ai.notredame.round import Outlook, Rivals, Round
from rules.notredame.components import LAST_RAT_SPACE, ROUNDS

#: Coins and cubes in hand break a tie.
_TIE_BREAK = 1 / 128


class Evaluator(NamedTuple):
    """For one player in one round."""

    now: Round
    rivals: Rivals
    outlook: Outlook
    network: Network
    #: The network's sums for the context alone, and with the carriage as the round found it.
    context: Sums
    carriage: Carriage
    sums: Sums
    #: For one cube in Notre Dame, and for two.
    shares: tuple[float, float]
    #: Its one item counts the boroughs evaluated.
    spent: NDArray[np.int64]


def evaluator_of(
    now: Round, rivals: Rivals, outlook: Outlook, network: Network, carriage: Carriage
) -> Evaluator:
    inputs = inputs_of(context_counts(now, rivals, outlook), FIRST_CONTEXT_COUNT)
    context = add(network, network.first_bias, inputs)
    inputs = inputs_of(carriage_counts(carriage, now, rivals, outlook), FIRST_CARRIAGE_COUNT)
    shares = share(1, rivals, now.number), share(2, rivals, now.number)
    sums, spent = add(network, context, inputs), np.zeros(1, np.int64)
    return Evaluator(now, rivals, outlook, network, context, carriage, sums, shares, spent)


def earned(judge: Evaluator, me: Borough) -> float:
    cubes = count(me.counts, NOTRE_DAME)
    if not cubes:
        return float(me.prestige)
    known = cubes <= len(judge.shares)
    expected = judge.shares[cubes - 1] if known else share(cubes, judge.rivals, judge.now.number)
    return me.prestige + expected + count(me.counts, PARK) // 2


def final_worths(judge: Evaluator, boroughs: list[Borough]) -> list[float]:
    """After the plague. In prestige at the end of the game, less what is usual for the rounds to come."""
    judge.spent[0] += len(boroughs)
    worths = [earned(judge, me) for me in boroughs]
    network, outlook, carriage, sums = judge.network, judge.outlook, judge.carriage, judge.sums
    for index, me in enumerate(boroughs):
        if judge.now.number == ROUNDS:
            worths[index] += _TIE_BREAK * (me.coins + count(me.counts, HAND))
            continue
        if me.carriage != carriage:
            carriage, sums = me.carriage, judge.sums
            if carriage != judge.carriage:
                counts = carriage_counts(carriage, judge.now, judge.rivals, outlook)
                sums = add(network, judge.context, inputs_of(counts, FIRST_CARRIAGE_COUNT))
        worths[index] += still_to_earn(network, sums, borough_counts(me, outlook))
    return worths


def best_index(worths: list[float]) -> int:
    best = 0
    for index in range(len(worths)):
        if worths[index] > worths[best]:
            best = index
    return best


def after_plague(judge: Evaluator, me: Borough) -> Borough:
    rat = rat_after(me, judge.now.rats)
    if rat <= LAST_RAT_SPACE:
        return with_rat_at(me, rat)
    results = overrun(me)
    return results[best_index(final_worths(judge, results)) if len(results) > 1 else 0]


def worths(judge: Evaluator, boroughs: list[Borough]) -> list[float]:
    """If nothing but the plague is left of the round."""
    return final_worths(judge, [after_plague(judge, me) for me in boroughs])
