"""Positions of Notre Dame in a few lines, and short ways to play on from them.

state = position(seat("bank", "park", bank=2, rat=5), players=4, persons=["mayor"])
events = play(state, Play("bank"))
"""

from itertools import permutations, product
from typing import NamedTuple

from rules.notredame import rounds
from rules.notredame.components import ACTIONS, SECTORS, components
from rules.notredame.game import NotreDame
from rules.notredame.moves import Hire
from rules.notredame.position import Card, Secrets, Stage
from tests.rules.playing import Playing

NOTRE_DAME = NotreDame()
BOX = components()
#: On every borough's markets 1 to 4, in this order.
REWARDS = ("coin", "cube", "rat", "prestige")
#: For cards and persons not named: those that ask nothing and bring no rats come first.
SPARE_CARDS = (
    "residence",
    "school",
    "bank",
    "hospital",
    "park",
    "hotel",
    "notre_dame",
    "coach_house",
    "friend",
)
SPARE_BROWN = ("monk", "money_lender", "fool", "minstrel", "doctor", "hostess")


class Seat(NamedTuple):
    hand: tuple
    prestige: int
    messages: tuple
    stage: Stage | None
    fields: dict


def seat(*hand, prestige=0, messages=(), stage=None, **fields):
    """The cards still held (in the draft, those drawn); others make up the number.

    messages  collected: rewards, whose colours go round from borough 0, or the markets they lay on
    stage     if this seat is ahead of the table's
    fields    cubes by sector (bank=2), and any of Player's: cubes, coins, rat, friend, cathedral, carriage.
              The cubes not named are in the general supply, or in hand if `supply` is given.
    """
    return Seat(hand, prestige, tuple(messages), stage, fields)


def position(
    *seats,
    players=2,
    drafting=False,
    stage=Stage.FIRST_CARD,
    round=None,  # noqa: A002
    start=0,
    persons=(),
    rats=None,
    **options,
):
    """A state after the draft, or at its start, with every piece and card not named in its supply or deck.

    players  seats not given are as at set-up
    round    by default the first in which the grey person could appear
    persons  any of this round's three; a New Person turns that option on
    rats     this round's plague, made so by correcting the persons' cards
    """
    seats = [*seats, *[seat()] * (players - len(seats))]
    grey = next((person for person in persons if person not in BOX.brown), None)
    period = next((n for n in range(3) if grey in BOX.grey[n] + BOX.new_grey[n]), 0)
    number = round or 3 * period + 1
    period, past = divmod(number - 1, 3)
    brown = list(dict.fromkeys([*(person for person in persons if person != grey), *SPARE_BROWN]))
    greys = list(dict.fromkeys([grey or BOX.grey[period][-1], *BOX.grey[period]]))[: 3 - past]
    if greys[0] not in BOX.grey[period] + BOX.new_grey[period] or len(persons) - bool(grey) > 2:
        raise ValueError(f"Round {number} cannot show {persons}.")
    if greys[0] in BOX.new_grey[period]:
        options["new_persons"] = True
    if rats is not None:
        options["corrections"] = {"rats": {brown[0]: 0, brown[1]: 0, greys[0]: rats}}

    state = NOTRE_DAME.setup(len(seats), 0, **options)
    table = state.position
    table.round, table.start, table.persons = number, start, (*brown[:2], greys[0])
    state.brown = brown[2 : 6 - 2 * past]
    table.brown = tuple(sorted(state.brown))
    table.grey = (*[()] * period, tuple(sorted(greys[1:])), *BOX.grey[period + 1 :])
    state.grey = [person for group in table.grey for person in group]
    table.messages = {market: REWARDS[market % 5 - 1] for market in table.messages}
    for index, given in enumerate(seats):
        player = table.players[index]
        player.picks, player.stage = 0 if drafting else 2, given.stage or stage
        _furnish(player, given.fields)
        faces = tuple(_collect(table, player, message) for message in given.messages)
        state.secrets[index] = Secrets({"persons": given.prestige} if given.prestige else {}, faces)
    _deal(state, [given.hand for given in seats], 3 * past, drafting)
    rounds.advance(state, start, rounds.stop(table), [])
    return state


def _furnish(player, fields):
    for name, value in fields.items():
        if name in SECTORS:
            player.sectors[name] = value
        else:
            setattr(player, name, value)
    off_board = BOX.cubes - sum(player.sectors.values()) - player.cathedral
    if "cubes" not in fields:
        player.cubes = off_board - player.supply if "supply" in fields else min(player.cubes, off_board)
    if "supply" not in fields:
        player.supply = off_board - player.cubes
    if min(player.cubes, player.supply) < 0 or player.cubes + player.supply != off_board:
        raise ValueError(f"A player has {BOX.cubes} cubes.")


def _collect(table, player, message):
    if message in REWARDS:
        markets = [market for market, reward in table.messages.items() if reward == message]
        message = min(markets, key=lambda market: player.colours[market // 5])
    player.colours[message // 5] += 1
    return table.messages.pop(message)


def _deal(state, hands, first, drafting):
    """A card is found by its deck's owner and its place there."""
    table, count = state.position, len(hands)

    def places(index, start):
        return [(index if drafting and start == first else (index - n) % count, start + n) for n in range(3)]

    spent = [min(player.stage, 2) for player in table.players]
    if any(len(hand) + gone > 3 for hand, gone in zip(hands, spent, strict=True)):
        raise ValueError("A seat holds more cards than its stage leaves it.")
    for way in product(*(permutations(places(index, first), len(hand)) for index, hand in enumerate(hands))):
        cards = dict(zip(sum(way, ()), sum(hands, ()), strict=True))
        if len({(owner, action) for (owner, _), action in cards.items()}) == len(cards):
            break
    else:
        raise ValueError("The decks do not hold these hands.")
    played = [place for start in range(0, first, 3) for n in range(count) for place in places(n, start)[:2]]
    for index in range(count):
        played += [place for place in places(index, first) if place not in cards][: spent[index]]
    state.decks = []
    for owner in range(count):
        spare = [card for card in SPARE_CARDS if all(cards.get((owner, n)) != card for n in range(9))]
        deck = {n % 9: cards.get((owner, n % 9)) or spare.pop(0) for n in range(first, first + 9)}
        state.decks.append([deck[n] for n in range(len(ACTIONS))])
    table.played = tuple(Card(owner, place, state.decks[owner][place]) for owner, place in played)


_playing = Playing(NOTRE_DAME)
play, offered, refusal, told = _playing.play, _playing.offered, _playing.refusal, _playing.told


def player(state, index=0):
    return state.position.players[index]


def prestige(state, index=0):
    return state.secrets[index].total


def hiring(person, given, *moves, **table):
    """The first seat has chosen the person, and made these choices for it."""
    state = position(given, stage=Stage.HIRE, persons=[person, *table.pop("persons", ())], **table)
    play(state, Hire(person), *moves, by=0)
    return state


def hired(person, given, *moves, **table):
    """As `hiring`, and the choices must have finished the hire."""
    state = hiring(person, given, *moves, **table)
    assert player(state).stage == Stage.PLAGUE
    return state
