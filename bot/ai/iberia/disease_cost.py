"""What the cubes on the board are likely to cost, given the tokens, the Nurse and the infection deck."""

from itertools import compress
from math import exp
from operator import mul
from typing import NamedTuple

from bot.ai.iberia.bitboard import (
    CITIES,
    NEIGHBOURS,
    NOWHERE,
    NUMBER,
    OF_A_COLOUR,
    REGIONS,
    REGIONS_AT,
    SIZE,
    distances,
    members,
)
from bot.ai.iberia.forecast import HORIZON, forecast
from bot.ai.iberia.model import Model
from bot.ai.iberia.team import Team
from bot.ai.iberia.weights import Weights
from rules.iberia import diseases
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY
from rules.iberia.position import Position

_SPOTS = range(SIZE * len(COLOURS))
#: Where a city's cubes of its own colour are counted.
HOME = tuple(city // OF_A_COLOUR * SIZE + city for city in range(SIZE))
_AROUND = tuple(
    tuple(HOME[city] - city + other for other in members(NEIGHBOURS[city])) for city in range(SIZE)
)
#: How many of the worst cities a pawn is credited with being near.
_WATCHED = 6
#: With more cubes of a colour on the board, the supply is a worry.
_SUPPLY_WARNING = 14
#: Cubes that no card will add to matter less and less in the last so many turns.
_LAST_TURNS = 8


class CubeCosts(NamedTuple):
    cost: float
    #: By city, the part of its cost that guarding it for a while would remove.
    short_term: dict[int, float]
    #: The costliest cities, with their costs.
    worst: list[tuple[float, int]]


class DiseaseCost:
    def __init__(self, position: Position, team: Team, weights: Weights) -> None:
        self._weights = w = weights
        self._patients = position.options.patients
        self._turns_left, self._lines = team.turns_left, team.lines
        self._lasting = min(1, team.turns_left / _LAST_TURNS)
        nurse_stays = 0 if team.nurse is None else team.waits[team.nurse]
        draw_chances, group_of = forecast(position)
        near, far = ([decay**turn for turn in range(HORIZON)] for decay in (w.soon_decay, w.ever_decay))
        by_group = [
            (
                sum(drawn[:1]),
                sum(map(mul, drawn, near)),
                sum(map(mul, drawn, far)),
                sum(chance * weight**0.5 for chance, weight in zip(struck, near, strict=False)),
                sum(drawn[:nurse_stays]),
                sum(map(mul, drawn[:nurse_stays], near)),
            )
            for drawn, struck in draw_chances
        ]
        columns = zip(*_with_diseases(position, [by_group[group] for group in group_of]), strict=True)
        #: By city: the cubes due this turn, soon and ever, then from an epidemic, and while the Nurse stays.
        self._now, self._soon, ever, self._struck, self._guarded, self._guarded_soon = columns
        self.ever: tuple[float, ...] = ever
        self._short_term = (
            0,
            w.short_term1,
            w.short_term1 + w.short_term2,
            w.short_term1 + w.short_term2 + w.short_term3,
        )
        self._long_term = (
            0,
            w.long_term1,
            w.long_term1 + w.long_term2,
            w.long_term1 + w.long_term2 + w.long_term3,
        )
        self._idle = [
            cost * self._lasting for cost in (0, w.idle1, w.idle1 + w.idle2, w.idle1 + w.idle2 + w.idle3)
        ]
        self._cholera = "blue" in position.diseases
        self._known_costs: dict[object, CubeCosts] = {}
        self._covers: dict[bytes, tuple[list[float], float]] = {}
        self._purities: dict[tuple[int, int], tuple[float, float]] = {}

    def costs(self, model: Model) -> CubeCosts:
        key = model.cubes, model.tokens, model.hospitals if self._patients else ()
        if (costs := self._known_costs.get(key)) is None:
            costs = self._known_costs[key] = self._costs(*key)
        return costs

    def _costs(self, cubes: bytes, tokens: bytes, hospitals: tuple[int, ...]) -> CubeCosts:
        w = self._weights
        soon, ever, struck, idle = self._soon, self.ever, self._struck, self._idle
        exposure, credit = self._cover(tokens)
        total, short_term, worst = -credit, {}, []
        for spot in compress(_SPOTS, cubes):
            count, city = cubes[spot], spot % SIZE
            cost = idle[count]
            if spot == HOME[city]:
                danger = soon[city] * self._short_term[count] + struck[city] * w.strike
                if count == CUBES_IN_A_CITY:
                    danger = (danger + self._now[city] * w.now3) * self._chain(cubes, city)
                short_term[city] = danger = danger * exposure[city]
                cost += danger + ever[city] * self._long_term[count]
            total += cost
            if count > 1:
                worst.append((cost, city))
        for hospital in hospitals:
            if hospital != NOWHERE and (cost := self._overrun(cubes, hospital)):
                total += cost
                worst.append((cost, hospital))
        for start in _SPOTS[::SIZE]:
            if (excess := sum(cubes[start : start + SIZE]) - _SUPPLY_WARNING) > 0:
                total += w.supply * excess**2 * self._lasting
        worst.sort(reverse=True)
        return CubeCosts(total, short_term, worst[:_WATCHED])

    def _overrun(self, cubes: bytes, hospital: int) -> float:
        """By how soon the patients would overrun it, coming one at a time and the nearest first."""
        first = HOME[hospital] - hospital
        counts, away = cubes[first : first + SIZE], distances(hospital, self._lines)
        sick = sorted(compress(range(SIZE), counts), key=distances(hospital).__getitem__)
        moves = [away[city] for city in sick for _ in range(counts[city])]
        turns = sum(moves[: CUBES_IN_A_CITY + 1])
        if len(moves) <= CUBES_IN_A_CITY or turns > self._turns_left:
            return 0
        return self._weights.overrun * self._weights.overrun_fade ** (turns - 1)

    def _chain(self, cubes: bytes, city: int) -> float:
        """How much worse than a lone one an outbreak here would be."""
        w = self._weights
        around = [cubes[spot] for spot in _AROUND[city]]
        spill = w.spill * len(around) + w.chain2 * around.count(2) + (w.chain2 + w.chain3) * around.count(3)
        return 1 + spill + (w.cholera if self._cholera and city < OF_A_COLOUR else 0)

    def _cover(self, tokens: bytes) -> tuple[list[float], float]:
        """The share of each city's cubes that gets past the tokens, and what the tokens are worth besides."""
        if (cover := self._covers.get(tokens)) is None:
            exposure, credit = [1.0] * SIZE, 0.0
            for region in compress(range(len(tokens)), tokens):
                through, worth = self._purity(region, tokens[region])
                credit += worth
                for city in REGIONS[region]:
                    exposure[city] *= through
            cover = self._covers[tokens] = exposure, credit
        return cover

    def _purity(self, region: int, tokens: int) -> tuple[float, float]:
        if not tokens:
            return 1, 0
        if (purity := self._purities.get((region, tokens))) is None:
            soon = (1e-4 + sum([self._soon[city] for city in REGIONS[region]])) * self._weights.crowding
            ever = sum([self.ever[city] for city in REGIONS[region]])
            through = 1 - tokens * (1 - exp(-soon / tokens)) / soon
            purity = through, self._weights.token * tokens * (1 - exp(-ever / tokens))
            self._purities[region, tokens] = purity
        return purity

    def purifying(self, costs: CubeCosts, region: int, tokens: int) -> float:
        """About what two more tokens would save in a region that has so many."""
        (through, worth), (then_through, then_worth) = (self._purity(region, n) for n in (tokens, tokens + 2))
        short_term = sum([costs.short_term.get(city, 0) for city in REGIONS[region]])
        return then_worth - worth + short_term * (1 - then_through / (through + 1e-6))

    def nursing(self, costs: CubeCosts, region: int) -> float:
        w, saved = self._weights, 0.0
        for city in REGIONS[region]:
            saved += w.nurse_base * self._guarded[city]
            if city in costs.short_term and self._soon[city]:
                saved += w.nurse_share * costs.short_term[city] * self._guarded_soon[city] / self._soon[city]
        return saved

    def best_nursing(self, costs: CubeCosts, city: int) -> float:
        return max([self.nursing(costs, region) for region in REGIONS_AT[city]])

    def this_turn(self, costs: CubeCosts) -> float:
        """What this turn's infection cards are likely to cost."""
        short_term = (
            cost * self._now[city] / self._soon[city]
            for city, cost in costs.short_term.items()
            if self._soon[city]
        )
        return sum(short_term) + self._weights.token * sum(self._now)


def _with_diseases(position: Position, rates: list[tuple[float, ...]]) -> list[tuple[float, ...]]:
    """With yellow fever, a port also gets the cubes of the ports beside it."""
    if "yellow" not in position.diseases:
        return rates
    spread = rates.copy()
    for city, name in enumerate(CITIES):
        if position.box.cities[name].colour == "yellow":
            sources = [NUMBER[port] for port in diseases.fever_ports(position, name, "yellow")]
            alike = [rates[source] for source in sources if source // OF_A_COLOUR == city // OF_A_COLOUR]
            spread[city] = tuple(map(sum, zip(rates[city], *alike, strict=True)))
    return spread
