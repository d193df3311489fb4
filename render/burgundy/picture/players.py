"""A panel for each player, in this round's order, or at the end by their places."""

from render.burgundy.picture import pieces
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.layout import PLAYERS
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import columns
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import icon, plate, row
from render.canvas.text import lettering
from rules.burgundy.scoring import score, standing

_BAND = 68


def pale(colour: Rgb) -> Rgb:
    return mix(colour, PAPER, 0.8)


def lay_players(collage: Collage, context: PictureContext) -> None:
    position = context.position
    order = standing(position) if position.stage == "over" else position.order
    for place, (seat, spot) in enumerate(zip(order, columns(PLAYERS, len(order), 8), strict=True)):
        _head(
            collage,
            context,
            seat,
            spot,
            lit=place == 0 if position.stage == "over" else seat in context.waiting,
        )
        _body(collage, context, seat, spot, place + 1)


@cached_part
def _panel(collage: Collage, spot: Rect, band: Rgb) -> None:
    width = round(spot.width)
    sprite = plate(width, round(spot.height), PAPER, 12).copy()
    sprite.paste(plate(width, _BAND + 14, band, 12).crop((0, 0, width, _BAND)))
    collage.ground(sprite, spot.centre)


def _head(collage: Collage, context: PictureContext, seat: int, spot: Rect, *, lit: bool) -> None:
    who, ink = context.seats[seat], WHITE if lit else INK
    left, top, right, _ = edges(spot)
    y = top + _BAND / 2
    _panel(collage, spot, who.colour if lit else pale(who.colour))
    collage.mark(pawn(who.letter, who.colour, 58), (left + 32, y + 1))
    total = lettering(str(score(context.position.players[seat])), 50, ink)
    star = pieces.points(34, WHITE if lit else pieces.POINTS)
    collage.mark(row([total, star], 2), (right - 10, y), "right")
    collage.mark(lettering(who.name, 38, ink, width=right - left - 210), (left + 60, y), "left")


def _body(collage: Collage, context: PictureContext, seat: int, spot: Rect, place: int) -> None:
    position, say, news = context.position, context.say, context.news.seats[seat]
    left, top, right, bottom = edges(spot)
    player, y = position.players[seat], (top + _BAND + bottom) / 2
    if position.stage == "playing":
        state = pieces.dice(player.rolled, player.dice, 70, context.seats[seat].colour)
    elif position.stage == "over":
        state = lettering(say("Place {rank}", rank=place), 36, SEPIA, width=150)
    else:
        state = icon("check" if player.has_chosen else "hourglass", 56, SEPIA)
    collage.mark(state, (left + 12, y), "left")
    workers = pieces.counter("workers", 44, player.workers, 104, fresh=news.workers)
    silver = pieces.counter("silver", 44, player.silver, 104, fresh=news.silver)
    collage.mark(workers, (right - 118, y), "right")
    collage.mark(silver, (right - 8, y), "right")
