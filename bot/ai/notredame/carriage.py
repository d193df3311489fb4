"""The messages that a carriage could collect."""

from bot.ai.notredame.borough import (
    Borough,
    Carriage,
    count,
    has,
    one,
    rat_back,
    score,
    take_coins,
    take_cubes,
)
from bot.ai.notredame.round import MARKETS_A_BOROUGH, Round
from rules.notredame.components import MESSAGE_PRESTIGE

REWARDS = tuple(MESSAGE_PRESTIGE)
COIN_MESSAGE, CUBE_MESSAGE, RAT_MESSAGE, PRESTIGE_MESSAGE = range(len(REWARDS))
_PRESTIGE = tuple(MESSAGE_PRESTIGE.values())


def markets_of(borough: int) -> int:
    return (1 << MARKETS_A_BOROUGH) - 1 << MARKETS_A_BOROUGH * borough


def messages_left(carriage: Carriage, now: Round) -> int:
    coin, cube, rat, prestige = now.messages
    return (coin | cube | rat | prestige) & ~carriage.emptied


def wanted(carriage: Carriage, now: Round) -> int:
    """A set must be complete before a second of any colour, but for colours no longer on the board."""
    left, found, fewest = messages_left(carriage, now), 0, MARKETS_A_BOROUGH
    for colour in range(len(now.reach) // MARKETS_A_BOROUGH):
        markets, held = left & markets_of(colour), count(carriage.colours, colour)
        if markets and held < fewest:
            found, fewest = markets, held
        elif held == fewest:
            found |= markets
    return found


def within(carriage: Carriage, steps: int, now: Round) -> int:
    return int(now.reach[carriage.market, steps])


def messages_held(carriage: Carriage) -> int:
    held = 0
    for reward in range(len(REWARDS)):
        held += count(carriage.rewards, reward)
    return held


def pay_out(me: Borough, reward: int, messages: int) -> Borough:
    me = score(me, messages * _PRESTIGE[reward])
    if reward == COIN_MESSAGE:
        return take_coins(me, messages)
    if reward == CUBE_MESSAGE:
        return take_cubes(me, messages)
    return rat_back(me, messages) if reward == RAT_MESSAGE else me


def drive(me: Borough, steps: int, now: Round, results: list[Borough]) -> None:
    """It stays where it is only if it can collect nothing."""
    was = me.carriage
    markets = wanted(was, now) & within(was, steps, now)
    if not markets:
        results.append(me)
    for market in range(len(now.reach)):
        if has(markets, market):
            reward = 0
            while not has(now.messages[reward], market):
                reward += 1
            colours = was.colours + one(market // MARKETS_A_BOROUGH)
            carriage = Carriage(market, colours, was.rewards + one(reward), was.emptied | 1 << market)
            results.append(pay_out(Borough(me.counts, me.coins, me.prestige, carriage), reward, 1))
