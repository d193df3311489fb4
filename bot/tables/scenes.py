"""Makes the scene that a screen is drawn from, out of any position: a saved one, or one that is imagined."""

from typing import Any

from render.scene import Scene, TableInfo
from render.text.language import Language
from rules import GAMES


def scene_of(table: TableInfo, state: Any, viewer: int | None, say: Language) -> Scene[Any]:
    """The viewer's share of the state. It tells no story, and its controls carry no token."""
    game, playing = GAMES[table.game], table.status == "playing"
    waiting = tuple(game.waiting(state)) if playing else ()
    seat = viewer
    if viewer is None and len(waiting) == 1 and not table.occupants[waiting[0]].computer:
        seat = waiting[0]
    moves = game.moves(state, seat) if playing and seat is not None else []
    return Scene(
        table=table,
        say=say,
        viewer=viewer,
        view=game.view(state, viewer),
        waiting=waiting,
        seat=seat,
        moves=[move for move in moves if viewer is not None or not move.secret],
        outcome=game.result(state),
    )


def scene_of_view(table: TableInfo, view: Any, viewer: int | None, say: Language) -> Scene[Any]:
    """The same from a view alone, so it cannot hold anything that the viewer does not know."""
    return scene_of(table, GAMES[table.game].imagine(view, 0), viewer, say)
