"""A pile of cards as one number, with five bits for each card's copies. Piles add and subtract."""

from collections.abc import Iterable

from rules.eighty_days.components import GREY_CARDS, Card, EventCard, components

Pile = int
#: No card, chip or seat.
NONE = -1

#: A travel card is an index into this: the ships and then the trains, each from the fastest.
TRAVEL_CARDS: tuple[Card, ...] = tuple(sorted(card for card, _ in components().travel_cards))
CARD_DAYS = tuple(card.days for card in TRAVEL_CARDS)
OF_A_KIND = len(TRAVEL_CARDS) // 2
FIRST_SHIP, FIRST_TRAIN = 0, OF_A_KIND

#: An event card is an index into this. The grey ones are in no pile, since they never leave the deck.
EVENT_CARDS: tuple[EventCard, ...] = tuple(
    sorted(card for card, _ in components().event_cards if card not in GREY_CARDS)
)
BALLOON = EVENT_CARDS.index("balloon")
CONNECTION = EVENT_CARDS.index("connection")
DETECTIVE_CARD = EVENT_CARDS.index("detective")
DISTRACTION = EVENT_CARDS.index("distraction")
ELEPHANT = EVENT_CARDS.index("elephant")
OFFER = EVENT_CARDS.index("offer")
OPPORTUNITY = EVENT_CARDS.index("opportunity")
PRINCESS = EVENT_CARDS.index("princess")
PROPELLER_TRAIN = EVENT_CARDS.index("propeller_train")
SUBMARINE = EVENT_CARDS.index("submarine")
SWITCH_CARD = EVENT_CARDS.index("switch")
EVENT_KINDS = len(EVENT_CARDS)

BITS = 5
MASK = (1 << BITS) - 1
_SHIP_BITS = BITS * OF_A_KIND
_SHIPS = (1 << _SHIP_BITS) - 1
#: No card has 16 copies, so the top bit of each count is free to show a borrow.
_TOP_BITS = sum(1 << BITS * card + BITS - 1 for card in range(EVENT_KINDS))


def pile_of(cards: Iterable[int]) -> Pile:
    return sum(map(one, cards))


def one(card: int) -> Pile:
    return 1 << BITS * card


def copies(pile: Pile, card: int) -> int:
    return pile >> BITS * card & MASK


def ships(pile: Pile) -> int:
    """A number's remainder by 31 is the sum of its digits in base 32, and there are 30 of a kind."""
    return (pile & _SHIPS) % MASK


def trains(pile: Pile) -> int:
    return (pile >> _SHIP_BITS) % MASK


def size(pile: Pile) -> int:
    return (pile & _SHIPS) % MASK + (pile >> _SHIP_BITS) % MASK


def holds(pile: Pile, part: Pile) -> bool:
    return ((pile | _TOP_BITS) - part) & _TOP_BITS == _TOP_BITS


def without(pile: Pile, gone: Pile) -> Pile:
    """Less as many of those cards as it has."""
    for card in range(EVENT_KINDS):
        pile -= min(copies(pile, card), copies(gone, card)) * one(card)
    return pile


def nth(pile: Pile, place: int) -> int:
    """The card at this place in the sorted pile, from 0."""
    card = 0
    while place >= copies(pile, card):
        place -= copies(pile, card)
        card += 1
    return card


def last_of(pile: Pile) -> int:
    return nth(pile, size(pile) - 1) if pile else NONE
