"""Setting the game up."""

from rules.chance import Chance
from rules.eighty_days import hands, rounds
from rules.eighty_days.components import ABROAD, STARTING_CARDS, Components, every
from rules.eighty_days.position import Hand, Player, Position
from rules.eighty_days.state import State


def new_game(players: int, box: Components, chance: Chance) -> State:
    red, blue = (dict(zip(ABROAD, chance.shuffled(every(box.chips)), strict=True)) for _ in range(2))
    first = chance.below(players)
    position = Position(
        box=box,
        players=[Player() for _ in range(players)],
        red_chips=red,
        blue_chips=blue,
        marker=first,
        current=first,
    )
    travel_deck = chance.shuffled(every(box.travel_cards))
    state = State(position, [Hand()] * players, travel_deck, chance.shuffled(box.event_deck(players)), chance)
    for seat in range(players):
        hands.draw_travel_cards(state, seat, STARTING_CARDS, [])
    rounds.begin_round(state, [])
    return state
