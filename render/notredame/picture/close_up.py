"""One seat's own borough and cards, large enough for a phone, without the rest of the city."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from render.canvas.background import Background
from render.canvas.collage import Collage
from render.canvas.palette import FRESH, INK, NIGHT, PAPER, WHITE, Rgb
from render.canvas.panels import lay_plate
from render.canvas.press import Press
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import plate, row
from render.canvas.text import lettering
from render.notredame.names import market_name
from render.notredame.picture import pieces
from render.notredame.picture.board import inks_of
from render.notredame.picture.borough import lay_borough
from render.notredame.picture.context import PictureContext, borough_colours
from render.notredame.picture.hand import lay_cards
from render.notredame.picture.heading import lay_banner, lay_calendar, lay_persons
from render.text.language import Language
from rules.contract import Event
from rules.notredame.position import View

WIDTH = 1100
BANNER = Rect.bounded(8, 8, 560, 140)
CALENDAR = Rect.bounded(566, 8, 1092, 140)
PERSONS = Rect.bounded(10, 148, 1090, 370)
BOROUGH = Rect.bounded(20, 390, 1080, 822)
PRESTIGE = Rect.bounded(10, 842, 230, 932)
CARRIAGE = Rect.bounded(240, 842, 430, 932)
CATHEDRAL = Rect.bounded(440, 842, 1090, 932)
CARDS = Rect.bounded(10, 944, 1090, 1270)


def draw_close_up(
    view: View, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> bytes:
    """As a PNG, for the view's seat alone. Any thread may call it."""
    _, _, _, bottom = edges(CARDS if view.hand or view.pack else CATHEDRAL)
    collage = arrange(view, names, waiting, changes, say)
    return _background(borough_colours(view.position)).png(collage, say, bottom + 10)


def arrange(
    view: View, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> Collage:
    assert view.seat is not None
    collage, context = Collage(), PictureContext.of(view.position, names, waiting, changes, say)
    lay_banner(collage, context, BANNER)
    lay_calendar(collage, context, CALENDAR)
    lay_persons(collage, context, PERSONS)
    lay_borough(collage, context, view.seat, BOROUGH, own=True)
    who, market = context.seats[view.seat], view.position.players[view.seat].carriage
    carriage = pieces.carriage(
        who.letter, who.colour, pieces.CARRIAGES[0], fresh=view.seat in context.news.origins
    )
    for spot, fill, signs in (
        (PRESTIGE, who.colour, [pieces.prestige(60, FRESH), lettering(str(view.secrets.total), 68, WHITE)]),
        (CARRIAGE, PAPER, [carriage, lettering(market_name(market), 52)]),
    ):
        collage.ground(plate(round(spot.width), round(spot.height), fill, 14, PAPER, 3), spot.centre)
        collage.mark(row(signs, 8), spot.centre)
    _cathedral(collage, context)
    if view.hand or view.pack:
        lay_cards(collage, context, view, view.seat, CARDS)
    return collage


def _cathedral(collage: Collage, context: PictureContext) -> None:
    """Everyone's cubes, since they share what it pays."""
    position, (left, _, right, _) = context.position, edges(CATHEDRAL)
    lay_plate(collage, CATHEDRAL, PAPER, 14)
    worth = lettering(str(position.box.cathedral[len(position.players)]), 48)
    sign = pieces.sign("notre_dame", 60, pieces.ROOFS["notre_dame"])
    collage.mark(
        row([sign, worth, pieces.prestige(38, pieces.ROOFS["bank"])], 2), (left + 8, CATHEDRAL.y), "left"
    )
    gifts = [
        row(
            [
                lettering(who.letter, 34, pieces.dark(who.colour)),
                pieces.cube(who.colour, 58, player.cathedral),
            ]
        )
        for who, player in zip(context.seats, position.players, strict=True)
        if player.cathedral
    ]
    cubes = row(gifts, 8) if gifts else lettering(context.say("no cubes here"), 36, INK, width=420)
    collage.mark(cubes, (right - 16, CATHEDRAL.y), "right")


@lru_cache(maxsize=8)
def _background(colours: tuple[Rgb, ...]) -> Background:
    ground = Image.new("RGB", (WIDTH, edges(CARDS)[3] + 10), NIGHT)
    return Background(ground, Press(ground, inks_of(colours)))
