"""A beam search of one player's cards and hire for the rest of a round."""

from math import inf
from typing import NamedTuple

from bot.ai.notredame.borough import Borough
from bot.ai.notredame.cards import no_results, play
from bot.ai.notredame.evaluation import Evaluator, best_index, worths
from bot.ai.notredame.hires import NONE, hire, prestige_from

#: About what it costs to reach the hire with no coin.
_NO_COIN = 2.5
#: A grey person is worth building for only above the prestige that any hire is worth.
_USUAL_HIRE = 4


class Ending(NamedTuple):
    """How a round could end."""

    worth: float
    #: Before the plague.
    borough: Borough
    hired: int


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


def best_indices(found: list[float], width: int) -> list[int]:
    """Of the best few worths that differ, best first."""
    indices = [best_index(found)]
    while len(indices) < width and min(found) < found[indices[-1]]:
        indices.append(best_index([worth if worth < found[indices[-1]] else -inf for worth in found]))
    return indices


def best_few(judge: Evaluator, boroughs: list[Borough], hired: int, width: int) -> list[Ending]:
    found = worths(judge, boroughs)
    return [Ending(found[index], boroughs[index], hired) for index in best_indices(found, width)]


def hirings(judge: Evaluator, me: Borough, spare: int, width: int) -> list[Ending]:
    """No hire, and the best few results of each person."""
    endings = [best_of(judge, [me], NONE)]
    if me.coins:
        for person in judge.now.persons:
            endings += best_few(judge, hire(me, person, spare, judge.now), person, width)
    return endings


def one_card(judge: Evaluator, me: Borough, card: int, spare: int, width: int) -> list[Ending]:
    """The card and then the hires, after each of its `width` best results."""
    results = after_card(judge, me, card, width)
    endings = hirings(judge, results[0][1], spare, width)
    for _, after in results[1:]:
        endings += hirings(judge, after, spare, width)
    return endings


def two_cards(judge: Evaluator, me: Borough, one: int, other: int, spare: int, width: int) -> Ending:
    """In either order, and then the hire."""
    results = no_results(me)
    for first, second in ((one, other), (other, one)):
        for _, after in after_card(judge, me, first, width):
            play(after, second, judge.now, results)
    endings = [hiring(judge, after, spare) for _, after in shortlist(judge, results, width)]
    return endings[best_index([ending.worth for ending in endings])]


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
