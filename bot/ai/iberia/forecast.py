"""How often each city's infection card should come up in the next turns.

`rules.iberia.danger` is exact for one turn. This is rough, looks further, and is much quicker.
"""

from functools import lru_cache
from typing import NamedTuple

from bot.ai.iberia.bitboard import NUMBER, SIZE
from rules.iberia.components import EPIDEMIC
from rules.iberia.pending import Acting, Drawing, Epidemic, Infecting, Intensifying, SettingUp
from rules.iberia.position import Pile, Position
from rules.iberia.turn import CARDS_DRAWN

HORIZON = 12


class DrawChances(NamedTuple):
    """The same for every card of a layer. Both are chances by turn, this turn first."""

    drawn: tuple[float, ...]
    struck: tuple[float, ...]


def draw_ahead(position: Position) -> bool:
    return any(isinstance(step, SettingUp | Acting | Drawing) for step in position.pending)


def turns_left(position: Position) -> int:
    """After this one. The last has its actions, and then no cards to draw."""
    return position.cards_left // CARDS_DRAWN + (not draw_ahead(position))


def infection_begun(position: Position) -> bool:
    return not any(step in (Infecting(), Acting(), SettingUp()) for step in position.pending)


def forecast(position: Position) -> tuple[tuple[DrawChances, ...], list[int]]:
    """The chances for the discards and for each layer, and the index of each city's among them."""
    groups = (position.infection_discards, *position.layers)
    group_of = [0] * SIZE
    for number, cities in enumerate(groups):
        for city in cities:
            group_of[NUMBER[city]] = number
    rates = position.box.rates
    later = rates[min(position.rate_space + 1, len(rates) - 1)]
    turns = min(turns_left(position), HORIZON)
    sizes = tuple(map(len, groups))
    return _draw_chances(
        sizes, _next_epidemic(position, turns), _to_turn(position), position.rate, later
    ), group_of


def _to_turn(position: Position) -> int:
    """The top infection cards that this turn has yet to turn."""
    for step in position.pending:
        if isinstance(step, Infecting) and step.cards:
            return step.cards
        if isinstance(step, SettingUp | Acting | Infecting):
            return 0 if position.good_season else position.rate
    return 0


def _next_epidemic(position: Position, turns: int) -> tuple[float, ...]:
    """Its chance in each of those turns, and lastly in none of them."""
    chances = [0.0] * (turns + 1)
    if any(isinstance(step, Epidemic | Intensifying) for step in position.pending):
        return (1.0, *chances[1:])
    above = 0 if draw_ahead(position) else CARDS_DRAWN
    for pile in (*(Pile(1, card == EPIDEMIC) for card in position.foreseen), *position.piles):
        if pile.epidemic:
            for place in range(above, above + pile.cards):
                chances[min(place // CARDS_DRAWN, turns)] += 1 / pile.cards
            return tuple(chances)
        above += pile.cards
    return (*chances[1:], 1.0)


@lru_cache(maxsize=64)
def _draw_chances(
    sizes: tuple[int, ...], epidemic: tuple[float, ...], first: int, rate: int, later: int
) -> tuple[DrawChances, ...]:
    """Once an epidemic has put cards back on top, they are taken to keep coming round."""
    turns = len(epidemic) - 1
    turned_by = [0, *(first + rate * turn for turn in range(turns))]
    draw_chances = []
    for group, size in enumerate(sizes):
        above = sum(sizes[1:group])
        drawn = [0.0] * turns
        for strikes, chance in enumerate(epidemic):
            if not chance:
                continue
            before = turned_by[strikes]
            put_back = sizes[0] + before + 1
            depths = turned_by[: strikes + 1]
            depths += [before + max(0, later * turn - put_back) for turn in range(1, turns - strikes + 1)]
            gone = [min(1, max(0, depth - above) / size) if group else 1 for depth in depths]
            again = gone[strikes] * min(1, later / put_back)
            for turn in range(turns):
                drawn[turn] += chance * (gone[turn + 1] - gone[turn] + (again if turn >= strikes else 0))
        struck = tuple(chance / size for chance in epidemic[:-1]) if group == len(sizes) - 1 else ()
        draw_chances.append(DrawChances(tuple(drawn), struck))
    return tuple(draw_chances)
