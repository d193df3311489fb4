"""One player's pieces, coins and prestige, as a value that is quick to make and to compare.

Small counts lie four bits each in one integer, and a set of markets, cards or persons is a bit for each.
So compiled self-play allocates no memory for a position.
"""

from typing import NamedTuple

from rules.notredame.components import SECTORS

#: What `Borough.counts` holds. The first nine are also the action cards, in the order of `ACTIONS`.
SCHOOL, BANK, RESIDENCE, COACH_HOUSE, HOTEL, PARK, HOSPITAL, NOTRE_DAME, FRIEND = range(9)
HAND, SUPPLY, RAT, HAS_DOCTOR = range(9, 13)
SECTOR_COUNT = len(SECTORS)
#: `FRIEND` holds his sector, or this before he is first played.
NOWHERE = SECTOR_COUNT
_BITS = 4
_MOST = (1 << _BITS) - 1


class Carriage(NamedTuple):
    market: int
    #: Counts of the messages collected, by colour and by reward.
    colours: int
    rewards: int
    #: The markets whose messages it has collected since the `Round` was made.
    emptied: int


class Borough(NamedTuple):
    #: A sector's count includes the friend.
    counts: int
    coins: int
    prestige: int
    carriage: Carriage


def one(place: int) -> int:
    """Add this to counts, for one more there."""
    return 1 << _BITS * place


def count(counts: int, place: int) -> int:
    return counts >> _BITS * place & _MOST


def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


def size(members: int) -> int:
    found = 0
    while members:
        members &= members - 1
        found += 1
    return found


def cubes_in(me: Borough, site: int) -> int:
    """Without the friend."""
    return count(me.counts, site) - (site != NOWHERE and site == count(me.counts, FRIEND))


def sectors_with(me: Borough, pieces: int) -> int:
    """How many have at least so many."""
    found = 0
    for sector in range(SECTOR_COUNT):
        found += count(me.counts, sector) >= pieces
    return found


def added(me: Borough, place: int, more: int) -> Borough:
    return Borough(me.counts + more * one(place), me.coins, me.prestige, me.carriage)


def moved(me: Borough, source: int, target: int, cubes: int) -> Borough:
    return Borough(me.counts + cubes * (one(target) - one(source)), me.coins, me.prestige, me.carriage)


def with_friend_in(me: Borough, sector: int) -> Borough:
    was = count(me.counts, FRIEND)
    me = added(me, FRIEND, sector - was)
    return added(me, sector, 1) if was == NOWHERE else moved(me, was, sector, 1)


def take_coins(me: Borough, coins: int) -> Borough:
    return Borough(me.counts, me.coins + coins, me.prestige, me.carriage)


def take_cubes(me: Borough, cubes: int) -> Borough:
    return moved(me, SUPPLY, HAND, min(cubes, count(me.counts, SUPPLY)))


def rat_back(me: Borough, spaces: int) -> Borough:
    return added(me, RAT, -min(spaces, count(me.counts, RAT)))


def score(me: Borough, prestige: int) -> Borough:
    park = count(me.counts, PARK) // 2 if prestige else 0
    return Borough(me.counts, me.coins, me.prestige + prestige + park, me.carriage)


def lose(me: Borough, prestige: int) -> Borough:
    return Borough(me.counts, me.coins, max(me.prestige - prestige, 0), me.carriage)
