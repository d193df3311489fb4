"""How much of a hurry a player is in.

Waiting for better cards costs nothing until somebody is home, so players who only wanted to win would
sit in London for ever. A pace is a price on time, added to what the network says.
"""

from typing import NamedTuple

from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.position import Position, mover, seat_at
from rules.eighty_days.components import HOME


class Pace(NamedTuple):
    #: The hundredths of log-odds that it would give up to travel a leg now. A day is worth about 25.
    haste: int
    #: The round to be home by, at a leg a turn. Each round that it falls behind adds haste.
    deadline: int


STRONG = Pace(0, 14)
#: Home in about 14 rounds, with few cards wasted. It is what the strong level expects of its rivals.
BRISK = Pace(35, 11)
#: The beginner's mistake of taking the game for a race, when it is the days that count.
CASUAL = Pace(150, 11)
UNHURRIED = Pace(0, 10**6)

_HASTE_A_ROUND = 15


def set_pace(position: Position, seat: int, pace: Pace) -> None:
    position[seat_at(seat) + p.HASTE], position[seat_at(seat) + p.DEADLINE] = pace


def haste_of(position: Position) -> float:
    """In log-odds. It is the same all through a turn."""
    me = mover(position)
    home_by = position[p.ROUND] + HOME - position[me + p.STOP] + position[p.LEGS] - 1
    return (position[me + p.HASTE] + _HASTE_A_ROUND * max(0, home_by - position[me + p.DEADLINE])) / 100
