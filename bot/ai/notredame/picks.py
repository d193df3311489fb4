"""Which card to keep in the draft."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import fmean, median

from bot.ai.notredame.context import context_of
from bot.ai.notredame.model import Model, model_of
from bot.ai.notredame.search import Candidate, Ending, Hands, Search
from rules.notredame.components import ACTIONS, Action
from rules.notredame.draft import DRAWN, first_place
from rules.notredame.moves import Pick
from rules.notredame.position import Secrets, View
from rules.notredame.turn import Turn

MOST_DEALS = 120
#: Deals are tried this many at a time, while the budget lasts.
_BATCH = 6
_WIDTH = 2
#: How far, in prestige, a rival's value for a card may be from our estimate.
_RIVAL_NOISE = 2.0
#: The part of a good card's worth that a rival loses by not being passed it.
_DENIAL = 0.5
#: The cost of valuing one rival's cards, in engine steps.
_STEPS_A_RIVAL = 4

#: The pack that comes next, if one does, and the last card.
Deal = tuple[Sequence[Action], Action]


def candidates(view: View, me: Model, search: Search, random: Random) -> list[Candidate]:
    hands = Hands(search, me, _WIDTH)
    estimates = {card: hands.single(card)[0] for card in view.pack}
    if search.budget.left <= 0:
        return [Candidate(Pick(card), *estimate) for card, estimate in estimates.items()]
    rivals = _Rivals(view, search)
    deals: dict[Action, list[Deal]] = {card: [] for card in view.pack}
    ending = cache(hands.ending)
    kept = [card.action for card in view.hand]
    for _ in range(MOST_DEALS // _BATCH):
        for _ in range(_BATCH):
            for card, (pack, last) in rivals.deal(random).items():
                deals[card].append((pack, last))
                for second in pack or kept:
                    ending(card, second, last)
        search.budget.spend(_BATCH)
        if search.budget.left <= 0:
            break

    def endings(card: Action) -> list[Ending]:
        """The second pick is made before the last card is seen."""
        lasts = Counter(last for _, last in deals[card])

        @cache
        def expected_worth(second: Action) -> float:
            return sum(times * ending(card, second, last).worth for last, times in lasts.items())

        return [ending(card, max(pack or kept, key=expected_worth), last) for pack, last in deals[card]]

    found = []
    for card, (_, after) in estimates.items():
        ends, denial = endings(card), rivals.denial(card)
        found.append(Candidate(Pick(card), fmean(end.worth for end in ends) + denial, after, ends, denial))
    return found


class _Rivals:
    """The neighbours in the draft, who are taken to keep what suits their boroughs."""

    def __init__(self, view: View, search: Search) -> None:
        assert view.seat is not None
        self._view = view
        self._seats = seats = len(view.position.players)
        self._giver, self._second, self._receiver = ((view.seat + step) % seats for step in (-1, -2, 1))
        neighbours = dict.fromkeys((self._giver, self._second, self._receiver))
        self._values = {seat: _card_values(view, seat, search) for seat in neighbours if seat != view.seat}
        self._unseen = {seat: _unseen(view, seat) for seat in self._values}

    def deal(self, random: Random) -> dict[Action, Deal]:
        """What might be passed to the seat, for each card that it could keep now."""
        view = self._view
        noisy_values = {
            seat: {card: worth + _RIVAL_NOISE * random.random() for card, worth in values.items()}
            for seat, values in self._values.items()
        }

        def passed(seat: int, cards: Sequence[Action]) -> list[Action]:
            return sorted(cards, key=noisy_values[seat].__getitem__)[:-1]

        def first_pass(seat: int) -> list[Action]:
            return passed(seat, random.sample(self._unseen[seat], DRAWN))

        pack = [] if view.hand else first_pass(self._giver)
        if self._second != view.seat:
            [last] = passed(self._giver, first_pass(self._second))
            return dict.fromkeys(view.pack, (pack, last))
        # With two players, the last card is one of the seat's own come back.
        drawn = _drawn(view)
        deals: dict[Action, Deal] = {}
        for card in view.pack:
            first = view.hand[0].action if view.hand else card
            deals[card] = pack, passed(self._giver, [other for other in drawn if other != first])[0]
        return deals

    def denial(self, kept: Action) -> float:
        """Less than 0 by what the rest of the pack gives the next seat, as a share of all the rivals."""
        values = self._values[self._receiver]
        best = max(values[card] for card in self._view.pack if card != kept)
        return -_DENIAL * max(best - median(values.values()), 0) / (self._seats - 1)


def _card_values(view: View, seat: int, search: Search) -> dict[Action, float]:
    """A rival's prestige is secret, and is taken to be the same as ours."""
    position = view.position
    rival = Turn(
        position, seat, position.players[seat], Secrets(view.secrets.prestige), (), position.messages
    )
    search.budget.spend(_STEPS_A_RIVAL)
    hands = Hands(Search(search.network, context_of(view, seat), search.budget), model_of(rival), 1)
    return {card: hands.single(card)[0][0] for card in ACTIONS}


def _unseen(view: View, owner: int) -> list[Action]:
    """The cards that the owner could have drawn this round."""
    first = first_place(view.position)
    gone = [card.action for card in view.position.played if card.owner == owner]
    gone += [
        card for seen in view.seen if seen.owner == owner and seen.places[0] < first for card in seen.actions
    ]
    return [card for card in ACTIONS if card not in gone]


def _drawn(view: View) -> list[Action]:
    first = first_place(view.position)
    return [
        card
        for seen in view.seen
        if seen.owner == view.seat and seen.places[0] >= first
        for card in seen.actions
    ]
