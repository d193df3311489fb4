"""Scenes made straight from a state, with no table behind them."""

from render import PRESENTERS
from render.scene import Occupant, Scene, TableInfo
from render.text.language import language

NAMES = ("Ana", "Ben", "Cho", "Dee", "Eli", "Fay")


def scene_of(game, state, viewer, events=(), *, names=NAMES, plan="", say=None):
    view = game.view(state, viewer)
    seats = PRESENTERS[game.key].seats(view)
    waiting = tuple(game.waiting(state))
    seat = waiting[0] if viewer is None and len(waiting) == 1 else viewer
    moves = [] if seat is None else game.moves(state, seat)
    occupants = tuple(Occupant(names[n], 10**18 + n, plan) for n in range(seats))
    status = "playing" if waiting else "finished"
    table = TableInfo(
        1, game.key, status, occupants, {}, 10**18, "Game Night", "games", "https://discord.com/x"
    )
    seen = [event for event in events if event.seen_by(viewer)]
    return Scene(
        table=table,
        say=say or language("en"),
        viewer=viewer,
        view=view,
        waiting=waiting,
        seat=seat,
        moves=[move for move in moves if viewer is not None or not move.secret],
        recap=seen,
        latest=seen,
        outcome=game.result(state),
        token="a" * 10,
        undo_token="b" * 10,
    )
