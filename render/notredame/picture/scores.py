"""The end of the game: the totals where the persons were, and below the city where they came from."""

from collections.abc import Mapping, Sequence

from render.canvas.collage import Collage
from render.canvas.palette import DANGER, FRESH, INK, PAPER, PARCHMENT, SEPIA, WHITE
from render.canvas.panels import columns
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import icon, plate, row
from render.canvas.text import lettering
from render.notredame import names
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext
from render.notredame.picture.heading import card
from render.notredame.picture.layout import PERSONS
from rules.notredame.position import Source

NAME = 290


def lay_scores(collage: Collage, context: PictureContext, final: Sequence[Mapping[Source, int]]) -> None:
    ranks = context.position.ranks()
    order = sorted(range(len(final)), key=ranks.__getitem__)
    for seat, spot in zip(order, columns(PERSONS, len(order), 9), strict=True):
        left, top, right, bottom = edges(spot)
        who, won, width = context.seats[seat], ranks[seat] == 1, right - left
        collage.ground(card(width, bottom - top, who.colour, 64, fresh=won), spot.centre)
        collage.mark(lettering(who.name, 38, WHITE, width=width - 20), (spot.x, top + 34))
        total = lettering(str(sum(final[seat].values())), 84, width=width - 66)
        collage.mark(row([total, pieces.prestige(46, pieces.ROOFS["bank"])], 4), (spot.x, top + 116))
        place = lettering(context.say("Place {rank}", rank=ranks[seat]), 28, SEPIA, width=width - 66)
        collage.mark(row([icon("trophy", 36, INK), place], 6) if won else place, (spot.x, bottom - 34))
    _sources(collage, context, final, order)


def _sources(
    collage: Collage, context: PictureContext, final: Sequence[Mapping[Source, int]], order: list[int]
) -> None:
    foot = context.layout.foot
    left, top, right, bottom = edges(foot)
    collage.ground(plate(right - left, bottom - top, PAPER, 14), foot.centre)
    heads = columns(Rect.bounded(left + NAME, top, right - 10, top + 54), len(names.SOURCES), 6)
    for words, head in zip(names.SOURCES.values(), heads, strict=True):
        collage.mark(lettering(context.say(words), 25, SEPIA, width=round(head.width)), head.centre)
    pitch = (bottom - top - 60) // len(order)
    for line, seat in enumerate(order):
        who, y = context.seats[seat], top + 52 + pitch * (line + 0.5)
        fill = FRESH if context.position.ranks()[seat] == 1 else PARCHMENT
        collage.ground(plate(right - left - 16, pitch - 4, fill, 8), (foot.x, y))
        collage.mark(pawn(who.letter, who.colour, 42), (left + 36, y))
        collage.mark(lettering(who.name, 32, width=NAME - 66), (left + 60, y), "left")
        for source, head in zip(names.SOURCES, heads, strict=True):
            points = final[seat].get(source, 0)
            collage.mark(
                lettering(str(points).replace("-", "−"), 34, DANGER if points < 0 else INK), (head.x, y)
            )
