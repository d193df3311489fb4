"""Hiring, and what each of the 15 persons and the 18 New Persons does."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.notredame import actions
from rules.notredame.components import LAST_RAT_SPACE, MARKETS, SECTORS, Sector
from rules.notredame.events import Hired, HiredNobody, Paid, Repeated
from rules.notredame.moves import Hire, Lift, Pay, Repeat
from rules.notredame.position import Player
from rules.notredame.turn import Asking, Topic, Turn, ask, ask_sector, offer

#: The persons who give prestige and nothing else.
PRESTIGE: dict[str, Callable[[Turn], int]] = {
    "city_guard": lambda turn: sum(map(turn.player.pieces, SECTORS)) + turn.player.cathedral,
    "night_watchman": lambda turn: len(turn.sectors(most=0)),
    "guild_master": lambda turn: 2 * len(turn.sectors(fewest=2)),
    "beggar_king": lambda turn: LAST_RAT_SPACE - turn.player.rat,
    "advocate": lambda turn: 3 * (sum(turn.player.colours) // 2),
    "lady_of_the_court": lambda turn: max(map(turn.player.pieces, SECTORS)),
    "mayor": lambda turn: 3 * len(turn.sectors(fewest=3)),
    "carpenter": lambda turn: len(turn.sectors(fewest=1)),
    "bell_ringer": lambda turn: 3 * turn.player.cathedral,
    "guard": lambda turn: 3 * (turn.player.supply // 2),
    "host": lambda turn: 2 * turn.player.pieces("hotel"),
    "gravedigger": lambda turn: turn.position.rats,
}


def choose_person(turn: Turn) -> Asking[None]:
    """A player with no coin passes at once."""
    if not (yield from _hire("hire", turn, turn.position.persons)):
        turn.log.append(HiredNobody(turn.seat, penniless=not turn.player.coins))


def hires(player: Player, persons: tuple[str, ...]) -> list[Hire]:
    return list(map(Hire, persons)) if player.coins else []


def _hire(topic: Topic, turn: Turn, persons: tuple[str, ...]) -> Asking[bool]:
    choice = yield from offer(topic, hires(turn.player, persons))
    if choice is None:
        return False
    turn.player.coins -= 1
    turn.log.append(Hired(turn.seat, choice.person))
    if choice.person in PRESTIGE:
        turn.gain(PRESTIGE[choice.person](turn))
    elif choice.person in AT_ONCE:
        AT_ONCE[choice.person](turn)
    else:
        yield from WITH_CHOICES[choice.person](turn)
    return True


def doctor(turn: Turn) -> None:
    turn.player.doctor = True


def nurse(turn: Turn) -> None:
    if turn.player.supply:
        turn.move("supply", "hospital")
        turn.gain(rats=1)


def priest(turn: Turn) -> None:
    if turn.player.supply:
        turn.move("supply", "notre_dame")


def spy(turn: Turn) -> None:
    turn.secrets = replace(turn.secrets, spied=True)
    turn.gain(2)


def trader(turn: Turn) -> None:
    centre = len(MARKETS) * turn.player.borough
    turn.gain(coins=sum(market not in turn.messages for market in range(centre, centre + len(MARKETS))))


AT_ONCE: dict[str, Callable[[Turn], None]] = {
    "money_lender": lambda turn: turn.gain(1, coins=2),
    "monk": lambda turn: turn.gain(1, cubes=2),
    "doctor": doctor,
    "manager": lambda turn: turn.gain(turn.secrets.total, secret=True),
    "nurse": nurse,
    "priest": priest,
    "spy": spy,
    "trader": trader,
}


def hostess(turn: Turn) -> Asking[None]:
    turn.gain(3)
    yield from actions.take_bonus(turn)


def _shift(turn: Turn, lifts: list[Lift], topic: Topic) -> Asking[Sector | None]:
    """Move one of these groups of pieces to another sector, if there is any."""
    if not lifts:
        return None
    lift = yield from ask("lift", lifts)
    sector = yield from ask_sector(topic, [sector for sector in SECTORS if sector != lift.site])
    turn.move(lift.site, sector, lift.cubes, friend=lift.friend)
    return sector


def minstrel(turn: Turn) -> Asking[None]:
    player = turn.player
    lifts = [
        Lift(sector, cubes, friend)
        for sector in SECTORS
        for friend in ((False, True) if player.friend == sector else (False,))
        for cubes in range(player.sectors[sector] + 1)
        if 1 <= cubes + friend <= 3
    ]
    yield from _shift(turn, lifts, "destination")


def fool(turn: Turn) -> Asking[None]:
    lifts = [Lift(site) for site in actions.cubes_on_board(turn)]
    if turn.player.friend:
        lifts.append(Lift(turn.player.friend, 0, friend=True))
    if sector := (yield from _shift(turn, lifts, "act_there")):
        yield from actions.act(turn, sector)


def actress(turn: Turn) -> Asking[None]:
    player = turn.player
    lifts = [
        Lift(sector, player.sectors[sector], player.friend == sector) for sector in turn.sectors(fewest=1)
    ]
    if sector := (yield from _shift(turn, lifts, "act_there")):
        yield from actions.act(turn, sector)


def _new_cube(turn: Turn, sectors: list[Sector]) -> Asking[None]:
    if sectors and turn.player.supply:
        sector = yield from ask_sector("new_cube", sectors)
        turn.move("supply", sector)
        yield from actions.act(turn, sector)


def bishop(turn: Turn) -> Asking[None]:
    yield from _new_cube(turn, turn.sectors(most=0))


def mistress(turn: Turn) -> Asking[None]:
    yield from _new_cube(turn, [turn.player.friend] if turn.player.friend else [])


def scholar(turn: Turn) -> Asking[None]:
    for card in turn.hand:
        yield from actions.play_card(turn, card.action)


def procurator(turn: Turn) -> Asking[None]:
    if sectors := turn.sectors(fewest=1):
        yield from actions.act(turn, (yield from ask_sector("act", sectors)))


def travellers(turn: Turn) -> Asking[None]:
    """Each site is asked about once. The park's bonus counts only the pieces left in it."""
    returned = 0
    sites = actions.cubes_on_board(turn)
    while True:
        lifts = [Lift(site, cubes) for site, most in sites.items() for cubes in range(1, most + 1)]
        choice = yield from offer("travellers", lifts)
        if choice is None:
            break
        turn.move(choice.site, "supply", choice.cubes)
        returned += choice.cubes
        del sites[choice.site]
    turn.gain(2 * returned)


def coachman(turn: Turn) -> Asking[None]:
    if messages := turn.secrets.messages:
        reward = (yield from ask("repeat", [Repeat(reward) for reward in sorted(set(messages))])).reward
        turn.log.append(Repeated(turn.seat, reward, messages.count(reward)))
        actions.pay_out(turn, reward, messages.count(reward), "persons")


def benefactor(turn: Turn) -> Asking[None]:
    in_coins = turn.position.options.english_2017
    most = min(turn.player.rat, turn.player.coins if in_coins else turn.secrets.total)
    choice = yield from offer("benefactor", [Pay(amount) for amount in range(1, most + 1)])
    if choice is None:
        return
    if in_coins:
        turn.player.coins -= choice.amount
        turn.log.append(Paid(turn.seat, coins=choice.amount))
    else:
        turn.score("persons", -choice.amount)
        turn.log.append(Paid(turn.seat, prestige=choice.amount))
    turn.gain(rats=choice.amount)


def butcher(turn: Turn) -> Asking[None]:
    """With too few cubes for every empty sector, the hirer chooses."""
    while turn.player.supply and (empty := turn.sectors(most=0)):
        enough = turn.player.supply >= len(empty)
        turn.move("supply", (yield from ask_sector("fill", empty[:1] if enough else empty)))


def advisor(turn: Turn) -> Asking[None]:
    others = tuple(person for person in turn.position.persons if person != "advisor")
    if (yield from _hire("hire_again", turn, others)):
        yield from _hire("hire_again", turn, others)


WITH_CHOICES: dict[str, Callable[[Turn], Asking[None]]] = {
    person.__name__: person
    for person in (
        hostess, minstrel, fool, bishop, scholar, procurator, travellers, coachman, benefactor, butcher,
        advisor, actress, mistress,
    )
}  # fmt: skip
