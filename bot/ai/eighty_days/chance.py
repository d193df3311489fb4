"""Settles what a turn has left unknown, one card or die at a time: every way, or one way at random."""

from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.piles import EVENT_KINDS, NONE, copies, nth, one, size
from bot.ai.eighty_days.position import Position, mover, seat_at
from bot.ai.eighty_days.turn import delay_travellers, keep_roll
from rules.eighty_days.components import GREY_CARDS

FACES = 6
#: A grey card is numbered after the other event cards.
GREY_DAYS = tuple(GREY_CARDS.values())
#: Lehmer's generator, whose products fit in 64 bits, so that compiled code gets the same numbers.
MODULUS, _MULTIPLIER = 2**31 - 1, 48_271


def below(position: Position, generator: int, limit: int) -> int:
    """A like state gives a like share of any limit, so two lines of play meet much the same luck."""
    position[generator] = position[generator] * _MULTIPLIER % MODULUS
    return position[generator] * limit // MODULUS


def unsettled(position: Position) -> bool:
    me = mover(position)
    if position[me + p.UNKNOWN_CARDS] or position[me + p.UNKNOWN_EVENTS]:
        return True
    return position[p.PHASE] == p.ROLLING and not position[p.PIPS]


def events_in_deck(position: Position) -> int:
    """The grey ones too, and not the rivals' hidden ones."""
    count = size(position[p.EVENT_DECK]) + len(GREY_DAYS)
    for seat in range(position[p.PLAYERS]):
        if seat != position[p.CURRENT]:
            count -= position[seat_at(seat) + p.UNKNOWN_EVENTS]
    return count


def odds(position: Position) -> list[float]:
    """Of each outcome of the next card or die, by its number for `settle`."""
    me = mover(position)
    if position[me + p.UNKNOWN_CARDS]:
        deck = position[p.DECK] or position[p.DISCARDS]
        return [copies(deck, card) / size(deck) for card in range(EVENT_KINDS)]
    if position[me + p.UNKNOWN_EVENTS]:
        deck, grey = position[p.EVENT_DECK], 1 / events_in_deck(position)
        each = (1 - grey * len(GREY_DAYS)) / max(size(deck), 1)
        return [
            each * copies(deck, card) if card < EVENT_KINDS else grey
            for card in range(EVENT_KINDS + len(GREY_DAYS))
        ]
    return [1 / FACES for _ in range(FACES)]


def settle(position: Position, outcome: int) -> None:
    me = mover(position)
    if position[me + p.UNKNOWN_CARDS]:
        _refill(position)
        position[me + p.UNKNOWN_CARDS] -= 1
        position[p.DECK] -= one(outcome)
        position[me + p.CARDS] += one(outcome)
    elif position[me + p.UNKNOWN_EVENTS]:
        position[me + p.UNKNOWN_EVENTS] -= 1
        _receive_event(position, outcome)
    else:
        position[p.PIPS] = outcome + 1
        if not position[me + p.GOLD] and not position[me + p.EVENTS]:
            keep_roll(position)
    position[p.BOUGHT] = position[p.AT_RISK] = 0


def settle_at_random(position: Position) -> None:
    """For a position in which every hand is known."""
    me = mover(position)
    while unsettled(position):
        if position[me + p.UNKNOWN_CARDS]:
            outcome = top_card(position, me + p.CHANCE)
        elif position[me + p.UNKNOWN_EVENTS]:
            deck = position[p.EVENT_DECK]
            place = below(position, me + p.CHANCE, events_in_deck(position))
            outcome = nth(deck, place) if place < size(deck) else EVENT_KINDS + place - size(deck)
        else:
            outcome = below(position, me + p.CHANCE, FACES)
        settle(position, outcome)


def top_card(position: Position, generator: int) -> int:
    """It stays in the deck. Hands and gold cannot hold all 60 cards, so there is always one."""
    _refill(position)
    return nth(position[p.DECK], below(position, generator, size(position[p.DECK])))


def _refill(position: Position) -> None:
    if not position[p.DECK]:
        position[p.DECK], position[p.DISCARDS] = position[p.DISCARDS], 0


def _receive_event(position: Position, card: int) -> None:
    if card < EVENT_KINDS:
        position[p.EVENT_DECK] -= one(card)
        position[mover(position) + p.EVENTS] += one(card)
        return
    delay_travellers(position, GREY_DAYS[card - EVENT_KINDS])
    for seat in range(position[p.PLAYERS]):
        position[seat_at(seat) + p.EVENTS] = position[seat_at(seat) + p.UNKNOWN_EVENTS] = 0
    position[p.EVENT_DECK], position[p.TOP] = position[p.EVENT_BOX], NONE
