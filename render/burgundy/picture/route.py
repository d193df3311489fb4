"""A player's trade route: each space's goods colour and bonus, and the goods that cover them."""

from render.burgundy.picture import pieces, tiles
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.layout import ROUTE
from render.canvas.collage import Collage
from render.canvas.palette import FRESH, GOOD, INK, PARCHMENT, SEPIA, WHITE
from render.canvas.panels import columns
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import Sprite, icon, plate, row
from render.canvas.text import fit, lettering
from rules.burgundy.components import CASTLE, Bonus, Tile

#: A space at least this wide has its colour beside its bonus, and a narrower one above it.
_WIDE = 160


def _tile(bonus: Bonus) -> Tile:
    return CASTLE if bonus == "castle" else Tile("building", bonus)


def lay_route(collage: Collage, context: PictureContext) -> None:
    player, who, say = context.player, context.owner, context.say
    left, top, right, bottom = edges(ROUTE)
    title = lettering(say("{name}’s trade route", name=fit(who.name, 30, 300)[0]), 30, width=640)
    collage.mark(row([pawn(who.letter, who.colour, 38), title], 4), (left + 12, top + 22), "left")
    if context.position.stand_in_cards:
        note = lettering(say("Some route cards are stand-ins"), 28, SEPIA, width=800)
        collage.mark(note, (right - 16, top + 22), "right")
    sold = len(player.sold)
    new = range(sold - context.news.seats[context.shown].sold, sold)
    spots = columns(Rect.bounded(left + 8, top + 43, right - 8, bottom - 5), len(player.route), 5)
    for index, (space, spot) in enumerate(zip(player.route, spots, strict=True)):
        size = round(spot.width), round(spot.height)
        if index < sold:
            collage.ground(
                plate(*size, FRESH, 10, INK) if index in new else plate(*size, PARCHMENT, 10), spot.centre
            )
            hit = player.sold[index] == space.colour
            outcome = icon("check", 40, GOOD) if hit else lettering("–", 40, SEPIA)
            collage.mark(row([pieces.good(player.sold[index], 44), outcome], 4), spot.centre)
            continue
        edge, rim = (who.colour, 4) if index == sold else (pieces.FAINT, 2)
        collage.ground(plate(*size, WHITE, 10, edge, rim), spot.centre)
        if spot.width >= _WIDE:
            pair = [pieces.good(space.colour, 62), tiles.tile(_tile(space.bonus), 80)]
            collage.mark(row(pair, 6), spot.centre)
        else:
            collage.mark(pieces.good(space.colour, 48), (spot.x, spot.y - 26))
            collage.mark(_sign(space.bonus), (spot.x, spot.y + 25))


def _sign(bonus: Bonus) -> Sprite:
    return tiles.sign(bonus, 52, tiles.VARIANT_COLOURS.get(bonus, tiles.KIND_COLOURS["castle"]))
