"""A beam search of one player's cards and hire for the rest of a round."""

from typing import NamedTuple

from bot.ai.notredame.borough import NOTRE_DAME, SUPPLY, Borough, count, moved
from bot.ai.notredame.cards import no_results, play
from bot.ai.notredame.evaluation import Evaluator, after_plague, best_index, earned, worths
from bot.ai.notredame.hires import NONE, hire, prestige_from
from bot.ai.notredame.rivals import rounds_to_scoring

#: About what it costs to reach the hire with no coin.
_NO_COIN = 2.5
#: A grey person is worth building for only above the prestige that any hire is worth.
_USUAL_HIRE = 4
#: A quick round tries no hires after cards that look this much worse than the best.
_QUICK_MARGIN = 1.5


class Ending(NamedTuple):
    """How a round could end."""

    worth: float
    #: Before the plague.
    borough: Borough
    hired: int


class Packs(NamedTuple):
    """The cards that a draft offers a player."""

    drawn: tuple[int, int, int]
    passed: tuple[int, int]
    last: int


def estimates(judge: Evaluator, boroughs: list[Borough]) -> list[float]:
    """Before the hire, with no search of it."""
    found, now = worths(judge, boroughs), judge.now
    for index, me in enumerate(boroughs):
        found[index] += (
            max(prestige_from(me, now.persons[-1], now) - _USUAL_HIRE, 0) if me.coins else -_NO_COIN
        )
    return found


def shortlist(judge: Evaluator, boroughs: list[Borough], width: int) -> list[tuple[float, Borough]]:
    """The best few that differ, with their estimates, best first."""
    different = no_results(boroughs[0])
    for me in boroughs:
        if me not in different:
            different.append(me)
    found = estimates(judge, different)
    best = []
    for _ in range(min(width, len(different))):
        index = best_index(found)
        best.append((found.pop(index), different.pop(index)))
    return best


def after_card(judge: Evaluator, me: Borough, card: int, width: int) -> list[tuple[float, Borough]]:
    results = no_results(me)
    play(me, card, judge.now, results)
    return shortlist(judge, results, width)


def best_of(judge: Evaluator, boroughs: list[Borough], hired: int) -> Ending:
    found = worths(judge, boroughs)
    index = best_index(found)
    return Ending(found[index], boroughs[index], hired)


def better(one: Ending, other: Ending) -> Ending:
    return other if other.worth > one.worth else one


def hiring(judge: Evaluator, me: Borough, spare: int) -> Ending:
    best = best_of(judge, [me], NONE)
    if me.coins:
        for person in judge.now.persons:
            best = better(best, best_of(judge, hire(me, person, spare, judge.now), person))
    return best


def _best_hiring(judge: Evaluator, boroughs: list[Borough], spare: int, width: int) -> Ending:
    endings = [hiring(judge, me, spare) for _, me in shortlist(judge, boroughs, width)]
    return endings[best_index([ending.worth for ending in endings])]


def one_card(judge: Evaluator, me: Borough, card: int, spare: int, width: int) -> Ending:
    """The card and then the hire, after each of its `width` best results."""
    results = no_results(me)
    play(me, card, judge.now, results)
    return _best_hiring(judge, results, spare, width)


def two_cards(judge: Evaluator, me: Borough, one: int, other: int, spare: int, width: int) -> Ending:
    """In either order, and then the hire."""
    results = no_results(me)
    for first, second in ((one, other), (other, one)):
        for _, after in after_card(judge, me, first, width):
            play(after, second, judge.now, results)
    return _best_hiring(judge, results, spare, width)


class Lead(NamedTuple):
    """A card, and its best result if it is played first."""

    card: int
    estimate: float
    after: Borough


def lead(judge: Evaluator, me: Borough, card: int) -> Lead:
    estimate, after = after_card(judge, me, card, 1)[0]
    return Lead(card, estimate, after)


def pair(judge: Evaluator, one: Lead, other: Lead) -> tuple[float, Borough]:
    results = no_results(one.after)
    play(one.after, other.card, judge.now, results)
    play(other.after, one.card, judge.now, results)
    return shortlist(judge, results, 1)[0]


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
    """A whole round from the draft on, as rollouts and self-play play it."""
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


def rollout(judge: Evaluator, following: Evaluator, me: Borough, packs: Packs) -> float:
    """The worth, a round later, of a borough that has only this round's plague to come."""
    me, share = after_plague(judge, me), 0.0
    if not rounds_to_scoring(judge.now.number):
        share = earned(judge, me) - me.prestige
        me = moved(me, NOTRE_DAME, SUPPLY, count(me.counts, NOTRE_DAME))
    return share + quick_round(following, me, packs).worth
