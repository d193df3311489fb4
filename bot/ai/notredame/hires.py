"""The forward model of the persons: the results of each hire."""

from bot.ai.notredame.borough import (
    FRIEND,
    HAS_DOCTOR,
    HOSPITAL,
    HOTEL,
    NOTRE_DAME,
    NOWHERE,
    RAT,
    SECTOR_COUNT,
    SUPPLY,
    Borough,
    added,
    count,
    cubes_in,
    has,
    lose,
    moved,
    rat_back,
    score,
    sectors_with,
    size,
    take_coins,
    take_cubes,
    with_friend_in,
)
from bot.ai.notredame.cards import SITE_COUNT, act, bonuses, move_friend, no_results, play
from bot.ai.notredame.carriage import REWARDS, markets_of, messages_held, messages_left, pay_out
from bot.ai.notredame.round import MARKETS_A_BOROUGH, PERSONS, Round
from rules.notredame.components import LAST_RAT_SPACE

(
    ACTRESS, ADVISOR, ADVOCATE, BEGGAR_KING, BELL_RINGER, BENEFACTOR, BISHOP, BUTCHER, CARPENTER, CITY_GUARD,
    COACHMAN, DOCTOR, FOOL, GRAVEDIGGER, GUARD, GUILD_MASTER, HOST, HOSTESS, LADY_OF_THE_COURT, MANAGER,
    MAYOR, MINSTREL, MISTRESS, MONEY_LENDER, MONK, NIGHT_WATCHMAN, NURSE, PRIEST, PROCURATOR, SCHOLAR, SPY,
    TRADER, TRAVELLERS,
) = range(len(PERSONS))  # fmt: skip
#: No person, or no card.
NONE = -1
_MINSTREL_MOVES = 3


def prestige_from(me: Borough, person: int, now: Round) -> int:
    """Of a person who gives prestige and nothing else; otherwise 0."""
    if person in (CITY_GUARD, LADY_OF_THE_COURT):
        total, most = count(me.counts, NOTRE_DAME), 0
        for sector in range(SECTOR_COUNT):
            total, most = total + count(me.counts, sector), max(most, count(me.counts, sector))
        return total if person == CITY_GUARD else most
    if person == NIGHT_WATCHMAN:
        return SECTOR_COUNT - sectors_with(me, 1)
    if person == CARPENTER:
        return sectors_with(me, 1)
    if person == GUILD_MASTER:
        return 2 * sectors_with(me, 2)
    if person == MAYOR:
        return 3 * sectors_with(me, 3)
    if person == BEGGAR_KING:
        return LAST_RAT_SPACE - count(me.counts, RAT)
    if person == ADVOCATE:
        return 3 * (messages_held(me.carriage) // 2)
    if person == BELL_RINGER:
        return 3 * count(me.counts, NOTRE_DAME)
    if person == GUARD:
        return 3 * (count(me.counts, SUPPLY) // 2)
    if person == HOST:
        return 2 * count(me.counts, HOTEL)
    if person == MANAGER:
        return me.prestige
    if person == GRAVEDIGGER:
        return now.rats
    return 2 if person == SPY else 0


def hire(me: Borough, person: int, spare: int, now: Round) -> list[Borough]:
    """The hirer has a coin. `spare` is the third card, if it is known."""
    me, results = take_coins(me, -1), no_results(me)
    if person == ADVISOR:
        _advisor(me, now, results)
    elif person == SCHOLAR and spare != NONE:
        play(me, spare, now, results)
    else:
        _serve(me, person, now, results)
    if not results:
        results.append(me)
    return results


def _serve(me: Borough, person: int, now: Round, results: list[Borough]) -> None:
    if person == DOCTOR:
        results.append(added(me, HAS_DOCTOR, 1 - count(me.counts, HAS_DOCTOR)))
    elif person == MONEY_LENDER:
        results.append(score(take_coins(me, 2), 1))
    elif person == MONK:
        results.append(score(take_cubes(me, 2), 1))
    elif person == HOSTESS:
        results.extend(bonuses(score(me, 3)))
    elif person == MINSTREL:
        _minstrel(me, results)
    elif person == FOOL:
        _fool(me, now, results)
    elif person in (BISHOP, NURSE, MISTRESS):
        _new_cube(me, person, now, results)
    elif person == ACTRESS:
        _actress(me, now, results)
    elif person == PROCURATOR:
        for sector in range(SECTOR_COUNT):
            if count(me.counts, sector):
                act(me, sector, now, results)
    elif person == PRIEST:
        results.append(moved(me, SUPPLY, NOTRE_DAME, min(count(me.counts, SUPPLY), 1)))
    elif person == TRADER:
        left = size(messages_left(me.carriage, now) & markets_of(now.home))
        results.append(take_coins(me, MARKETS_A_BOROUGH - left))
    elif person == TRAVELLERS:
        _travellers(me, results)
    elif person == COACHMAN:
        for reward in range(len(REWARDS)):
            held = count(me.carriage.rewards, reward)
            if held:
                results.append(pay_out(me, reward, held))
    elif person == BENEFACTOR:
        for price in range(1, min(count(me.counts, RAT), me.coins if now.english_2017 else me.prestige) + 1):
            paid = take_coins(me, -price) if now.english_2017 else lose(me, price)
            results.append(rat_back(paid, price))
    elif person == BUTCHER:
        results.append(_butcher(me))
    else:
        results.append(score(me, prestige_from(me, person, now)))


def _shifted(me: Borough, source: int, target: int, pieces: int) -> Borough:
    """The friend goes along only when the whole sector does."""
    if pieces > cubes_in(me, source):
        return moved(with_friend_in(me, target), source, target, pieces - 1)
    return moved(me, source, target, pieces)


def _minstrel(me: Borough, results: list[Borough]) -> None:
    for source in range(SECTOR_COUNT):
        for pieces in range(1, min(count(me.counts, source), _MINSTREL_MOVES) + 1):
            for target in range(SECTOR_COUNT):
                if target != source:
                    shifted = _shifted(me, source, target, pieces)
                    results.append(shifted)


def _fool(me: Borough, now: Round, results: list[Borough]) -> None:
    if count(me.counts, FRIEND) != NOWHERE:
        move_friend(me, now, results)
    for source in range(SITE_COUNT):
        for target in range(SECTOR_COUNT):
            if target != source and cubes_in(me, source):
                act(moved(me, source, target, 1), target, now, results)


def _actress(me: Borough, now: Round, results: list[Borough]) -> None:
    for source in range(SECTOR_COUNT):
        for target in range(SECTOR_COUNT):
            if target != source and count(me.counts, source):
                act(_shifted(me, source, target, count(me.counts, source)), target, now, results)


def _new_cube(me: Borough, person: int, now: Round, results: list[Borough]) -> None:
    named = HOSPITAL if person == NURSE else count(me.counts, FRIEND)
    for sector in range(SECTOR_COUNT):
        allowed = count(me.counts, sector) == 0 if person == BISHOP else sector == named
        if allowed and count(me.counts, SUPPLY):
            act(moved(me, SUPPLY, sector, 1), sector, now, results)


def _travellers(me: Borough, results: list[Borough]) -> None:
    """Any set of sectors gives up all its cubes."""
    bare = 0
    for sector in range(SECTOR_COUNT):
        bare |= (cubes_in(me, sector) == 0) << sector
    for chosen in range(1 << SECTOR_COUNT):
        if not chosen & bare:
            rest = me
            for sector in range(SECTOR_COUNT):
                if has(chosen, sector):
                    rest = moved(rest, sector, SUPPLY, cubes_in(me, sector))
            results.append(score(rest, 2 * (count(rest.counts, SUPPLY) - count(me.counts, SUPPLY))))


def _butcher(me: Borough) -> Borough:
    """With too few cubes, the last sectors come first: the hospital and the park need no card to pay."""
    for sector in range(HOSPITAL, -1, -1):
        if count(me.counts, SUPPLY) and not count(me.counts, sector):
            me = moved(me, SUPPLY, sector, 1)
    return me


def _advisor(me: Borough, now: Round, results: list[Borough]) -> None:
    """Only two further hires are worth his coin, and only persons with few results are tried."""
    once = no_results(me)
    _hire_again(me, now, once)
    for after in once:
        _hire_again(after, now, results)


def _hire_again(me: Borough, now: Round, results: list[Borough]) -> None:
    for person in now.persons:
        if me.coins and person not in (ADVISOR, FOOL, MINSTREL):
            _serve(take_coins(me, -1), person, now, results)
