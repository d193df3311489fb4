"""The actions worth considering in a sketch, each with the walk that leads to it.

Where an action has many forms, such as which card to spend, only the likeliest one or two are offered.
"""

from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.iberia import atlas
from bot.ai.iberia.atlas import CITIES, NOWHERE, OF_A_COLOUR, PORTS, REGIONS_AT, SIZE, SUITS, members
from bot.ai.iberia.judge import Judge, spent
from bot.ai.iberia.sickness import HOME
from bot.ai.iberia.sketch import Sketch, add, put
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.actions import TOKENS_PURIFIED
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS

_RAILWAYS_TRIED = 2
#: A railway is considered only so many actions away: there is always one worth laying close by.
_WALK_TO_A_RAILWAY = 1


class Deed(Struct, frozen=True, gc=False):
    """Walk to the city, spending no card, and make the move there. With no move, the turn ends there."""

    city: int
    move: Move | None


Outcome = tuple[Move, Sketch]


class Deeds:
    """`unwilling` seats are left alone."""

    def __init__(self, judge: Judge, sketch: Sketch, seat: int, unwilling: Collection[int]) -> None:
        self._judge, self._start, self._seat = judge, sketch, seat
        self._role = judge.team.roles[seat]
        self._mates = [
            other for other in range(len(sketch.pawns)) if other != seat and other not in unwilling
        ]
        self._away = atlas.distances(
            sketch.pawns[seat], atlas.free_lines(sketch.railways, self._role == "sailor")
        )
        self._burden = judge.sickness.burden(sketch)
        self._purifying: dict[int, float] = {}
        held_back = judge.position.tokens_held_back
        if held_back:
            held_back = held_back // judge.root.hospitals.count(NOWHERE) * sketch.hospitals.count(NOWHERE)
        self._tokens = atlas.BOX.tokens - held_back - sum(sketch.tokens)

    def __iter__(self) -> Iterator[tuple[Deed, Sketch]]:
        start = self._start
        for city, walk in enumerate(self._away):
            if walk > start.actions:
                continue
            there = self._moved(start, self._seat, city, walk) if walk else start
            if walk:
                yield Deed(city, None), there
            if there.actions:
                for move, after in self._in(city, replace(there, actions=there.actions - 1)):
                    yield Deed(city, move), after
        yield from self._ships()

    def _in(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        """The sketch has paid for one action already."""
        yield from self._treatments(city, sketch)
        if sum(sketch.hands) >> city & 1 or city in sketch.hospitals or self._role == "politician":
            yield from self._card_actions(city, sketch)
        if self._tokens:
            yield from self._purifications(city, sketch)
        if self._away[city] <= _WALK_TO_A_RAILWAY:
            yield from self._railways(city, sketch)
        if (
            self._role == "scientist"
            and not (self._away[city] or sketch.looked)
            and self._judge.team.turns_left > 1
        ):
            yield m.Look(), replace(sketch, looked=True)
        if self._role in ("sailor", "railwayman") and sketch.pawns.count(city) > 1:
            yield from self._lifts(city, sketch)

    def _moved(self, sketch: Sketch, seat: int, city: int, actions: int = 0) -> Sketch:
        return replace(
            sketch,
            pawns=put(sketch.pawns, seat, city),
            nurse=NOWHERE if seat == self._judge.team.nurse else sketch.nurse,
            actions=sketch.actions - actions,
        )

    @cached_property
    def _spares(self) -> dict[int, tuple[int, float]]:
        """By colour, the card in hand that is furthest from the team, and the prospects without it."""
        sketch, spares = self._start, {}
        away = self._judge.team.away(sketch.pawns)
        for colour, suit in enumerate(SUITS):
            if cards := members(sketch.hands[self._seat] & suit):
                card = max(cards, key=lambda card: sum([row[card] for row in away]))
                spares[colour] = card, self._judge.prospects.value(spent(sketch, self._seat, 1 << card))
        self._judge.steps += len(spares)
        return spares

    def _ships(self) -> Iterator[tuple[Deed, Sketch]]:
        """From the nearest port, where paying a card saves two actions or more."""
        port = min(members(PORTS), key=self._away.__getitem__)
        cost = self._away[port] + 1
        if self._role == "sailor" or cost > self._start.actions:
            return
        for colour, (card, _) in self._spares.items():
            paid = spent(self._start, self._seat, 1 << card)
            for city in members(PORTS & SUITS[colour]):
                if self._away[city] > cost + 1:
                    yield (
                        Deed(port, m.Ship(CITIES[city], CITIES[card])),
                        self._moved(paid, self._seat, city, cost),
                    )

    def _treatments(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        for number, count in enumerate(sketch.cubes[city::SIZE]):
            if not count:
                continue
            colour = COLOURS[number]
            actions = sketch.actions - (
                colour == "red" and count > 1 and colour in self._judge.position.diseases
            )
            if actions < 0:
                continue
            cubes, also = add(sketch.cubes, number * SIZE + city, -1), None
            if self._role == "rural_doctor" and (spot := self._second_cube(city, cubes)) is not None:
                cubes, also = add(cubes, spot, -1), (CITIES[spot % SIZE], COLOURS[spot // SIZE])
            yield m.Treat(colour, also), replace(sketch, cubes=cubes, actions=actions)

    def _second_cube(self, here: int, cubes: bytes) -> int | None:
        def harm(spot: int) -> float:
            city = spot % SIZE
            if spot != HOME[city]:
                return cubes[spot] * 0.3
            acute = self._burden.acute.get(city, 0) if city != here else 0
            return cubes[spot] * (0.3 + self._judge.sickness.ever[city]) + acute

        spots = [spot for city in atlas.NEARBY[here] for spot in range(city, len(cubes), SIZE) if cubes[spot]]
        return max(spots, key=harm, default=None)

    def _card_actions(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        seat, card, colour = self._seat, 1 << city, city // OF_A_COLOUR
        hand = sketch.hands[seat]
        if self._role == "politician":
            yield from self._exchanges(city, sketch)
        if sketch.researched >> colour & 1:
            return
        if sketch.hospitals[colour] == city:
            cards = members(hand & SUITS[colour])[:CARDS_TO_RESEARCH]
            if len(cards) == CARDS_TO_RESEARCH:
                after = spent(sketch, seat, sum(1 << card for card in cards))
                move = m.Research(tuple(sorted(CITIES[card] for card in cards)))
                yield move, replace(after, researched=sketch.researched | 1 << colour)
        elif hand & card:
            after = replace(spent(sketch, seat, card), hospitals=put(sketch.hospitals, colour, city))
            if self._judge.position.options.patients:
                after = replace(after, cubes=add(after.cubes, HOME[city], -after.cubes[HOME[city]]))
            yield m.BuildHospital(), after
        for mate in self._mates:
            met = sketch.pawns[mate] == city
            if (hand & card and (met or self._role == "politician")) or (met and sketch.hands[mate] & card):
                hands = put(put(sketch.hands, seat, hand ^ card), mate, sketch.hands[mate] ^ card)
                yield (
                    m.Give(mate) if hand & card else m.Take(mate),
                    self._judge.trimmed(replace(sketch, hands=hands)),
                )

    def _exchanges(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        seat, here = self._seat, city // OF_A_COLOUR
        swaps = []
        if sketch.hands[seat] >> city & 1:
            away = atlas.distances(city, self._judge.team.lines)
            for colour, suit in enumerate(SUITS):
                if colour != here and sketch.discards & suit and not sketch.researched >> colour & 1:
                    swaps.append((city, min(members(sketch.discards & suit), key=away.__getitem__)))
        elif sketch.discards >> city & 1 and not sketch.researched >> here & 1:
            spares = [spare for colour, spare in self._spares.items() if colour != here]
            swaps += [(card, city) for card, _ in sorted(spares, key=lambda spare: spare[1])[-1:]]
        for paid, taken in swaps:
            both = 1 << paid | 1 << taken
            hands = put(sketch.hands, seat, sketch.hands[seat] ^ both)
            yield (
                m.Exchange(CITIES[paid], CITIES[taken]),
                replace(sketch, hands=hands, discards=sketch.discards ^ both),
            )

    def _purifications(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        gains, best = self._purifying, None
        for region in REGIONS_AT[city]:
            if region not in gains:
                gain = self._judge.sickness.purifying(self._burden, region, sketch.tokens[region])
                gains[region] = gain * self._judge.alarm
            colours = -1 if self._role == "scientist" else atlas.REGION_COLOURS[region] | sketch.researched
            for colour, (card, prospects) in self._spares.items():
                if colours >> colour & 1 and (best is None or gains[region] + prospects > best[0]):
                    best = gains[region] + prospects, region, card
        if best:
            _, region, card = best
            extra = self._role == "agronomist" and self._tokens > TOKENS_PURIFIED
            tokens = add(sketch.tokens, region, min(self._tokens, TOKENS_PURIFIED + extra))
            move = m.Purify(atlas.REGION_NAMES[region], CITIES[card], extra)
            yield move, replace(spent(sketch, self._seat, 1 << card), tokens=tokens)
        if self._role == "agronomist":
            region = max(REGIONS_AT[city], key=gains.__getitem__)
            yield (
                m.Irrigate(atlas.REGION_NAMES[region]),
                replace(sketch, tokens=add(sketch.tokens, region, 1)),
            )

    def _railways(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        supply = atlas.BOX.railways - sketch.railways.bit_count()
        double = self._role == "railwayman" and not sketch.built_double and supply > 1
        options = []
        for to, route in atlas.TRACKS[city] if supply else ():
            if not sketch.railways & route:
                laid = sketch.railways | route
                options.append((laid, m.BuildRailway(CITIES[to])))
                for on, second in atlas.TRACKS[to] if double else ():
                    if not laid & second:
                        options.append((laid | second, m.BuildRailway(CITIES[to], CITIES[on])))
        options.sort(key=lambda option: -self._judge.railways(option[0]))
        for laid, move in options[:_RAILWAYS_TRIED]:
            yield move, replace(sketch, railways=laid, built_double=sketch.built_double or bool(move.then))

    def _lifts(self, city: int, sketch: Sketch) -> Iterator[Outcome]:
        """With a passenger, to a hospital or the city of a card that either holds, or next to one."""
        sailor = self._role == "sailor"
        lines = (PORTS,) if sailor else atlas.networks(sketch.railways)
        stops = sum(line for line in lines if line >> city & 1) & ~(1 << city)
        for mate in self._mates:
            if sketch.pawns[mate] != city:
                continue
            goals = (sketch.hands[self._seat] | sketch.hands[mate]) & atlas.ALL_CITIES
            goals |= sum(1 << hospital for hospital in sketch.hospitals if hospital != NOWHERE)
            for stop in members(stops & (goals | atlas.one_move(goals, ()))):
                move = m.Ship(CITIES[stop], None, mate) if sailor else m.Train(CITIES[stop], mate)
                yield move, self._moved(self._moved(sketch, self._seat, stop), mate, stop)
