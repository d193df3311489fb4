"""The forward model of the action cards and the plague.

The engine asks its questions one by one and tells what happens. A search needs only the results, and many of
them, so these functions append them to a list. They leave out a few that are rarely worth having, and the
tests hold the rest to the engine's.
"""

from bot.ai.notredame.borough import (
    BANK,
    COACH_HOUSE,
    FRIEND,
    HAND,
    HAS_DOCTOR,
    HOSPITAL,
    HOTEL,
    NOTRE_DAME,
    RAT,
    RESIDENCE,
    SCHOOL,
    SECTOR_COUNT,
    SUPPLY,
    Borough,
    added,
    count,
    cubes_in,
    lose,
    moved,
    rat_back,
    score,
    take_coins,
    take_cubes,
    with_friend_in,
)
from bot.ai.notredame.carriage import drive
from bot.ai.notredame.round import Round
from rules.notredame.components import LAST_RAT_SPACE, components
from rules.notredame.plague import PENALTY

#: Where a cube can stand: the sectors, and then Notre Dame.
SITE_COUNT = NOTRE_DAME + 1
_DONATIONS = tuple(components().donations.items())


def no_results(me: Borough) -> list[Borough]:
    """An empty list, of a type that Numba can tell."""
    results = [me]
    results.pop()
    return results


def bonuses(me: Borough) -> tuple[Borough, Borough, Borough]:
    return take_coins(me, 1), take_cubes(me, 1), rat_back(me, 1)


def act(me: Borough, sector: int, now: Round, results: list[Borough]) -> None:
    pieces = count(me.counts, sector)
    if sector == SCHOOL:
        results.append(take_cubes(me, pieces))
    elif sector == BANK:
        results.append(take_coins(me, pieces))
    elif sector == RESIDENCE:
        results.append(score(me, pieces))
    elif sector == COACH_HOUSE:
        drive(me, pieces, now, results)
    elif sector == HOTEL:
        for first, once in enumerate(bonuses(me)):
            if pieces < (3 if now.english_2017 else 4):
                results.append(once)
            else:
                twice = bonuses(once)
                for second in range(first, len(twice)):
                    results.append(twice[second])  # noqa: PERF401 - Numba cannot slice a tuple by a variable
    else:
        results.append(rat_back(me, 1))


def move_friend(me: Borough, now: Round, results: list[Borough]) -> None:
    for sector in range(SECTOR_COUNT):
        if sector != count(me.counts, FRIEND):
            act(with_friend_in(me, sector), sector, now, results)


def _use_cube(me: Borough, source: int, site: int, now: Round, results: list[Borough]) -> None:
    me = moved(me, source, site, 1)
    if site != NOTRE_DAME:
        act(me, site, now, results)
        return
    for coins, prestige in _DONATIONS:
        if coins <= me.coins:
            results.append(score(take_coins(me, -coins), prestige))


def play(me: Borough, card: int, now: Round, results: list[Borough]) -> None:
    in_hand = count(me.counts, HAND)
    if card == FRIEND:
        move_friend(me, now, results)
        return
    if card == NOTRE_DAME or not in_hand:
        results.append(me)
    if in_hand:
        _use_cube(me, HAND, card, now, results)
        return
    for source in range(SITE_COUNT):
        if source != card and cubes_in(me, source):
            _use_cube(me, source, card, now, results)


def rat_after(me: Borough, rats: int) -> int:
    """Past the last space is the penalty."""
    coming = 0 if count(me.counts, HAS_DOCTOR) else rats
    return max(count(me.counts, RAT) + coming - count(me.counts, HOSPITAL), 0)


def with_rat_at(me: Borough, space: int) -> Borough:
    """The plague is over, and so is the Doctor's help."""
    return added(added(me, RAT, space - count(me.counts, RAT)), HAS_DOCTOR, -count(me.counts, HAS_DOCTOR))


def overrun(me: Borough) -> list[Borough]:
    """Any of the fullest sectors may lose the cube."""
    me = lose(with_rat_at(me, LAST_RAT_SPACE), PENALTY)
    results, most = [me], 0
    for sector in range(SECTOR_COUNT):
        pieces = count(me.counts, sector)
        if pieces >= most and cubes_in(me, sector):
            if pieces > most:
                results.clear()
            results.append(moved(me, sector, SUPPLY, 1))
            most = pieces
    return results
