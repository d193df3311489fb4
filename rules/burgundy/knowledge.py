"""From the state to what a seat knows, and back to a state that could be the real one."""

from rules.burgundy.position import View
from rules.burgundy.setup import starts_for
from rules.burgundy.state import State
from rules.chance import Chance


def view_of(state: State, seat: int | None) -> View:
    """Anyone can work out what is left in each supply from the tiles that have come out of it."""
    supplies = {name: tuple(sorted(tiles)) for name, tiles in state.supplies.items()}
    start = None if seat is None else state.starts.get(seat)
    return View(seat, state.position.copy(), supplies, tuple(sorted(state.goods)), start)


def imagine(view: View, chance: Chance) -> State:
    position = view.position.copy()
    starts = {
        seat: view.start
        if view.start and seat == view.seat
        else chance.shuffled(starts_for(position, seat))[0]
        for seat, player in enumerate(position.players)
        if position.stage == "choosing" and player.has_chosen
    }
    supplies = {name: chance.shuffled(tiles) for name, tiles in view.supplies.items()}
    return State(position, supplies, chance.shuffled(view.unseen_goods), starts, chance)
