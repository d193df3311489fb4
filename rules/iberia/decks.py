"""The two face-down decks, and the table's memory of how they were stacked."""

from collections.abc import Sequence

from rules.iberia.components import EPIDEMIC
from rules.iberia.position import Pile, Position
from rules.iberia.state import State

CARDS_LOOKED_AT = 3


def draw_player_card(state: State) -> str:
    card = state.player_deck.pop(0)
    if state.position.foreseen:
        state.position.foreseen.pop(0)
    else:
        _leave_pile(state.position, card)
    return card


def top_cards(state: State) -> tuple[str, ...]:
    return tuple(state.player_deck[:CARDS_LOOKED_AT])


def foresee(position: Position, cards: Sequence[str]) -> None:
    """Remember that the player deck begins with these cards."""
    for card in cards[len(position.foreseen) :]:
        _leave_pile(position, card)
    position.foreseen = list(cards)


def _leave_pile(position: Position, card: str) -> None:
    pile = position.piles[0]
    if pile.cards == 1:
        del position.piles[0]
    else:
        position.piles[0] = Pile(pile.cards - 1, pile.epidemic and card != EPIDEMIC)


def turn_infection_card(state: State, *, bottom: bool = False) -> str:
    position = state.position
    end = -1 if bottom else 0
    city = state.infection_deck.pop(end)
    layer = position.layers[end]
    place = layer.index(city)
    if rest := layer[:place] + layer[place + 1 :]:
        position.layers[end] = rest
    else:
        del position.layers[end]
    position.infection_discards.append(city)
    return city


def intensify(state: State) -> None:
    """The infection discards alone are shuffled, and go on top."""
    position = state.position
    state.infection_deck[:0] = state.chance.shuffled(position.infection_discards)
    position.layers.insert(0, tuple(sorted(position.infection_discards)))
    position.infection_discards = []
