"""Settling a close call by playing the next round, again and again, as it might be dealt."""

from collections.abc import Sequence
from itertools import count
from math import sqrt
from random import Random

from msgspec.structs import replace

from bot.ai.notredame.search import Candidate, Hands, Search
from bot.ai.notredame.setting import CARDS_A_ROUND, PIETY
from bot.ai.notredame.sketch import PARK, Sketch, leave_cathedral, plague
from rules.chance import Chance
from rules.notredame import knowledge
from rules.notredame.components import ACTIONS
from rules.notredame.draft import DRAWN, first_place
from rules.notredame.position import View

_FINALISTS = 4
#: A move that is this much prestige behind is given up, and the margin narrows as the trials go on.
_MARGIN = 1.5
#: The network's own judgement counts as this many trials.
_TRUST = 12
#: Imagining a deal, in engine steps.
_STEPS_A_DEAL = 8


def settle(view: View, found: Sequence[Candidate], search: Search, random: Random) -> Candidate:
    """Every move meets the same deals. Of moves that come to the same, the first is kept."""
    distinct = {candidate.worth: candidate for candidate in reversed(found)}
    worths = sorted(distinct, reverse=True)[:_FINALISTS]
    finalists = [distinct[worth] for worth in worths]
    #: By how much each has done better in the trials than the network expected.
    surprises = [0.0] * len(finalists)
    running: Sequence[int] = range(len(finalists))
    for trials in count():
        worths = [
            c.worth + surprise / (trials + _TRUST) for c, surprise in zip(finalists, surprises, strict=True)
        ]
        best = max(running, key=worths.__getitem__)
        margin = _MARGIN * sqrt(_TRUST / (trials + _TRUST))
        running = [index for index in running if worths[best] - worths[index] < margin]
        if len(running) == 1 or search.effort.left <= 0:
            break
        future = _NextRound(view, search, random)
        for index in running:
            endings = finalists[index].endings
            ending = endings[trials % len(endings)]
            surprises[index] += future.worth(ending.sketch) - ending.worth
    return finalists[best]


class _NextRound:
    def __init__(self, view: View, search: Search, random: Random) -> None:
        assert view.seat is not None
        search.effort.spend(_STEPS_A_DEAL)
        deal, now = knowledge.imagine(view, Chance.seeded(random.getrandbits(64))), search.setting
        if now.rounds_to_scoring:
            brown, first = deal.brown, first_place(view.position) + DRAWN
            decks = [deal.decks[(view.seat - step) % now.players][first:] for step in range(DRAWN)]
            rival_cubes = now.rival_cubes + sum(random.random() < PIETY for _ in range(now.rival_cards))
        else:
            brown, rival_cubes = random.sample(now.box.brown, len(now.box.brown)), 0
            decks = [random.sample(ACTIONS, len(ACTIONS)) for _ in range(DRAWN)]
        self._first, self._second, self._last = decks[0][:DRAWN], decks[1][1:DRAWN], decks[2][2]
        setting = replace(
            now,
            round=now.round + 1,
            persons=(*brown[:2], deal.grey[0]),
            brown=tuple(brown[2:]),
            grey=tuple(tuple(person for person in period if person != deal.grey[0]) for period in now.grey),
            undrawn=tuple(decks[0][DRAWN:]),
            rival_cubes=rival_cubes,
            rival_cards=CARDS_A_ROUND * (now.players - 1),
        )
        self._now, self._next = search, Search(search.network, setting, search.effort)

    def worth(self, me: Sketch) -> float:
        """Of a sketch that has only this round's plague to come."""
        me, share = plague(me, self._now.rats), 0.0
        if me.cathedral and not self._now.setting.rounds_to_scoring:
            me, share = leave_cathedral(me), self._now.shares[me.cathedral] + me.pieces[PARK] // 2
        hands = Hands(self._next, me, 1)
        first = hands.first_pick(self._first)
        return share + hands.ending(first, hands.second_pick(first, self._second), self._last).worth
