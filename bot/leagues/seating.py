"""Who sits where in a round. People come and go, so each round is seated by itself, from those before it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from math import ceil, exp
from random import Random

#: In place of an entrant's number.
COMPUTER = 0
#: Meeting somebody again is worse than taking a seat again.
_MEETING_COST = 4
#: The search ends sooner if it finds a seating with no repeat.
_SWAPS_A_SEAT, _FEWEST_SWAPS = 300, 20_000
#: At this temperature a swap that repeats one more seat is taken about once in three times.
_START_TEMPERATURE = 1.0

Seating = list[list[int]]


def table_shapes(
    people: int, most_seats: int, fewest_seats: int, *, duplicate: bool
) -> list[tuple[int, int]]:
    """For each table, its number of people and of computers.

    Duplicate needs two tables to compare, and the same number of seats at each for the deal to be the same.
    """
    tables = max(ceil(people / most_seats), 2 if duplicate else 1)
    each, larger = divmod(people, tables)
    sizes = [each + (table < larger) for table in range(tables)]
    seats = max(fewest_seats, sizes[0]) if duplicate else fewest_seats
    return [(size, max(seats - size, 0)) for size in sizes]


def seat_round(
    entrants: Sequence[int],
    shapes: Sequence[tuple[int, int]],
    earlier: Iterable[Sequence[int]],
    random: Random,
    *,
    keep_order: bool = False,
) -> Seating:
    """By simulated annealing. With `keep_order`, tables fill in the order given and only seats are chosen."""
    order = iter(entrants if keep_order else random.sample(entrants, len(entrants)))
    tables = [[next(order) for _ in range(people)] + [COMPUTER] * computers for people, computers in shapes]
    costs = _Costs(earlier, entrants, max(map(len, tables)))
    if not keep_order:
        _anneal(tables, costs, random)
    return [list(min(permutations(random.sample(table, len(table))), key=costs.of_seats)) for table in tables]


class _Costs:
    def __init__(self, earlier: Iterable[Sequence[int]], entrants: Sequence[int], seats: int) -> None:
        #: All computers count as one entrant, so that playing with one is shared out too.
        self._met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        sat: Counter[tuple[int, int]] = Counter()
        for table in earlier:
            sat.update((entrant, seat) for seat, entrant in enumerate(table))
            for one, other in permutations(table, 2):
                self._met[one][other] += 1
        #: By entrant and seat: how much more often they have had it than their rarest.
        self._surplus = {COMPUTER: [0] * seats}
        for entrant in entrants:
            counts = [sat[entrant, seat] for seat in range(seats)]
            self._surplus[entrant] = [count - min(counts) for count in counts]

    def of_seats(self, table: Sequence[int]) -> int:
        return sum(self._surplus[entrant][seat] for seat, entrant in enumerate(table))

    def of_entrant(self, table: Sequence[int], seat: int) -> int:
        entrant = table[seat]
        met = self._met[entrant]
        return _MEETING_COST * sum(met.get(other, 0) for other in table) + self._surplus[entrant][seat]


def _anneal(tables: Seating, costs: _Costs, random: Random) -> None:
    places = [(table, seat) for table in tables for seat in range(len(table))]
    swaps = max(_SWAPS_A_SEAT * len(places), _FEWEST_SWAPS)
    for swap in range(swaps):
        if swap % len(places) == 0 and not any(costs.of_entrant(*place) for place in places):
            return
        (one, i), (other, j) = random.choice(places), random.choice(places)
        # A computer stays at its table, which keeps the tables' numbers of people even.
        if one is not other and COMPUTER in (one[i], other[j]):
            continue
        before = costs.of_entrant(one, i) + costs.of_entrant(other, j)
        one[i], other[j] = other[j], one[i]
        worse = costs.of_entrant(one, i) + costs.of_entrant(other, j) - before
        if worse > 0 and random.random() >= exp(-worse / (_START_TEMPERATURE * (1 - swap / swaps) ** 2)):
            one[i], other[j] = other[j], one[i]
