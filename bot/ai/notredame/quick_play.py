"""A whole round from the draft on, played quickly enough for rollouts and self-play."""

from typing import NamedTuple

from bot.ai.notredame.borough import NOTRE_DAME, SUPPLY, Borough, count, moved
from bot.ai.notredame.evaluation import Evaluator, after_plague, best_index, earned
from bot.ai.notredame.hires import NONE
from bot.ai.notredame.rivals import rounds_to_scoring
from bot.ai.notredame.search import Ending, Lead, best_indices, better, hiring, lead, pair

#: A quick round tries no hires after cards that look this much worse than the best.
_QUICK_MARGIN = 1.5
#: A known round tries hires after so many of its pairs of cards.
_PAIRS_HIRED_FOR = 3


class Packs(NamedTuple):
    """The cards that a draft offers a player."""

    drawn: tuple[int, int, int]
    passed: tuple[int, int]
    last: int


def first_pick(judge: Evaluator, me: Borough, drawn: tuple[int, int, int]) -> Lead:
    """By estimates alone, as is the second."""
    leads = [lead(judge, me, card) for card in drawn]
    return leads[best_index([one.estimate for one in leads])]


def second_pick(
    judge: Evaluator, me: Borough, first: Lead, passed: tuple[int, int]
) -> tuple[Lead, tuple[float, Borough]]:
    """With the best result of the two cards."""
    leads = [lead(judge, me, card) for card in passed]
    pairs = [pair(judge, first, second) for second in leads]
    index = best_index([estimate for estimate, _ in pairs])
    return leads[index], pairs[index]


def quick_round(judge: Evaluator, me: Borough, packs: Packs) -> Ending:
    first, last = first_pick(judge, me, packs.drawn), lead(judge, me, packs.last)
    second, picked = second_pick(judge, me, first, packs.passed)
    pairs = (picked, pair(judge, first, last), pair(judge, second, last))
    spares = (last.card, second.card, first.card)
    top = best_index([estimate for estimate, _ in pairs])
    best = hiring(judge, pairs[top][1], spares[top])
    for index, (estimate, after) in enumerate(pairs):
        if after != pairs[top][1] and estimate > pairs[top][0] - _QUICK_MARGIN:
            best = better(best, hiring(judge, after, spares[index]))
    return best


def known_round(judge: Evaluator, me: Borough, packs: Packs) -> Ending:
    """A period's last round. Its cards can be counted, so the picks are made with all of them in view."""
    drawn = [lead(judge, me, card) for card in packs.drawn]
    passed, last = [lead(judge, me, card) for card in packs.passed], lead(judge, me, packs.last)
    pairs = [pair(judge, first, second) for first in drawn for second in passed]
    pairs += [pair(judge, kept, last) for kept in drawn + passed]
    best = best_indices([estimate for estimate, _ in pairs], _PAIRS_HIRED_FOR)
    endings = [hiring(judge, pairs[index][1], NONE) for index in best]
    return endings[best_index([ending.worth for ending in endings])]


def rollout(judge: Evaluator, following: Evaluator, me: Borough, packs: Packs) -> float:
    """The worth, a round later, of a borough that has only this round's plague to come."""
    me, share = after_plague(judge, me), 0.0
    if not rounds_to_scoring(judge.now.number):
        share = earned(judge, me) - me.prestige
        me = moved(me, NOTRE_DAME, SUPPLY, count(me.counts, NOTRE_DAME))
    if rounds_to_scoring(following.now.number):
        return share + quick_round(following, me, packs).worth
    return share + known_round(following, me, packs).worth
