"""The advanced set-up: the two sides of a player's board, in place of the depots and the estate."""

from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.depots import lay_goods
from render.burgundy.picture.estate import lay_owner, lay_space, lay_tile
from render.burgundy.picture.layout import DEPOTS, DOMAIN, OWNER, space_at
from render.burgundy.picture.sheet import cover
from render.burgundy.spaces import space_name
from render.canvas.collage import Collage
from render.canvas.palette import FRESH, INK, SEPIA
from render.canvas.panels import columns
from render.canvas.prose import paragraph
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import plate
from render.canvas.text import lettering
from rules.burgundy.components import CASTLE
from rules.burgundy.estates import SPACES, estate
from rules.burgundy.position import Start

_PITCH = 108


def lay_sides(collage: Collage, context: PictureContext, start: Start | None) -> None:
    """`start` is the owner's secret choice, for their own picture."""
    player, say = context.player, context.say
    (left, top, _, bottom), right = edges(DEPOTS), edges(DOMAIN)[2]
    cover(collage, Rect.bounded(left, top, right, bottom))
    lay_owner(collage, context, Rect.bounded(left, top, right, edges(OWNER)[3]), "")
    halves = columns(Rect.bounded(left + 8, top + 74, right - 8, bottom - 170), len(player.sides), 8)
    for side, half in zip(player.sides, halves, strict=True):
        chosen = start.space if start and start.estate == side else None
        printed = estate(context.position.edition, side)
        if chosen is not None:
            collage.ground(plate(360, 76, FRESH, 12, INK), (half.x, top + 126))
        collage.mark(lettering(say("Estate {number}", number=side), 52, INK, width=340), (half.x, top + 126))
        for space in SPACES:
            x, y = space_at(space, (half.x, half.y + 44), _PITCH)
            if space == chosen:
                lay_tile(collage, CASTLE, _PITCH - 2, (x, y), fresh=True)
            else:
                lay_space(collage, printed, space, (x, y), _PITCH, named=printed.kinds[space] == "castle")
    words = say("The first castle goes on a castle space of either side.")
    if start:
        words = say(
            "Your choice: estate {number}, with the castle on {space}.",
            number=start.estate,
            space=space_name(start.space),
        )
    collage.mark(paragraph(words, 44, (1100, 130)), (left + 24, bottom - 84), "left")
    collage.mark(lettering(say("Goods"), 28, SEPIA, width=300), (right - 342, bottom - 145), "left")
    lay_goods(collage, player.goods, Rect.bounded(right - 344, bottom - 124, right - 10, bottom - 10))
