"""From the state to what a seat knows, and back to a state that could be the real one."""

from rules.chance import Chance
from rules.iberia import decks
from rules.iberia.components import EPIDEMIC, EVENT_CARDS
from rules.iberia.pending import Looking
from rules.iberia.position import Position, View
from rules.iberia.state import State


def view_of(state: State, seat: int | None) -> View:
    position = state.position
    looking = seat == position.current and Looking() in position.pending
    return View(seat, position.copy(), decks.top_cards(state) if looking else ())


def imagine(view: View, chance: Chance) -> State:
    known = view.position.copy()
    if view.looking_at:
        decks.foresee(known, view.looking_at)
    infection_deck = [city for layer in known.layers for city in chance.shuffled(layer)]
    return State(view.position.copy(), _player_deck(known, chance), infection_deck, chance)


def _player_deck(position: Position, chance: Chance) -> list[str]:
    seen = {*position.discards, *position.foreseen, *(c for player in position.players for c in player.hand)}
    cards = [city for city in position.box.cities if city not in seen]
    # Which event cards went back in the box is hidden too.
    room = sum(pile.cards - pile.epidemic for pile in position.piles) - len(cards)
    cards += chance.shuffled([card for card in EVENT_CARDS if card not in seen])[: max(room, 0)]
    cards = chance.shuffled(cards)
    deck = position.foreseen.copy()
    for pile in position.piles:
        plain = pile.cards - pile.epidemic
        deck += chance.shuffled(cards[:plain] + [EPIDEMIC] * pile.epidemic)
        del cards[:plain]
    return deck
