"""The rules' positions, made fit to be drawn."""

from rules.burgundy.components import BLACK_DEPOT_TILES
from tests.rules.burgundy import positions


def position(players=2, **details):
    """Every depot has all its spaces, as in a real game."""
    state = positions.position(players=players, **details)
    sizes = (BLACK_DEPOT_TILES[players], *[players] * 6)
    state.position.depots = [
        (*tiles, *[None] * (size - len(tiles)))
        for tiles, size in zip(state.position.depots, sizes, strict=True)
    ]
    return state
