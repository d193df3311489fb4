"""Decides between moves of near equal worth by playing the next round in sampled deals."""

from collections.abc import Sequence
from itertools import count
from math import sqrt
from random import Random

from msgspec.structs import replace

from bot.ai.notredame.context import CARDS_A_ROUND, DONATION_CHANCE
from bot.ai.notredame.model import PARK, Model, leave_cathedral, plague
from bot.ai.notredame.search import Candidate, Hands, Search
from rules.chance import Chance
from rules.notredame import knowledge
from rules.notredame.components import ACTIONS
from rules.notredame.draft import DRAWN, first_place
from rules.notredame.position import View

_MOST_COMPARED = 4
#: A move that is this much prestige behind is pruned, and the margin narrows as the rollouts go on.
_MARGIN = 1.5
#: The network's own evaluation counts as this many rollouts.
_PRIOR_ROLLOUTS = 12
#: The cost of sampling a deal, in engine steps.
_STEPS_A_DEAL = 8


def best_candidate(view: View, found: Sequence[Candidate], search: Search, random: Random) -> Candidate:
    """Every move gets the same deals, to cut the variance. Of moves of equal worth, the first is kept."""
    distinct = {candidate.worth: candidate for candidate in reversed(found)}
    worths = sorted(distinct, reverse=True)[:_MOST_COMPARED]
    compared = [distinct[worth] for worth in worths]
    #: By how much each has done better in the rollouts than the network expected.
    errors = [0.0] * len(compared)
    remaining: Sequence[int] = range(len(compared))
    for rollouts in count():
        worths = [
            c.worth + error / (rollouts + _PRIOR_ROLLOUTS) for c, error in zip(compared, errors, strict=True)
        ]
        best = max(remaining, key=worths.__getitem__)
        margin = _MARGIN * sqrt(_PRIOR_ROLLOUTS / (rollouts + _PRIOR_ROLLOUTS))
        remaining = [index for index in remaining if worths[best] - worths[index] < margin]
        if len(remaining) == 1 or search.budget.left <= 0:
            break
        future = _NextRound(view, search, random)
        for index in remaining:
            endings = compared[index].endings
            ending = endings[rollouts % len(endings)]
            errors[index] += future.worth(ending.model) - ending.worth
    return compared[best]


class _NextRound:
    def __init__(self, view: View, search: Search, random: Random) -> None:
        assert view.seat is not None
        search.budget.spend(_STEPS_A_DEAL)
        deal, now = knowledge.imagine(view, Chance.seeded(random.getrandbits(64))), search.context
        if now.rounds_to_scoring:
            brown, first = deal.brown, first_place(view.position) + DRAWN
            decks = [deal.decks[(view.seat - step) % now.players][first:] for step in range(DRAWN)]
            rival_cubes = now.rival_cubes + sum(
                random.random() < DONATION_CHANCE for _ in range(now.rival_cards)
            )
        else:
            brown, rival_cubes = random.sample(now.box.brown, len(now.box.brown)), 0
            decks = [random.sample(ACTIONS, len(ACTIONS)) for _ in range(DRAWN)]
        self._first, self._second, self._last = decks[0][:DRAWN], decks[1][1:DRAWN], decks[2][2]
        context = replace(
            now,
            round=now.round + 1,
            persons=(*brown[:2], deal.grey[0]),
            brown=tuple(brown[2:]),
            grey=tuple(tuple(person for person in period if person != deal.grey[0]) for period in now.grey),
            undrawn=tuple(decks[0][DRAWN:]),
            rival_cubes=rival_cubes,
            rival_cards=CARDS_A_ROUND * (now.players - 1),
        )
        self._now, self._next = search, Search(search.network, context, search.budget)

    def worth(self, me: Model) -> float:
        """Of a model that has only this round's plague to come."""
        me, share = plague(me, self._now.rats), 0.0
        if me.cathedral and not self._now.context.rounds_to_scoring:
            me, share = leave_cathedral(me), self._now.shares[me.cathedral] + me.pieces[PARK] // 2
        hands = Hands(self._next, me, 1)
        first = hands.first_pick(self._first)
        return share + hands.ending(first, hands.second_pick(first, self._second), self._last).worth
