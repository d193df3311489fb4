"""Draws the picture in layers, from the printed background up to the pieces."""

from collections.abc import Sequence
from threading import Lock

from render.burgundy.picture import sheet
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.depots import lay_depots
from render.burgundy.picture.estate import lay_estate
from render.burgundy.picture.heading import lay_heading
from render.burgundy.picture.layout import HEIGHT, HEIGHT_WITH_ROUTE
from render.burgundy.picture.news import gather
from render.burgundy.picture.players import lay_players
from render.burgundy.picture.route import lay_route
from render.burgundy.picture.scores import lay_scores
from render.burgundy.picture.sides import lay_sides
from render.canvas.collage import Collage
from render.canvas.seats import seats
from render.text.language import Language
from rules.burgundy.position import View
from rules.burgundy.scoring import standing
from rules.contract import Event

# Two first calls at once would each draw the background, and both take twice as long.
_PRINTING = Lock()


def draw_board(
    view: View, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> bytes:
    """The depots with the mover's estate, or at the end the scores with the winner's."""
    position = view.position
    seat = standing(position)[0] if position.stage == "over" else position.current
    return draw_estate(view, names, waiting, changes, seat, say)


def draw_estate(
    view: View,
    names: Sequence[str],
    waiting: Sequence[int],
    changes: Sequence[Event],
    seat: int,
    say: Language,
) -> bytes:
    """The depots with that seat's estate as a PNG, with `changes` marked. Any thread may call it.

    While estates are chosen, a seat's own view gives a picture for that seat alone: it shows their choice.
    """
    with _PRINTING:
        background = sheet.background()
    height = HEIGHT_WITH_ROUTE if view.position.options.trade_routes else HEIGHT
    return background.png(arrange(view, names, waiting, changes, seat, say), say, height)


def arrange(
    view: View,
    names: Sequence[str],
    waiting: Sequence[int],
    changes: Sequence[Event],
    seat: int,
    say: Language,
) -> Collage:
    position, collage = view.position, Collage()
    context = PictureContext(position, seats(names, say), waiting, gather(changes), seat, say)
    lay_heading(collage, context)
    if position.stage == "choosing":
        lay_sides(collage, context, view.start if seat == view.seat else None)
    else:
        (lay_scores if position.stage == "over" else lay_depots)(collage, context)
        lay_estate(collage, context)
    lay_players(collage, context)
    if position.options.trade_routes:
        lay_route(collage, context)
    return collage
