"""The nine action cards, and the seven sectors' actions."""

from functools import cache

from msgspec.structs import replace

from rules.notredame.components import (
    MARKETS,
    MESSAGE_PRESTIGE,
    SECTORS,
    Action,
    Reward,
    Sector,
    Site,
    within,
)
from rules.notredame.events import Drove, Forwent, Paid, Played
from rules.notredame.moves import Drive, Lift, Pay, Play, TakeBonus
from rules.notredame.position import Card, Source
from rules.notredame.turn import Asking, Question, Turn, ask, ask_sector, offer

BONUSES = (TakeBonus("coin"), TakeBonus("cube"), TakeBonus("rat"))


def which_card(hand: tuple[Card, ...]) -> Question:
    """Always asked: to skip the question would tell the others that both cards are alike."""
    actions: tuple[Action, ...] = ()
    for card in hand:
        actions += (card.action,)
    return _which_of(actions)


@cache
def _which_of(actions: tuple[Action, ...]) -> Question:
    return Question("card", tuple(map(Play, sorted(set(actions)))))


def choose_card(turn: Turn) -> Asking[None]:
    choice = yield which_card(turn.hand)
    assert isinstance(choice, Play)
    yield from play_card(turn, choice.card)


def play_card(turn: Turn, action: Action) -> Asking[None]:
    hand = turn.hand
    for index, card in enumerate(hand):
        if card.action == action:
            turn.hand = hand[:index] + hand[index + 1 :]
            break
    turn.log.append(Played(turn.seat, action))
    if action == "friend":
        yield from trusted_friend(turn)
    elif action == "notre_dame":
        yield from notre_dame(turn)
    elif (yield from place_cube(turn, action)):
        yield from act(turn, action)


def cubes_on_board(turn: Turn) -> dict[Site, int]:
    sites: dict[Site, int] = {sector: cubes for sector, cubes in turn.player.sectors.items() if cubes}
    return sites | {"notre_dame": turn.player.cathedral} if turn.player.cathedral else sites


def place_cube(turn: Turn, site: Site) -> Asking[bool]:
    """From the hand. With none there, from elsewhere on the board, or the action is forgone."""
    if turn.player.cubes:
        turn.move("hand", site)
        return True
    sites = cubes_on_board(turn)
    sites.pop(site, None)
    choice = yield from offer("cube", [*map(Lift, sites)])
    if choice:
        turn.move(choice.site, site)
    else:
        turn.log.append(Forwent(turn.seat))
    return choice is not None


def trusted_friend(turn: Turn) -> Asking[None]:
    was = turn.player.friend
    sector = yield from ask_sector("friend", [sector for sector in SECTORS if sector != was])
    turn.move(was or "hand", sector, 0, friend=True)
    yield from act(turn, sector)


def notre_dame(turn: Turn) -> Asking[None]:
    player, donations = turn.player, turn.position.box.donations
    has_cube = player.cubes or any(player.sectors.values())
    gifts = [Pay(coins) for coins in donations if has_cube and coins <= player.coins]
    choice = yield from offer("donation", gifts)
    if choice is None:
        turn.log.append(Forwent(turn.seat))
    elif (yield from place_cube(turn, "notre_dame")):
        player.coins -= choice.amount
        turn.log.append(Paid(turn.seat, coins=choice.amount))
        turn.gain(donations[choice.amount], "donations")


def act(turn: Turn, sector: Sector) -> Asking[None]:
    """The friend counts as a cube wherever he stands."""
    pieces = turn.player.pieces(sector)
    match sector:
        case "school":
            turn.gain(cubes=pieces)
        case "bank":
            turn.gain(coins=pieces)
        case "residence":
            turn.gain(pieces, "residence")
        case "coach_house":
            yield from drive(turn, pieces)
        case "hotel":
            doubles_from = 3 if turn.position.options.english_2017 else 4
            for left in range(2 if pieces >= doubles_from else 1, 0, -1):
                yield from take_bonus(turn, left)
        case "park" | "hospital":
            turn.gain(rats=1)


def take_bonus(turn: Turn, left: int = 1) -> Asking[None]:
    bonus = (yield from ask("bonus", BONUSES, left)).bonus
    turn.gain(coins=int(bonus == "coin"), cubes=int(bonus == "cube"), rats=int(bonus == "rat"))


def wanted_colours(colours: list[int], messages: dict[int, Reward]) -> set[int]:
    """A set must be complete before a second of any colour, but for colours no longer on the board."""
    markets = len(MARKETS)
    left = {market // markets for market in messages}
    fewest = min(map(colours.__getitem__, left), default=0)
    return {colour for colour in left if colours[colour] == fewest}


def drive(turn: Turn, steps: int) -> Asking[None]:
    player, position = turn.player, turn.position
    reach = within(position.box.streets, position.boroughs, player.carriage, steps)
    wanted = wanted_colours(player.colours, turn.messages)
    collections = [
        Drive(m, collect=True) for m in reach if m in turn.messages and m // len(MARKETS) in wanted
    ]
    choice = yield from offer("drive", [*collections, *map(Drive, reach)], steps)
    if choice is None:
        return
    message = turn.messages[choice.market] if choice.collect else None
    turn.log.append(Drove(turn.seat, player.carriage, choice.market, message))
    player.carriage = choice.market
    if message:
        turn.messages = turn.messages.copy()
        del turn.messages[choice.market]
        player.colours[choice.market // len(MARKETS)] += 1
        turn.secrets = replace(turn.secrets, messages=(*turn.secrets.messages, message))
        pay_out(turn, message, 1, "messages")


def pay_out(turn: Turn, reward: Reward, messages: int, source: Source) -> None:
    coins, cubes, rats = (messages * (reward == kind) for kind in ("coin", "cube", "rat"))
    turn.gain(messages * MESSAGE_PRESTIGE[reward], source, coins=coins, cubes=cubes, rats=rats)
