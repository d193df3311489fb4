"""From the state to what a seat knows, and back to a state that could be the real one."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.notredame import draft
from rules.notredame.components import ACTIONS, MARKETS, MESSAGE_PRESTIGE, Action
from rules.notredame.position import PICKS, Position, Secrets, Seen, Source, View
from rules.notredame.state import State


def view_of(state: State, seat: int | None) -> View:
    position = state.position.copy()
    if seat is None:
        return View(None, position)
    secrets = state.secrets[seat].copy()
    seen = tuple(
        Seen(owner, places, tuple(sorted(state.decks[owner][place] for place in places)))
        for owner, places in _places_seen(position, seat)
    )
    foreseen = tuple(state.grey) if secrets.spied else ()
    return View(seat, position, secrets, draft.hand(state, seat), draft.pack(state, seat), seen, foreseen)


def _places_seen(position: Position, seat: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """A pack is seen as a whole; a pick then tells the card kept from those passed on."""
    seats, present = len(position.players), draft.first_place(position)
    for first in range(0, present + 1, draft.DRAWN):
        picks = position.players[seat].picks if first == present else PICKS
        passes = draft.passes_received(position, seat) if first == present else PICKS
        for passed in range(passes + 1):
            places = tuple(range(first + passed, first + draft.DRAWN))
            for group in (places[:1], places[1:]) if picks > passed else (places,):
                yield (seat - passed) % seats, group


def imagine(view: View, chance: Chance) -> State:
    position = view.position.copy()
    seats = range(len(position.players))
    return State(
        position,
        [view.secrets.copy() if seat == view.seat else _guess(position, seat, chance) for seat in seats],
        [_deck(view, owner, chance) for owner in seats],
        chance.shuffled(position.brown),
        list(view.foreseen) or [person for period in position.grey for person in chance.shuffled(period)],
        chance,
    )


def _deck(view: View, owner: int, chance: Chance) -> list[Action]:
    deck = {card.place: card.action for card in view.position.played if card.owner == owner}
    groups = sorted((seen for seen in view.seen if seen.owner == owner), key=lambda seen: len(seen.places))
    for seen in (*groups, Seen(owner, tuple(range(len(ACTIONS))), ACTIONS)):
        actions = chance.shuffled([action for action in seen.actions if action not in deck.values()])
        deck.update(zip([place for place in seen.places if place not in deck], actions, strict=True))
    return [deck[place] for place in range(len(ACTIONS))]


def _guess(position: Position, seat: int, chance: Chance) -> Secrets:
    """Another player has no plan, messages of the right colours, and a likely score for the round."""
    messages = []
    for borough, count in enumerate(position.players[seat].colours):
        left = [reward for market, reward in position.messages.items() if market // len(MARKETS) == borough]
        messages += chance.shuffled([reward for reward in MESSAGE_PRESTIGE if reward not in left])[:count]
    guessed: dict[Source, int] = {"persons": chance.below(10 * position.round - 9)}
    return Secrets(position.final[seat] if position.final else guessed, tuple(messages))
