"""Which card to keep. The whole table's draft is played out in sampled deals, for each card in the pack."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from statistics import fmean

from bot.ai.notredame import search
from bot.ai.notredame.borough import NOTRE_DAME, count, has
from bot.ai.notredame.hires import NONE, SCHOLAR
from bot.ai.notredame.inputs import CARD_COUNT
from bot.ai.notredame.rivals import share
from bot.ai.notredame.search import Ending
from bot.ai.notredame.seat import drawn_by
from bot.ai.notredame.table import Candidate, Table
from rules.notredame.components import ACTIONS, Action
from rules.notredame.draft import DRAWN, first_place
from rules.notredame.moves import Pick

_FEWEST_DEALS, _MOST_DEALS = 20, 150
_STEPS_A_DEAL = 10
#: With this budget the rivals' rounds are searched as well as the seat's own, and that one more widely.
_DEEP_BUDGET = 25_000
#: How far, in prestige, a rival's value for a card may be from our estimate.
_RIVAL_NOISE = 1.0
_CARDS = range(CARD_COUNT)

Hand = tuple[int, int, int]


def estimated(table: Table, card: Action) -> Candidate:
    """As if it were played at once, after any card already kept."""
    me = table.boroughs[table.seat]
    alone = search.lead(table.judge, me, ACTIONS.index(card))
    if not table.view.hand:
        return Candidate(Pick(card), alone.estimate, alone.after)
    kept = search.lead(table.judge, me, ACTIONS.index(table.view.hand[0].action))
    return Candidate(Pick(card), search.pair(table.judge, kept, alone)[0], alone.after)


def candidates(table: Table, cards: Sequence[Action]) -> list[Candidate]:
    prospects = [_Prospects(table, seat) for seat in range(table.seats)]
    draft, receiver = _Draft(table, prospects), (table.seat + 1) % table.seats
    samples = min(max(table.brief.budget // 10 // _STEPS_A_DEAL, _FEWEST_DEALS), _MOST_DEALS)
    table.judge.spent[0] += samples * _STEPS_A_DEAL
    deals, found = [draft.deal() for _ in range(samples)], []
    for card in cards:
        hands = [draft.hands(deal, ACTIONS.index(card)) for deal in deals]
        endings = [prospects[table.seat].ending(held[table.seat]) for held in hands]
        denials = {
            seat: -fmean([prospects[seat].worth(held[seat]) for held in hands]) / len(table.rivals)
            for seat in table.rivals
        }
        worth = fmean([ending.worth + table.harm(ending) for ending in endings]) + sum(denials.values())
        if table.brief.budget >= _DEEP_BUDGET:
            worth += fmean([_share_beyond_expected(table, prospects, held) for held in hands])
        after = search.lead(table.judge, table.boroughs[table.seat], ACTIONS.index(card)).after
        found.append(Candidate(Pick(card), worth, after, endings, denials[receiver]))
    return found


def _share_beyond_expected(table: Table, prospects: Sequence["_Prospects"], hands: Sequence[Hand]) -> float:
    """An ending's worth allows for the donations that are likely. With these hands they are known."""
    cubes = [
        count(seat.ending(hand).borough.counts, NOTRE_DAME)
        for seat, hand in zip(prospects, hands, strict=True)
    ]
    mine, expected, number = cubes.pop(table.seat), table.judge.rivals, table.judge.now.number
    known = expected._replace(cathedral=sum(cubes), donations=0.0)
    return share(mine, known, number) - share(mine, expected, number) if mine else 0


class _Prospects:
    """What one seat could make of any cards this round."""

    def __init__(self, table: Table, seat: int) -> None:
        self._table, self._seat = table, seat
        self._own, self._deep = seat == table.seat, table.brief.budget >= _DEEP_BUDGET
        self._two_cards = cache(self._search)
        self.ending = cache(self._ending)
        self.worth = cache(self._worth)
        self.with_two = cache(self._with_two)
        self.with_one = cache(self._with_one)

    def _ending(self, hand: Hand) -> Ending:
        """The third card counts only with the Scholar, and only for the seat that decides."""
        a, b, c = sorted(hand)
        scholar = self._own and SCHOLAR in self._table.judge.now.persons
        ways = ((a, b, c), (a, c, b), (b, c, a))
        endings = [self._two_cards(one, other, spare if scholar else NONE) for one, other, spare in ways]
        return max(endings, key=lambda ending: ending.worth)

    def _search(self, one: int, other: int, spare: int) -> Ending:
        table, width = self._table, 2 if self._own and self._deep else 1
        return search.two_cards(
            table.judge_for(self._seat), table.boroughs[self._seat], one, other, spare, width
        )

    def _worth(self, hand: Hand) -> float:
        pairs = combinations(sorted(hand), 2)
        if self._own or self._deep:
            return max([self._two_cards(one, other, NONE).worth for one, other in pairs])
        alone = self._table.card_worths(self._seat)
        return max([alone[one] + alone[other] for one, other in pairs])

    def _with_two(self, first: int, second: int) -> float:
        return fmean([self.worth((first, second, last)) for last in _CARDS])

    def _with_one(self, first: int) -> float:
        return fmean([self.with_two(first, second) for second in _CARDS])


#: By seat: the card kept of its own three, unless that is the decision, the others, and its whims by card.
_Deal = list[tuple[int, list[int], list[float]]]


class _Draft:
    """The rivals are taken to keep what suits their own boroughs."""

    def __init__(self, table: Table, prospects: Sequence[_Prospects]) -> None:
        self._table, self._prospects = table, prospects
        view, first = table.view, first_place(table.view.position)
        self._kept = ACTIONS.index(view.hand[0].action) if view.hand else NONE
        #: By deck: the cards seen this round, and the others that could have been drawn with them.
        self._seen, self._unseen = [], []
        for seat in range(table.seats):
            earlier, drawn = drawn_by(view, seat, first), drawn_by(view, seat)
            self._seen.append([card for card in _CARDS if has(drawn & ~earlier, card)])
            self._unseen.append([card for card in _CARDS if not has(drawn, card)])

    def deal(self) -> _Deal:
        random, deal = self._table.brief.random, []
        for seat, (seen, unseen) in enumerate(zip(self._seen, self._unseen, strict=True)):
            own = seat == self._table.seat
            whims = [0 if own else _RIVAL_NOISE * random.random() for _ in _CARDS]
            cards = random.sample(unseen, DRAWN - len(seen)) + seen
            if own:
                kept = self._kept
            elif seen:
                kept = cards[0]
            else:
                _, kept = max((self._prospects[seat].with_one(card) + whims[card], card) for card in cards)
            deal.append((kept, [card for card in cards if card != kept], whims))
        return deal

    def hands(self, deal: _Deal, card: int) -> list[Hand]:
        """Everyone's three cards, if the seat keeps that one now."""
        me, seats = self._table.seat, range(self._table.seats)
        if self._kept == NONE:
            _, drawn, whims = deal[me]
            deal = [*deal[:me], (card, [other for other in drawn if other != card], whims), *deal[me + 1 :]]
        seconds = []
        for seat in seats:
            (first, _, whims), (one, other) = deal[seat], deal[seat - 1][1]
            if seat == me and self._kept != NONE:
                keeps_one = one == card
            else:
                worth = self._prospects[seat].with_two
                keeps_one = worth(first, one) + whims[one] >= worth(first, other) + whims[other]
            seconds.append((one, other) if keeps_one else (other, one))
        return [(deal[seat][0], seconds[seat][0], seconds[seat - 1][1]) for seat in seats]
