"""How near the team is to researching each disease: its cards, its hospitals and the meetings it needs."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from bot.ai.iberia.bitboard import ALL_CITIES, CARDS, COLOUR_SETS, NOWHERE, SIZE, distances, members
from bot.ai.iberia.model import Model
from bot.ai.iberia.team import Team
from bot.ai.iberia.weights import Weights, fading
from rules.iberia.components import CARDS_TO_RESEARCH, HAND_LIMIT
from rules.iberia.turn import CARDS_DRAWN

#: What it costs that a colour's cards are with a player who has no turn left.
_TOO_LATE = 40
#: An event card is worth less and less in the last so many turns.
_LAST_TURNS = 10
#: The discards of a colour that the Politician can be counted on to win back.
_RECOVERED = 2
#: About the mean number of routes between two cities.
_USUAL_WALK = 3


class Collector(NamedTuple):
    """One way to research a disease: this seat gathers its cards."""

    seat: int
    held: int
    #: All that does not depend on where the pawns stand.
    worth: float
    #: What one more card would add.
    gain: float
    #: The team-mates' cards, each with its holder.
    wanted: tuple[tuple[int, int], ...]
    #: The cards that could build the hospital, each with its holder.
    sites: tuple[tuple[int, int], ...]
    #: Where the Politician could swap for a card of the colour.
    swaps: tuple[int, ...]
    hospital: int


class _Holdings(NamedTuple):
    worth: float
    #: For each disease still to research, its likeliest collectors and their worth by where the pawns stand.
    colours: list[tuple[list[Collector], dict[tuple[int, ...], float]]]


class ResearchValue:
    def __init__(self, root: Model, team: Team, weights: Weights, cards_left: int) -> None:
        self._team, self._weights = team, weights
        w, extra_players = weights, len(root.hands) - 3
        unseen = ALL_CITIES & ~(root.discards | sum(root.hands))
        self._in_deck = [(unseen & colour_set).bit_count() for colour_set in COLOUR_SETS]
        self._cards_left = cards_left
        self._hold = [sum((w.hold1, w.hold2, w.hold3, w.hold4, w.hold5)[:n]) for n in range(6)]
        self._researched = self._hold[-1] + w.hospital + w.researched + w.ready5 + CARDS_TO_RESEARCH * w.card
        self._shortfall = w.shortfall * w.short_n**extra_players
        self._scarce = w.scarce * w.scarce_n**extra_players
        self._drawn_too_late = min(1, w.late * len(root.hands) / (team.turns_left + 1))
        self._event_share = min(1, team.turns_left / _LAST_TURNS)
        self._ready = fading(1, w.ready_fade, w.ready_far)
        self._site = fading(1, w.site_fade)
        self._waiting = (1, *fading(w.wait_step, w.wait_fade))
        self._coming = fading(w.trade * w.trade_n**extra_players, w.come_fade, w.come_far)
        self._politician_reach = fading(1, w.politician_fade)
        self._standings: dict[tuple[int, int], list[float]] = {}
        self._holdings: dict[object, _Holdings] = {}
        self._colours: dict[object, tuple[list[Collector], dict[tuple[int, ...], float]]] = {}

    def value(self, model: Model) -> float:
        key = model.hands, model.hospitals, model.researched
        if (holdings := self._holdings.get(key)) is None:
            holdings = self._holdings[key] = self._evaluate_hands(model)
        total, pawns = holdings.worth, model.pawns
        for collectors, by_pawns in holdings.colours:
            if (worth := by_pawns.get(pawns)) is None:
                away = self._team.away(pawns)
                worth = by_pawns[pawns] = max([self.value_with_pawns(one, away) for one in collectors])
            total += worth
        return total

    def _evaluate_hands(self, model: Model) -> _Holdings:
        w, politician = self._weights, self._team.politician
        worth, colours = 0.0, []
        collecting = [0] * len(model.hands)
        for colour, colour_set in enumerate(COLOUR_SETS):
            if model.researched >> colour & 1:
                worth += self._researched
                continue
            swaps = 0 if politician is None or not model.discards & colour_set else model.hands[politician]
            key = colour, model.hospitals[colour], swaps, *[hand & colour_set for hand in model.hands]
            if (known := self._colours.get(key)) is None:
                known = self._colours[key] = self.collectors(model, colour), {}
            colours.append(known)
            first = known[0][0]
            worth -= w.two_colours * collecting[first.seat] * first.held
            collecting[first.seat] += first.held
        for hand, collected in zip(model.hands, collecting, strict=True):
            size = hand.bit_count()
            worth += w.card * size - w.full6 * (size >= HAND_LIMIT - 1) - w.full7 * (size >= HAND_LIMIT)
            worth -= w.over_five * max(0, collected - CARDS_TO_RESEARCH)
            for card in members(hand >> SIZE):
                worth += getattr(w, CARDS[SIZE + card]) * self._event_share - w.card
        return _Holdings(worth, colours)

    def collectors(self, model: Model, colour: int) -> list[Collector]:
        """Whoever holds most of the colour and has a turn left, the likeliest first."""
        w, team, colour_set = self._weights, self._team, COLOUR_SETS[colour]
        hospital = model.hospitals[colour]
        counts = [(hand & colour_set).bit_count() for hand in model.hands]
        cards = tuple(
            (seat, card) for seat, hand in enumerate(model.hands) for card in members(hand & colour_set)
        )
        needed = CARDS_TO_RESEARCH + (hospital == NOWHERE)
        common = w.pooled * min(len(cards), needed) - self._scarcity(model, colour, len(cards) - needed)
        if hospital != NOWHERE:
            common += (
                w.hospital + w.pooled - w.remote * (sum(distances(hospital, team.lines)) / SIZE - _USUAL_WALK)
            )
        most = max([count for count, turns in zip(counts, team.turns, strict=True) if turns], default=0)
        found = []
        for seat, count in enumerate(counts):
            if count < most:
                continue
            held, standing = min(count, CARDS_TO_RESEARCH), self._standing(colour, seat)
            second = max(counts[:seat] + counts[seat + 1 :])
            worth, gain = common + standing[held] + w.runner_up * second * (second - 1) / 2, 0.0
            if short := CARDS_TO_RESEARCH - held:
                later = (standing[-1] - standing[held + 1]) / max(1, short - 1)
                gain = standing[held + 1] - standing[held] + w.trade_on * later
            elif hospital == NOWHERE and len(cards) >= needed:
                worth += w.spare
            wanted = tuple([card for card in cards if card[0] != seat])
            sites = cards if count > CARDS_TO_RESEARCH else wanted
            swaps: tuple[int, ...] = ()
            if (
                seat == team.politician
                and model.discards & colour_set
                and (others := model.hands[seat] & ALL_CITIES & ~colour_set)
            ):
                swaps = members(model.discards & colour_set | others)
            found.append(Collector(seat, held, worth, gain, wanted, sites, swaps, hospital))
        return sorted(found, key=lambda collector: -collector.worth)

    def _scarcity(self, model: Model, colour: int, surplus: int) -> float:
        """The fewer of a colour's cards can still be spared, the more each is worth."""
        slack = surplus + self._in_deck[colour]
        if self._team.politician is not None:
            slack += min(_RECOVERED, (model.discards & COLOUR_SETS[colour]).bit_count())
        if slack < 0:
            return float(self._scarce * (1 - 3 * slack) / self._weights.scarce_fade ** self._late(colour))
        return float(self._scarce * self._weights.scarce_fade ** (slack - self._late(colour)))

    def _late(self, colour: int) -> float:
        return self._in_deck[colour] * self._drawn_too_late

    def _standing(self, colour: int, seat: int) -> list[float]:
        """By the cards held: their worth, less those that the seat's own draws should leave missing."""
        if (standing := self._standings.get((colour, seat))) is None:
            turns, draws = self._team.turns[seat], CARDS_DRAWN * self._team.useful_draws[seat]
            share = min(1, self._in_deck[colour] / max(1, self._cards_left))
            chances = [
                comb(draws, n) * share**n * (1 - share) ** max(0, draws - n) for n in range(CARDS_TO_RESEARCH)
            ]
            standing = self._standings[colour, seat] = []
            for held, worth in enumerate(self._hold):
                short = CARDS_TO_RESEARCH - held
                missing = sum([chances[drawn] * (short - drawn) for drawn in range(short)])
                hurry = self._weights.rush * short / (turns + 0.5) + (0 if turns else _TOO_LATE)
                standing.append(worth - self._shortfall * missing - hurry)
        return standing

    def value_with_pawns(self, collector: Collector, away: list[bytes]) -> float:
        """Its worth, with a share of whatever the pawns are close to achieving."""
        w = self._weights
        seat, held, worth, gain, _, sites, swaps, hospital = collector
        own = away[seat]
        if gain:
            chances = [0.0, 0.0, *self.meetings(collector, away)]
            if swaps:
                chances.append(w.swap * self._politician_reach[min([own[city] for city in swaps])])
            chances.sort()
            worth += gain * (chances[-1] + (w.trade2 * chances[-2] if held < CARDS_TO_RESEARCH - 1 else 0))
        if hospital == NOWHERE:
            if sites:
                nearest = min([away[holder][card] for holder, card in sites])
                worth += (w.site5 if held == 5 else w.site4 if held == 4 else w.site3) * self._site[nearest]
        elif held >= CARDS_TO_RESEARCH - 1:
            near, hurry = self._ready[own[hospital]], w.rush_ready / (self._team.turns[seat] + 0.5)
            worth += (w.ready5 if held == 5 else w.ready4) * (near - hurry * (1 - near))
        return worth

    def meetings(self, collector: Collector, away: list[bytes]) -> Iterator[float]:
        """For each wanted card, how close it is to changing hands: one waits in its city, the other comes."""
        own, waiting, coming = away[collector.seat], self._waiting, self._coming
        for holder, card in collector.wanted:
            mine, theirs = own[card], away[holder][card]
            chance = waiting[mine] * coming[theirs] if mine < theirs else waiting[theirs] * coming[mine]
            if holder == self._team.politician:
                chance = max(chance, self._weights.distant_give * self._politician_reach[theirs])
            yield chance
