"""The strip between the map and the players' panels that shows the challenges in play."""

from PIL import Image

from render.canvas.palette import INK, NIGHT, PAPER, SEPIA
from render.canvas.panels import CARD_EDGE, columns
from render.canvas.spacing import Rect
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, plate, put, row
from render.canvas.text import lettering
from render.iberia import names
from render.iberia.picture import patients, pieces
from render.iberia.picture.layout import MAP_HEIGHT, PANELS
from render.text.language import N_, Language
from rules.iberia.components import COLOURS, Colour
from rules.iberia.position import Position

ROOM = 80
STRIP = Rect(PANELS.x, MAP_HEIGHT + 36, PANELS.width, 72)
#: A plate this wide has room for its two parts side by side, in larger letters.
WIDE = 700

EFFECTS: dict[Colour, str] = {
    "blue": N_("Outbreaks go 2 routes out"),
    "red": N_("2+ cubes: 2 actions to treat"),
    "black": N_("A first infection is doubled"),
    "yellow": N_("Spreads from port to port"),
}


def with_challenges(board: Image.Image, position: Position, say: Language) -> Image.Image:
    """The board with the strip let in, so that it covers nothing. The base game has none."""
    count = len(position.diseases) + position.options.patients
    if not count:
        return board
    sheet = board.crop((0, 0, board.width, board.height + ROOM))
    sheet.paste(NIGHT, (0, MAP_HEIGHT, board.width, MAP_HEIGHT + ROOM))
    sheet.paste(board.crop((0, MAP_HEIGHT, board.width, board.height)), (0, MAP_HEIGHT + ROOM))
    spots = columns(STRIP, count)
    for colour, spot in zip(position.diseases, spots, strict=False):
        put(sheet, _disease(spot, colour, say), spot.centre)
    if position.options.patients:
        put(sheet, _patients(spots[-1], position, say), spots[-1].centre)
    return sheet


@cached_sprite
def _disease(spot: Rect, colour: Colour, say: Language) -> Sprite:
    name = lettering(say(names.HISTORICAL[colour]), 29, width=round(spot.width) - 64)
    return _plate(spot, [pieces.cube(colour, 34), name], [], say(EFFECTS[colour]))


def _patients(spot: Rect, position: Position, say: Language) -> Sprite:
    shaft, _ = patients.shaft([(0, 0), (26, 0)], "black", tied=False)
    arrow = row([shaft, patients.head("black", 0, tied=False)], -22)
    heading = [arrow, lettering(say("Next patients"), 29, width=round(spot.width) - arrow.width - 26)]
    unbuilt = [pieces.hospital(colour, 26) for colour in COLOURS if colour not in position.hospitals]
    held = say.plural("{count} token held back", "{count} tokens held back", position.tokens_held_back)
    return _plate(spot, heading, unbuilt, held if unbuilt else say("No token is held back"))


def _plate(spot: Rect, heading: list[Sprite], signs: list[Sprite], text: str) -> Sprite:
    width, height, title = round(spot.width), round(spot.height), row(heading, 6)
    sprite = plate(width, height, PAPER, 12, CARD_EDGE).copy()
    room = width - 20 - sum(sign.width + 2 for sign in signs)
    if width >= WIDE:
        words = lettering(text, 29, SEPIA, width=room - title.width - 24)
        put(sprite, row([title, row([*signs, words], 2)], 24), (width // 2, height // 2))
    else:
        put(sprite, title, (10, 21), "left")
        put(sprite, row([*signs, lettering(text, 24, INK, width=room)], 2), (11, 53), "left")
    return sprite
