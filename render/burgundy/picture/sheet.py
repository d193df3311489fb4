"""What is printed on every picture: the frames, the empty depots, the countryside and the key."""

from functools import cache
from itertools import product

from PIL import Image

from render.burgundy import names
from render.burgundy.picture import depots, layout, pieces, players, tiles
from render.burgundy.picture.layout import DOMAIN, KEY, LAND, PITCH, TABLE, WIDTH, space_at
from render.canvas.background import Background
from render.canvas.collage import Collage
from render.canvas.palette import (
    DANGER,
    FRESH,
    GOLD,
    GOOD,
    INK,
    NIGHT,
    PAPER,
    PARCHMENT,
    SEATS,
    SEPIA,
    WHITE,
    Rgb,
    mix,
)
from render.canvas.panels import cartouche, columns, lay_plate
from render.canvas.press import Press
from render.canvas.sea_map import border
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import Sketch, plate, put, row
from render.canvas.text import lettering
from render.text.language import Language
from rules.burgundy.components import BLACK_DEPOT, BUILDINGS, FACES, KINDS
from rules.burgundy.estates import SPACES

MEADOW: Rgb = (226, 226, 184)
FOLIAGE: Rgb = (184, 196, 140)
WINE: Rgb = (104, 30, 52)
_TITLE = Rect.bounded(706, 1066, 892, 1142)


@cache
def background() -> Background:
    ground = Image.new("RGB", (WIDTH, layout.HEIGHT_WITH_ROUTE), NIGHT)
    table = Sketch(WIDTH, round(TABLE.height), WINE, scale=1)
    border(table, WIDTH, round(TABLE.height), 18)
    ground.paste(table.finish(), edges(TABLE)[:2])
    for spot in (layout.CALENDAR, layout.TRACK, layout.BONUSES):
        put(ground, cartouche(spot), spot.centre)
    for spot in (DOMAIN, KEY, layout.ROUTE):
        _fill(ground, spot, PAPER)
    _fill(ground, layout.depot_spot(BLACK_DEPOT), depots.BLACK, GOLD)
    for spot in map(layout.depot_spot, FACES):
        _fill(ground, spot, PAPER)
        post = plate(depots.POST + 14, round(spot.height), depots.TIMBER, 12)
        put(ground, post.crop((0, 0, depots.POST, post.height)), (edges(spot)[0], spot.y), "left")
    _countryside(ground)
    return Background(ground, Press(ground, _inks()), _title_and_key)


def cover(collage: Collage, spot: Rect) -> None:
    """Blank paper to lay over what is printed."""
    lay_plate(collage, spot, PAPER, 12)


def _fill(ground: Image.Image, spot: Rect, colour: Rgb, edge: Rgb | None = None) -> None:
    put(ground, plate(round(spot.width), round(spot.height), colour, 12, edge), spot.centre)


def _countryside(ground: Image.Image) -> None:
    """Trees and vines about the estate, too faint to be taken for pieces."""
    ground.paste(MEADOW, edges(LAND))
    left, top, right, bottom = edges(LAND)
    spaces = [Rect.circle(space_at(space), PITCH * 0.6) for space in SPACES]
    for (line, y), x in product(enumerate(range(top + 164, bottom - 90, 40)), range(left, right, 44)):
        plant = Rect.circle((x + 22 * (line % 2), y), 19)
        if LAND.holds(plant) and all(plant.gap(space) > 0 for space in spaces):
            put(ground, tiles.sign("tree" if y < LAND.y else "grapes", 36, FOLIAGE), plant.centre)
    for paint, grow in ((FOLIAGE, 18), (PAPER, 8)):
        for space in spaces:
            put(ground, tiles.hexagon(PITCH + grow, (paint, 0)), space.centre)


def _inks() -> list[Rgb]:
    inks = [INK, SEPIA, PAPER, PARCHMENT, WHITE, NIGHT, GOLD, FRESH, DANGER, GOOD, MEADOW, FOLIAGE, WINE]
    inks += [pieces.FAINT, pieces.SILVER, pieces.POINTS, depots.BLACK_SPACE, *tiles.VARIANT_COLOURS.values()]
    for colour in SEATS[:4]:
        inks += [colour, players.pale(colour), mix(colour, INK, 0.25)]
    for kind in KINDS:
        colour = tiles.KIND_COLOURS[kind]
        inks += [colour, tiles.dark(colour), tiles.light(colour), tiles.tint(kind), *tiles.faded(kind)]
    return [*inks, *pieces.GOODS.values(), *map(tiles.light, pieces.GOODS.values())]


def _title_and_key(sheet: Image.Image, say: Language) -> None:
    put(sheet, cartouche(_TITLE, NIGHT), _TITLE.centre)
    put(sheet, lettering(say("Burgundy").upper(), 30, PAPER, width=160, face="serif"), _TITLE.centre)
    right, bottom = edges(LAND)[2:]
    key = Rect.bounded(right - 192, bottom - 84, right - 8, bottom - 8)
    put(sheet, cartouche(key), key.centre)
    entries = ((tiles.hexagon(24, (INK, 0), (WHITE, 3)), say("open space")), (pieces.spark(26), say("new")))
    for line, (sign, words) in enumerate(entries):
        y = key.y - 15 + 30 * line
        put(sheet, sign, (right - 166, y))
        put(sheet, lettering(words, 22, SEPIA, width=130), (right - 149, y), "left")
    for building, spot in zip(
        BUILDINGS, columns(KEY._replace(width=KEY.width - 12), len(BUILDINGS), 2), strict=True
    ):
        sign = tiles.sign(building, 36, tiles.VARIANT_COLOURS[building])
        put(
            sheet,
            row([sign, lettering(say(names.BUILDINGS[building]), 25, width=round(spot.width) - 42)], 3),
            spot.centre,
        )
