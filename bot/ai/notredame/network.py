"""The prestige that a borough has still to earn, as estimated by a small network.

It has one layer of rectified units, which are added and subtracted by turns. A count of n switches on its
first n inputs, and each weight drifts in a straight line from round to round.
`benchmarks/tune_notre_dame.py` finds the weights by self-play.

All the units' sums lie side by side in one long integer, so one addition serves them all. That is about
twenty times faster than lists, and gives the same answer on every machine.
"""

from functools import cache
from importlib.resources import files
from itertools import accumulate

import msgspec

from bot.ai.notredame.context import RoundContext
from bot.ai.notredame.model import Model
from rules.notredame.components import ACTIONS, ROUNDS, SECTORS, components

_PERSONS = tuple(components().rats)
#: What is counted, and how far.
BOROUGH = dict.fromkeys(SECTORS, 7) | {"cubes": 8, "supply": 8, "coins": 10, "rat": 9, "cathedral": 3}
BOROUGH |= {"prestige for the manager": 16}
FRIEND = {f"friend in {sector}": 1 for sector in SECTORS}
CARRIAGE = {
    "messages": 8,
    "pairs left": 8,
    "nearest": 4,
    "beside": 3,
    "best beside": 4,
    "close": 5,
    "best close": 4,
}
CONTEXT = (
    {
        "always": 1,
        "english_2017": 1,
        "rivals": 4,
        "rival cubes": 4,
        "rounds to scoring": 2,
        "round": ROUNDS - 1,
    }
    | {"rats next": 9}
    | {f"{person} soon": 1 for person in _PERSONS}
    | {f"{person} later": 1 for person in _PERSONS if person not in components().brown}
    | {f"{card} undrawn": 1 for card in ACTIONS}
)
COUNTS = BOROUGH | FRIEND | CARRIAGE | CONTEXT

UNITS = 64
#: Weights are whole thousandths of a prestige point.
SCALE = 1000
#: The round from which the weights drift.
MIDDLE_ROUND = 4
_BITS = 20
_HALF = 1 << _BITS - 1
_SIGNS = sum(_HALF << _BITS * unit for unit in range(UNITS))
#: 2**_BITS is -1 modulo this, so the remainder is the alternating sum of the units.
_MODULUS = (1 << _BITS) + 1
#: Every table has an entry for each number of cubes that a player can have.
_LONGEST = 20

#: By count, then by input: a weight for each unit, and then its drift a round.
Weights = dict[str, list[list[int]]]


def context_counts(context: RoundContext) -> dict[str, int]:
    """Those that are not 0."""
    brown, grey, later = context.coming()
    rats = context.box.rats
    expected = 2 * sum(map(rats.__getitem__, brown)) / len(brown) + sum(map(rats.__getitem__, grey)) / len(
        grey
    )
    return {
        "always": 1,
        "english_2017": context.english_2017,
        "rivals": context.players - 1,
        "rival cubes": context.rival_cubes if context.rounds_to_scoring else 0,
        "rounds to scoring": context.rounds_to_scoring,
        "round": context.round,
        "rats next": round(expected),
        **{f"{person} soon": 1 for person in brown + grey},
        **{f"{person} later": 1 for person in later},
        **{f"{card} undrawn": 1 for card in context.undrawn},
    }


def _packed(weights: list[int]) -> int:
    return sum(weight << _BITS * unit for unit, weight in enumerate(weights))


class Network:
    def __init__(self, weights: Weights) -> None:
        rows = {
            name: [(_packed(row[:UNITS]), _packed(row[UNITS:])) for row in weights[name]] for name in COUNTS
        }
        #: By round, then by count: the units' sums for each value of that count.
        self.sums: dict[int, dict[str, list[int]]] = {}
        for number in range(1, ROUNDS):
            self.sums[number] = {}
            for name, inputs in rows.items():
                sums = [0, *accumulate(weight + (number - MIDDLE_ROUND) * drift for weight, drift in inputs)]
                self.sums[number][name] = sums + sums[-1:] * (_LONGEST + 1 - len(sums))


@cache
def tuned() -> Network:
    data = files(__package__).joinpath("weights.json").read_bytes()
    return Network(msgspec.json.decode(data, type=Weights))


class Evaluation:
    """The network for the end of one round, which is not the last."""

    def __init__(self, network: Network, context: RoundContext) -> None:
        sums, counts = network.sums[context.round], context_counts(context)
        self._context = _SIGNS + sum([sums[name][min(count, _LONGEST)] for name, count in counts.items()])
        *self._borough, prestige = (sums[name] for name in BOROUGH)
        self._prestige = prestige if "manager soon" in counts else None
        self._friend = [*(sums[name][1] for name in FRIEND), 0]
        self._carriage = [sums[name] for name in CARRIAGE]
        self._by_carriage: dict[object, int] = {}

    def of(self, me: Model, rat: int) -> float:
        """In prestige, above what most players go on to earn."""
        units = self._by_carriage.get(me.carriage)
        if units is None:
            carriage = [
                sums[min(count, _LONGEST)]
                for sums, count in zip(self._carriage, me.carriage.counts, strict=True)
            ]
            units = self._by_carriage[me.carriage] = sum(carriage, self._context)
        # Written out, since most of a search is spent here.
        school, bank, residence, coach, hotel, park, hospital, cubes, supply, coins, rats, cathedral = (
            self._borough
        )
        a, b, c, d, e, f, g = me.pieces
        units += school[a] + bank[b] + residence[c] + coach[d] + hotel[e] + park[f] + hospital[g]
        units += (
            cubes[me.cubes]
            + supply[me.supply]
            + rats[rat]
            + cathedral[me.cathedral]
            + self._friend[me.friend]
        )
        units += coins[min(me.coins, _LONGEST)]
        if self._prestige:
            units += self._prestige[min(me.prestige, _LONGEST)]
        # Each unit began at half its range, so its top bit says whether its sum is positive.
        positive = units & _SIGNS
        total = (units & positive - (positive >> _BITS - 1)) % _MODULUS
        return (total if total < _HALF else total - _MODULUS) / SCALE
