"""How near a league's seating comes to the ideal: `python -m benchmarks.league_seating`.

The ideal for a person is a new opponent in every other seat of every round, until nobody new is left, and no
seat taken twice more than another. It is an upper bound, which not every size can reach. The yardstick is a
shuffle. Each figure is the mean of five seeds.
"""

import time
from collections import Counter, defaultdict
from random import Random
from statistics import mean

from bot.leagues.seating import Seating, seat_round, table_shapes

#: People, seats and rounds.
LEAGUES = ((8, 4, 5), (12, 3, 5), (16, 4, 5), (24, 4, 5), (60, 4, 5), (60, 4, 12), (200, 4, 5), (200, 5, 20))


def season(people: int, seats: int, rounds: int, random: Random, *, search: bool) -> Seating:
    tables: Seating = []
    shapes = table_shapes(people, seats, 2, duplicate=False)
    for _ in range(rounds):
        tables += seat_round(range(1, people + 1), shapes, list(tables) if search else [], random)
    return tables


def quality(tables: Seating, people: int, seats: int, rounds: int) -> tuple[float, float]:
    """Distinct opponents as a share of the ideal, and the share of people whose seats are even."""
    met: defaultdict[int, set[int]] = defaultdict(set)
    sat = Counter((person, seat) for table in tables for seat, person in enumerate(table))
    for table in tables:
        for person in table:
            met[person] |= {*table} - {person}
    counts = [[sat[person, seat] for seat in range(seats)] for person in met]
    ideal = min(people - 1, rounds * (seats - 1))
    return mean(map(len, met.values())) / ideal, mean(max(own) - min(own) <= 1 for own in counts)


def main() -> None:
    for league in LEAGUES:
        for search in (True, False):
            began = time.process_time()
            runs = [quality(season(*league, Random(seed), search=search), *league) for seed in range(5)]
            opponents, even = map(mean, zip(*runs, strict=True))
            each = (time.process_time() - began) / len(runs) / league[2]
            how = "search" if search else "shuffle"
            print(
                f"{league} {how}: {opponents:.1%} of opponents, {even:.1%} even seats, {each:.2f} s a round"
            )


if __name__ == "__main__":
    main()
