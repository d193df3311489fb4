"""Draws the picture in layers, from the printed background up to the pieces."""

from collections.abc import Sequence
from functools import lru_cache, partial
from threading import Lock

from PIL import Image

from render.canvas import palette
from render.canvas.background import Background
from render.canvas.collage import Collage
from render.canvas.palette import DANGER, INK, NIGHT, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import CARD_EDGE, cartouche
from render.canvas.press import Press
from render.canvas.spacing import edges
from render.canvas.sprites import Sketch, put
from render.canvas.text import lettering
from render.notredame.picture import cathedral, pieces
from render.notredame.picture.borough import faded, lay_borough
from render.notredame.picture.context import PictureContext, borough_colours
from render.notredame.picture.hand import EMPTY, lay_hand
from render.notredame.picture.harbour import FLOODED
from render.notredame.picture.heading import lay_banner, lay_calendar, lay_persons
from render.notredame.picture.layout import BANNER, CALENDAR, FOOT, LAYOUTS, PERSONS, Layout
from render.notredame.picture.markets import lay_markets
from render.notredame.picture.scores import lay_scores
from render.notredame.picture.streets import Streets, network
from render.notredame.picture.terrain import KERB, WATER, crossroads, land_of, roof_of, terrain, wall_of
from render.text.language import Language
from rules.contract import Event
from rules.notredame.components import SECTORS
from rules.notredame.position import View

# Two first calls at once would each draw the background, and both take twice as long.
_PRINTING = Lock()


def draw_board(
    view: View, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> bytes:
    """The board as a PNG, with `changes` marked. `names` are by seat. Any thread may call it.

    A seat's view gives a picture for that seat alone: it shows their cards and prestige.
    """
    position = view.position
    layout = LAYOUTS[len(position.players)]
    with _PRINTING:
        background = _background(layout, borough_colours(position), position.box.streets)
    has_foot = view.seat is not None or position.final
    height = layout.height + (FOOT if has_foot else 0)
    return background.png(arrange(view, names, waiting, changes, say), say, height)


def arrange(
    view: View, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> Collage:
    position, collage = view.position, Collage()
    context = PictureContext.of(position, names, waiting, changes, say)
    lay_banner(collage, context, BANNER)
    lay_calendar(collage, context, CALENDAR)
    cathedral.lay_cathedral(collage, context)
    lay_markets(collage, context)
    for seat, panel in enumerate(context.layout.panels):
        lay_borough(collage, context, seat, panel, own=seat == view.seat)
    if position.final:
        lay_scores(collage, context, position.final)
        return collage
    lay_persons(collage, context, PERSONS)
    if view.seat is not None:
        lay_hand(collage, context, view, view.seat)
    return collage


@lru_cache(maxsize=8)
def _background(layout: Layout, colours: tuple[Rgb, ...], streets: Streets) -> Background:
    ground = terrain(layout, colours, network(layout, streets))
    return Background(ground, Press(ground, inks_of(colours)), partial(_title_and_key, layout))


def inks_of(colours: tuple[Rgb, ...]) -> list[Rgb]:
    inks = [INK, SEPIA, PAPER, WHITE, NIGHT, *colours, palette.GOLD, palette.FRESH, DANGER, palette.GOOD]
    inks += [*pieces.ROOFS.values(), pieces.COIN, pieces.ALARM, CARD_EDGE, KERB, FLOODED, EMPTY, *WATER]
    inks += [cathedral.STONE, cathedral.SHADE, palette.PARCHMENT, *(faded(pieces.ROOFS[s]) for s in SECTORS)]
    for colour in colours:
        inks += [pieces.dark(colour), mix(colour, PAPER, 0.6), mix(colour, INK, 0.25)]
        inks += [mix(colour, WHITE, 0.5), land_of(colour), wall_of(colour), roof_of(colour)]
    return inks


def _title_and_key(layout: Layout, sheet: Image.Image, say: Language) -> None:
    title, key = layout.title, layout.key
    put(sheet, cartouche(title, NIGHT), title.centre)
    size, room = round(title.width / 7.4), round(title.width) - 32
    put(sheet, lettering(say("Notre Dame").upper(), size, PAPER, width=room, face="serif"), title.centre)
    put(sheet, cartouche(key), key.centre)
    junction = Sketch(26, 26)
    crossroads(junction, (13, 13), 13)
    entries = (
        (junction.finish(), say("crossroads, no step")),
        (pieces.disc(26, WHITE, DANGER, 4), say("rat after the plague")),
        (pieces.badge("bell", 26, pieces.COIN, INK), say("start player")),
        (pieces.tag(), say("new")),
    )
    left, pitch = edges(key)[0], (key.height - 22) / len(entries)
    for line, (sign, words) in enumerate(entries):
        y = key.y + pitch * (line - (len(entries) - 1) / 2)
        put(sheet, sign, (left + 29, y))
        put(
            sheet,
            lettering(words, round(pitch * 0.66), SEPIA, width=round(key.width) - 62),
            (left + 48, y),
            "left",
        )
