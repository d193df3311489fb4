"""The strip between the map and the players' panels that shows the challenges in play."""

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import INK, PAPER, SEPIA
from render.canvas.panels import CARD_EDGE, columns
from render.canvas.spacing import Rect
from render.canvas.sprites import Sprite, plate, put, row
from render.canvas.text import lettering
from render.iberia import names
from render.iberia.picture import patients, pieces
from render.iberia.picture.layout import MAP_HEIGHT, PANELS, STRIP_HEIGHT
from render.text.language import N_, Language
from rules.iberia.components import COLOURS, Colour
from rules.iberia.position import Position

STRIP = Rect(PANELS.x, MAP_HEIGHT + 36, PANELS.width, 72)
#: A plate this wide has room for its two parts side by side, in larger letters.
WIDE = 700

EFFECTS: dict[Colour, str] = {
    "blue": N_("Outbreaks go 2 routes out"),
    "red": N_("2+ cubes: 2 actions to treat"),
    "black": N_("A first infection is doubled"),
    "yellow": N_("Spreads from port to port"),
}


def draw_challenges(collage: Collage, position: Position, say: Language) -> int:
    """Returns the height that the strip takes. The base game has none."""
    count = len(position.diseases) + position.options.patients
    if not count:
        return 0
    spots = columns(STRIP, count)
    for colour, spot in zip(position.diseases, spots, strict=False):
        _disease(collage, spot, colour, say)
    if position.options.patients:
        unbuilt = tuple(colour for colour in COLOURS if colour not in position.hospitals)
        _patients(collage, spots[-1], unbuilt, position.tokens_held_back, say)
    return STRIP_HEIGHT


@cached_part
def _disease(collage: Collage, spot: Rect, colour: Colour, say: Language) -> None:
    name = lettering(say(names.HISTORICAL[colour]), 29, width=round(spot.width) - 64)
    collage.ground(_plate(spot, [pieces.cube(colour, 34), name], [], say(EFFECTS[colour])), spot.centre)


@cached_part
def _patients(collage: Collage, spot: Rect, unbuilt: tuple[Colour, ...], tokens: int, say: Language) -> None:
    shaft, _ = patients.shaft([(0, 0), (26, 0)], "black", tied=False)
    arrow = row([shaft, patients.head("black", 0, tied=False)], -22)
    heading = [arrow, lettering(say("Next patients"), 29, width=round(spot.width) - arrow.width - 26)]
    signs = [pieces.hospital(colour, 26) for colour in unbuilt]
    held = say.plural("{count} token held back", "{count} tokens held back", tokens)
    collage.ground(
        _plate(spot, heading, signs, held if unbuilt else say("No token is held back")), spot.centre
    )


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
