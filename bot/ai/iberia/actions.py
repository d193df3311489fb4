"""The actions worth considering in a model, each with the walk that leads to it.

Where an action has many forms, such as which card to spend, only the likeliest one or two are offered.
"""

from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.iberia import bitboard
from bot.ai.iberia.bitboard import CITIES, COLOUR_SETS, NOWHERE, OF_A_COLOUR, PORTS, REGIONS_AT, SIZE, members
from bot.ai.iberia.disease_cost import HOME
from bot.ai.iberia.evaluation import Evaluator, spent
from bot.ai.iberia.model import Model, add, put
from rules.contract import Move
from rules.iberia import moves as m
from rules.iberia.actions import TOKENS_PURIFIED
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS

_RAILWAYS_TRIED = 2
#: A railway is considered only so many actions away: there is always one worth laying close by.
_WALK_TO_A_RAILWAY = 1


class Action(Struct, frozen=True, gc=False):
    """Walk to the city, spending no card, and make the move there. With no move, the turn ends there."""

    city: int
    move: Move | None


Outcome = tuple[Move, Model]


class Actions:
    """`unwilling` seats are left alone."""

    def __init__(self, evaluator: Evaluator, model: Model, seat: int, unwilling: Collection[int]) -> None:
        self._evaluator, self._start, self._seat = evaluator, model, seat
        self._role = evaluator.team.roles[seat]
        self._mates = [other for other in range(len(model.pawns)) if other != seat and other not in unwilling]
        self._away = bitboard.distances(
            model.pawns[seat], bitboard.free_lines(model.railways, self._role == "sailor")
        )
        self._costs = evaluator.disease.costs(model)
        self._purifying: dict[int, float] = {}
        held_back = evaluator.position.tokens_held_back
        if held_back:
            held_back = held_back // evaluator.root.hospitals.count(NOWHERE) * model.hospitals.count(NOWHERE)
        self._tokens = bitboard.BOX.tokens - held_back - sum(model.tokens)

    def __iter__(self) -> Iterator[tuple[Action, Model]]:
        start = self._start
        for city, walk in enumerate(self._away):
            if walk > start.actions_left:
                continue
            there = self._moved(start, self._seat, city, walk) if walk else start
            if walk:
                yield Action(city, None), there
            if there.actions_left:
                for move, after in self._in(city, replace(there, actions_left=there.actions_left - 1)):
                    yield Action(city, move), after
        yield from self._ships()

    def _in(self, city: int, model: Model) -> Iterator[Outcome]:
        """The actions possible in the city. One action is already deducted from the model."""
        yield from self._treatments(city, model)
        if sum(model.hands) >> city & 1 or city in model.hospitals or self._role == "politician":
            yield from self._card_actions(city, model)
        if self._tokens:
            yield from self._purifications(city, model)
        if self._away[city] <= _WALK_TO_A_RAILWAY:
            yield from self._railways(city, model)
        if (
            self._role == "scientist"
            and not (self._away[city] or model.looked)
            and self._evaluator.team.turns_left > 1
        ):
            yield m.Look(), replace(model, looked=True)
        if self._role in ("sailor", "railwayman") and model.pawns.count(city) > 1:
            yield from self._passenger_moves(city, model)

    def _moved(self, model: Model, seat: int, city: int, actions: int = 0) -> Model:
        return replace(
            model,
            pawns=put(model.pawns, seat, city),
            nurse=NOWHERE if seat == self._evaluator.team.nurse else model.nurse,
            actions_left=model.actions_left - actions,
        )

    @cached_property
    def _spares(self) -> dict[int, tuple[int, float]]:
        """By colour, the card in hand that is furthest from the team, and the research value without it."""
        model, spares = self._start, {}
        away = self._evaluator.team.away(model.pawns)
        for colour, colour_set in enumerate(COLOUR_SETS):
            if cards := members(model.hands[self._seat] & colour_set):
                card = max(cards, key=lambda card: sum([row[card] for row in away]))
                spares[colour] = card, self._evaluator.research.value(spent(model, self._seat, 1 << card))
        self._evaluator.steps += len(spares)
        return spares

    def _ships(self) -> Iterator[tuple[Action, Model]]:
        """From the nearest port, where paying a card saves two actions or more."""
        port = min(members(PORTS), key=self._away.__getitem__)
        cost = self._away[port] + 1
        if self._role == "sailor" or cost > self._start.actions_left:
            return
        for colour, (card, _) in self._spares.items():
            paid = spent(self._start, self._seat, 1 << card)
            for city in members(PORTS & COLOUR_SETS[colour]):
                if self._away[city] > cost + 1:
                    yield (
                        Action(port, m.Ship(CITIES[city], CITIES[card])),
                        self._moved(paid, self._seat, city, cost),
                    )

    def _treatments(self, city: int, model: Model) -> Iterator[Outcome]:
        for number, count in enumerate(model.cubes[city::SIZE]):
            if not count:
                continue
            first = number * SIZE + city
            cubes = add(model.cubes, first, -1)
            nearby = bitboard.NEARBY[city] if self._role == "rural_doctor" else ()
            seconds = [spot for other in nearby for spot in range(other, len(cubes), SIZE) if cubes[spot]]
            # Typhus can make a second cube cost an action, so the best at each price is tried.
            slow = self._typhus(model, first)
            by_extra_actions: dict[int, list[int]] = {slow: []}
            for spot in seconds:
                by_extra_actions.setdefault(slow or self._typhus(model, spot), []).append(spot)
            for extra, spots in by_extra_actions.items():
                if extra > model.actions_left:
                    continue
                left, also = cubes, None
                if (second := self._second_cube(city, cubes, spots)) is not None:
                    left, also = add(cubes, second, -1), (CITIES[second % SIZE], COLOURS[second // SIZE])
                after = replace(model, cubes=left, actions_left=model.actions_left - extra)
                yield m.Treat(COLOURS[number], also), after

    def _typhus(self, model: Model, spot: int) -> bool:
        """Whether treating a cube there takes an extra action."""
        red = COLOURS[spot // SIZE] == "red"
        return red and model.cubes[spot] > 1 and "red" in self._evaluator.position.diseases

    def _second_cube(self, here: int, cubes: bytes, spots: list[int]) -> int | None:
        def harm(spot: int) -> float:
            city = spot % SIZE
            if spot != HOME[city]:
                return cubes[spot] * 0.3
            short_term = self._costs.short_term.get(city, 0) if city != here else 0
            return cubes[spot] * (0.3 + self._evaluator.disease.ever[city]) + short_term

        return max(spots, key=harm, default=None)

    def _card_actions(self, city: int, model: Model) -> Iterator[Outcome]:
        seat, card, colour = self._seat, 1 << city, city // OF_A_COLOUR
        hand = model.hands[seat]
        if self._role == "politician":
            yield from self._exchanges(city, model)
        if model.researched >> colour & 1:
            return
        if model.hospitals[colour] == city:
            cards = members(hand & COLOUR_SETS[colour])[:CARDS_TO_RESEARCH]
            if len(cards) == CARDS_TO_RESEARCH:
                after = spent(model, seat, sum(1 << card for card in cards))
                move = m.Research(tuple(sorted(CITIES[card] for card in cards)))
                yield move, replace(after, researched=model.researched | 1 << colour)
        elif hand & card:
            after = replace(spent(model, seat, card), hospitals=put(model.hospitals, colour, city))
            if self._evaluator.position.options.patients:
                after = replace(after, cubes=add(after.cubes, HOME[city], -after.cubes[HOME[city]]))
            yield m.BuildHospital(), after
        for mate in self._mates:
            met = model.pawns[mate] == city
            if (hand & card and (met or self._role == "politician")) or (met and model.hands[mate] & card):
                hands = put(put(model.hands, seat, hand ^ card), mate, model.hands[mate] ^ card)
                yield (
                    m.Give(mate) if hand & card else m.Take(mate),
                    self._evaluator.trimmed(replace(model, hands=hands)),
                )

    def _exchanges(self, city: int, model: Model) -> Iterator[Outcome]:
        seat, here = self._seat, city // OF_A_COLOUR
        swaps = []
        if model.hands[seat] >> city & 1:
            away = bitboard.distances(city, self._evaluator.team.lines)
            for colour, colour_set in enumerate(COLOUR_SETS):
                if colour != here and model.discards & colour_set and not model.researched >> colour & 1:
                    swaps.append((city, min(members(model.discards & colour_set), key=away.__getitem__)))
        elif model.discards >> city & 1 and not model.researched >> here & 1:
            spares = [spare for colour, spare in self._spares.items() if colour != here]
            swaps += [(card, city) for card, _ in sorted(spares, key=lambda spare: spare[1])[-1:]]
        for paid, taken in swaps:
            both = 1 << paid | 1 << taken
            hands = put(model.hands, seat, model.hands[seat] ^ both)
            yield (
                m.Exchange(CITIES[paid], CITIES[taken]),
                replace(model, hands=hands, discards=model.discards ^ both),
            )

    def _purifications(self, city: int, model: Model) -> Iterator[Outcome]:
        gains, best = self._purifying, None
        for region in REGIONS_AT[city]:
            if region not in gains:
                gain = self._evaluator.disease.purifying(self._costs, region, model.tokens[region])
                gains[region] = gain * self._evaluator.disease_weight
            colours = -1 if self._role == "scientist" else bitboard.REGION_COLOURS[region] | model.researched
            for colour, (card, research) in self._spares.items():
                if colours >> colour & 1 and (best is None or gains[region] + research > best[0]):
                    best = gains[region] + research, region, card
        if best:
            _, region, card = best
            extra = self._role == "agronomist" and self._tokens > TOKENS_PURIFIED
            tokens = add(model.tokens, region, min(self._tokens, TOKENS_PURIFIED + extra))
            move = m.Purify(bitboard.REGION_NAMES[region], CITIES[card], extra)
            yield move, replace(spent(model, self._seat, 1 << card), tokens=tokens)
        if self._role == "agronomist":
            region = max(REGIONS_AT[city], key=gains.__getitem__)
            yield (
                m.Irrigate(bitboard.REGION_NAMES[region]),
                replace(model, tokens=add(model.tokens, region, 1)),
            )

    def _railways(self, city: int, model: Model) -> Iterator[Outcome]:
        supply = bitboard.BOX.railways - model.railways.bit_count()
        double = self._role == "railwayman" and not model.built_double and supply > 1
        options = []
        for to, route in bitboard.TRACKS[city] if supply else ():
            if not model.railways & route:
                laid = model.railways | route
                options.append((laid, m.BuildRailway(CITIES[to])))
                for on, second in bitboard.TRACKS[to] if double else ():
                    if not laid & second:
                        options.append((laid | second, m.BuildRailway(CITIES[to], CITIES[on])))
        options.sort(key=lambda option: -self._evaluator.railways(option[0]))
        for laid, move in options[:_RAILWAYS_TRIED]:
            yield move, replace(model, railways=laid, built_double=model.built_double or bool(move.then))

    def _passenger_moves(self, city: int, model: Model) -> Iterator[Outcome]:
        """With a passenger, to a hospital or the city of a card that either holds, or next to one."""
        sailor = self._role == "sailor"
        lines = (PORTS,) if sailor else bitboard.networks(model.railways)
        stops = sum(line for line in lines if line >> city & 1) & ~(1 << city)
        for mate in self._mates:
            if model.pawns[mate] != city:
                continue
            goals = (model.hands[self._seat] | model.hands[mate]) & bitboard.ALL_CITIES
            goals |= sum(1 << hospital for hospital in model.hospitals if hospital != NOWHERE)
            for stop in members(stops & (goals | bitboard.one_move(goals, ()))):
                move = m.Ship(CITIES[stop], None, mate) if sailor else m.Train(CITIES[stop], mate)
                yield move, self._moved(self._moved(model, self._seat, stop), mate, stop)
