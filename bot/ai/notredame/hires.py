"""The forward model of the persons: the results of each hire."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.ai.notredame.context import RoundContext
from bot.ai.notredame.model import (
    EVERY_SECTOR,
    HOSPITAL,
    HOTEL,
    NOWHERE,
    Model,
    act,
    added,
    bonuses,
    move_friend,
    pay_out,
    play,
    rat_back,
    score,
    take_cubes,
    with_cubes,
)
from rules.notredame.components import LAST_RAT_SPACE, MARKETS, Action

#: The persons who give prestige for what the hirer has, and nothing else.
PRESTIGE: dict[str, Callable[[Model], int]] = {
    "city_guard": lambda me: sum(me.pieces) + me.cathedral,
    "night_watchman": lambda me: me.pieces.count(0),
    "guild_master": lambda me: 2 * sum(pieces >= 2 for pieces in me.pieces),
    "beggar_king": lambda me: LAST_RAT_SPACE - me.rat,
    "advocate": lambda me: 3 * (sum(me.carriage.colours) // 2),
    "lady_of_the_court": lambda me: max(me.pieces),
    "mayor": lambda me: 3 * sum(pieces >= 3 for pieces in me.pieces),
    "carpenter": lambda me: len(me.pieces) - me.pieces.count(0),
    "bell_ringer": lambda me: 3 * me.cathedral,
    "guard": lambda me: 3 * (me.supply // 2),
    "host": lambda me: 2 * me.pieces[HOTEL],
    "manager": lambda me: me.prestige,
}


def hire(me: Model, person: str, context: RoundContext, spare: Action | None) -> list[Model]:
    """The hirer has a coin. `spare` is the third card, if it is known."""
    me = replace(me, coins=me.coins - 1)
    if person in PRESTIGE:
        return [score(me, PRESTIGE[person](me))]
    if person == "scholar":
        return play(me, spare, context) if spare else [me]
    return _OTHERS[person](me, context) or [me]


def _minstrel(me: Model, context: RoundContext) -> list[Model]:
    """The friend goes along only when the whole sector does."""
    results = []
    for source, pieces in enumerate(me.pieces):
        for count in range(1, min(pieces, 3) + 1):
            left, friend_too = added(me.pieces, source, -count), source == me.friend and count == pieces
            results += [
                replace(me, pieces=added(left, target, count), friend=target if friend_too else me.friend)
                for target in EVERY_SECTOR
                if target != source
            ]
    return results


def _act_elsewhere(me: Model, source: int, count: int, context: RoundContext, *, friend: bool) -> list[Model]:
    """With that many pieces already lifted from the source."""
    results = []
    for target in EVERY_SECTOR:
        if target != source:
            moved = replace(
                me, pieces=added(me.pieces, target, count), friend=target if friend else me.friend
            )
            results += act(moved, target, context)
    return results


def _fool(me: Model, context: RoundContext) -> list[Model]:
    results = move_friend(me, context) if me.friend != NOWHERE else []
    for source in with_cubes(me):
        lifted = replace(me, pieces=added(me.pieces, source, -1))
        results += _act_elsewhere(lifted, source, 1, context, friend=False)
    if me.cathedral:
        results += _act_elsewhere(replace(me, cathedral=me.cathedral - 1), NOWHERE, 1, context, friend=False)
    return results


def _actress(me: Model, context: RoundContext) -> list[Model]:
    results = []
    for source, pieces in enumerate(me.pieces):
        if pieces:
            lifted = replace(me, pieces=added(me.pieces, source, -pieces))
            results += _act_elsewhere(lifted, source, pieces, context, friend=source == me.friend)
    return results


def _new_cube(me: Model, sectors: list[int], context: RoundContext) -> list[Model]:
    return [
        result
        for sector in (sectors if me.supply else ())
        for result in act(replace(me, pieces=added(me.pieces, sector), supply=me.supply - 1), sector, context)
    ]


def _empty(me: Model) -> list[int]:
    return [sector for sector in EVERY_SECTOR if not me.pieces[sector]]


def _procurator(me: Model, context: RoundContext) -> list[Model]:
    return [result for sector in EVERY_SECTOR if me.pieces[sector] for result in act(me, sector, context)]


def _priest(me: Model, context: RoundContext) -> list[Model]:
    return [replace(me, cathedral=me.cathedral + 1, supply=me.supply - 1)] if me.supply else []


def _trader(me: Model, context: RoundContext) -> list[Model]:
    centre = len(MARKETS) * me.carriage.home
    bare = sum(market not in me.carriage.messages for market in range(centre, centre + len(MARKETS)))
    return [replace(me, coins=me.coins + bare)]


def _travellers(me: Model, context: RoundContext) -> list[Model]:
    """Any set of sectors gives up all its cubes."""
    choices = [me]
    for sector in with_cubes(me):
        cubes = me.pieces[sector] - (sector == me.friend)
        choices += [
            replace(rest, pieces=added(rest.pieces, sector, -cubes), supply=rest.supply + cubes)
            for rest in choices
        ]
    return [score(rest, 2 * (rest.supply - me.supply)) for rest in choices]


def _coachman(me: Model, context: RoundContext) -> list[Model]:
    return [pay_out(me, reward, me.carriage.held.count(reward)) for reward in dict.fromkeys(me.carriage.held)]


def _benefactor(me: Model, context: RoundContext) -> list[Model]:
    if context.english_2017:
        return [rat_back(replace(me, coins=me.coins - n), n) for n in range(1, min(me.rat, me.coins) + 1)]
    return [
        rat_back(replace(me, prestige=me.prestige - n), n) for n in range(1, min(me.rat, me.prestige) + 1)
    ]


def _butcher(me: Model, context: RoundContext) -> list[Model]:
    """With too few cubes, the last sectors come first: the hospital and the park need no card to pay."""
    for sector in _empty(me)[::-1][: me.supply]:
        me = replace(me, pieces=added(me.pieces, sector), supply=me.supply - 1)
    return [me]


def _advisor(me: Model, context: RoundContext) -> list[Model]:
    """Only two further hires are worth his coin, and only persons with few results are tried."""
    others = [person for person in context.persons if person not in ("advisor", "fool", "minstrel")]
    return [
        twice
        for first in (others if me.coins else ())
        for once in hire(me, first, context, None)
        for second in (others if once.coins else ())
        for twice in hire(once, second, context, None)
    ]


_OTHERS: dict[str, Callable[[Model, RoundContext], list[Model]]] = {
    "doctor": lambda me, _: [replace(me, doctor=True)],
    "money_lender": lambda me, _: [score(replace(me, coins=me.coins + 2), 1)],
    "monk": lambda me, _: [score(take_cubes(me, 2), 1)],
    "hostess": lambda me, _: bonuses(score(me, 3)),
    "spy": lambda me, _: [score(me, 2)],
    "gravedigger": lambda me, context: [score(me, context.rats)],
    "bishop": lambda me, context: _new_cube(me, _empty(me), context),
    "nurse": lambda me, context: _new_cube(me, [HOSPITAL], context),
    "mistress": lambda me, context: _new_cube(me, [me.friend] if me.friend != NOWHERE else [], context),
    "minstrel": _minstrel,
    "fool": _fool,
    "actress": _actress,
    "procurator": _procurator,
    "priest": _priest,
    "trader": _trader,
    "travellers": _travellers,
    "coachman": _coachman,
    "benefactor": _benefactor,
    "butcher": _butcher,
    "advisor": _advisor,
}
