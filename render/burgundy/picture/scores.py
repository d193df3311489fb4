"""The end of the game: where each player's points came from, in place of the depots."""

from render.burgundy import names
from render.burgundy.picture import pieces, tiles
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.layout import DEPOTS
from render.burgundy.picture.sheet import cover
from render.canvas.collage import Collage
from render.canvas.palette import FRESH, INK, PARCHMENT
from render.canvas.panels import columns
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import Sprite, plate
from render.canvas.text import lettering
from render.text.language import N_
from rules.burgundy.components import Tile
from rules.burgundy.scoring import standing, tally

#: In the order of a `Tally`.
SOURCES = (N_("During play"), N_("Unsold goods"), N_("Silver"), N_("Workers"), names.KINDS["knowledge"])
_LINE = 132


def _signs(size: int) -> list[Sprite]:
    knowledge = tiles.tile(Tile("knowledge"), size)
    return [
        pieces.points(size),
        plate(size - 8, size - 8, pieces.GOODS[6], 5, tiles.dark(pieces.GOODS[6])),
        pieces.silver(size),
        pieces.worker(size),
        knowledge,
    ]


def lay_scores(collage: Collage, context: PictureContext) -> None:
    position, say = context.position, context.say
    left, top, right, bottom = edges(DEPOTS)
    cover(collage, DEPOTS)
    collage.mark(lettering(say("Final scores"), 56, width=right - left - 40), (DEPOTS.x, top + 62))
    lines = [top + 316 + _LINE * line for line in range(len(SOURCES) + 1)]
    for y in lines[::2]:
        collage.ground(plate(right - left - 16, _LINE, PARCHMENT, 10), (DEPOTS.x, y))
    for words, sign, y in zip(SOURCES, _signs(52), lines, strict=False):
        collage.mark(sign, (left + 46, y))
        collage.mark(paragraph(say(words), 32, (164, _LINE - 10)), (left + 80, y), "left")
    collage.mark(lettering(say("Total"), 46, width=210), (left + 22, lines[-1]), "left")
    ranked = standing(position)
    spots = columns(Rect.bounded(left + 248, top + 130, right - 8, bottom - 12), len(ranked), 2)
    for seat, spot in zip(ranked, spots, strict=True):
        who, points, room = context.seats[seat], tally(position.players[seat]), round(spot.width)
        if seat == ranked[0]:
            collage.ground(plate(room, round(spot.height), FRESH, 12, INK), spot.centre)
        collage.mark(pawn(who.letter, who.colour, 96), (spot.x, top + 192))
        for figure, size, y in zip((*points, sum(points)), (*[48] * len(points), 62), lines, strict=True):
            collage.mark(lettering(str(figure), size, width=room - 8), (spot.x, y))
