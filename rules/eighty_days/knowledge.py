"""From the state to what a seat knows, and back to a state that could be the real one."""

from collections import Counter

from rules.chance import Chance
from rules.eighty_days.components import GREY_CARDS, every
from rules.eighty_days.hands import without
from rules.eighty_days.position import Hand, View
from rules.eighty_days.state import State


def view_of(state: State, seat: int | None) -> View:
    return View(seat, state.position.copy(), Hand() if seat is None else state.hands[seat])


def imagine(view: View, chance: Chance) -> State:
    position, own = view.position.copy(), view.hand
    others = [player for seat, player in enumerate(position.players) if seat != view.seat]
    placed = [*own.cards, *own.discarded, *position.discards, *filter(None, position.row)]
    placed += [card for player in others for card in player.seen]
    cards = chance.shuffled([*(Counter(every(position.box.travel_cards)) - Counter(placed)).elements()])
    unseen = without(position.box.event_deck(len(position.players)), (*own.events, *position.event_discards))
    events = chance.shuffled([card for card in unseen if card not in GREY_CARDS])

    hands = [
        own
        if seat == view.seat
        else Hand(
            tuple(sorted((*player.seen, *(cards.pop() for _ in range(player.cards - len(player.seen)))))),
            tuple(sorted(events.pop() for _ in range(player.events))),
            tuple(sorted(cards.pop() for _ in range(player.discarded))),
        )
        for seat, player in enumerate(position.players)
    ]
    return State(position, hands, cards, chance.shuffled([*events, *GREY_CARDS]), chance)
