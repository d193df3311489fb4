"""Who sits where: each seat's printable name, letter, colour and pawn."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from render.canvas.fonts import drawable
from render.canvas.palette import INK, WHITE, Rgb, mix, seat_colour
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import SHADOW, Paint, Sketch, Sprite, put
from render.canvas.text import lettering
from render.text.language import Language

#: Far more than any panel holds; it bounds the cost of fitting a name.
LONGEST_NAME = 64
#: Thai vowels that are written before their consonant, and Arabic's bare alef, which looks like a 1.
NO_INITIALS = "เแโใไ\u0627"


class Seat(NamedTuple):
    name: str
    letter: str
    colour: Rgb


def seats(names: Sequence[str], say: Language) -> list[Seat]:
    """A seat's letter is its initial, or its number where that would be shared or cannot be drawn."""
    printable = [_printable(name[:LONGEST_NAME]) for name in names]
    initials = [_initial(name) for name in printable]
    return [
        Seat(
            name or say("Player {number}", number=seat + 1),
            initial if initial and initials.count(initial) == 1 else str(seat + 1),
            seat_colour(seat),
        )
        for seat, (name, initial) in enumerate(zip(printable, initials, strict=True))
    ]


def _printable(name: str) -> str:
    """Empty if so many letters would be lost that the rest would name someone else."""
    kept = drawable(name)
    letters = sum(map(str.isalpha, unicodedata.normalize("NFC", name)))
    enough = any(map(str.isalnum, kept)) and 4 * sum(map(str.isalpha, kept)) >= 3 * letters
    return kept if enough else ""


def _initial(name: str) -> str:
    """Never a digit, which could be another seat's number. Accents are too small to tell pawns apart."""
    first = next((letter for letter in name if letter.isalpha() and letter not in NO_INITIALS), "")
    if "LATIN" in unicodedata.name(first or " "):
        first = unicodedata.normalize("NFD", first)[0]
    return drawable(first.upper()[:1])


@cached_sprite
def pawn(letter: str, colour: Rgb, height: int = 64) -> Sprite:
    """Its head is large, to carry the letter."""
    unit = height / 64
    sketch = Sketch(round(48 * unit), height)

    def figure(paint: Paint, grow: float, drop: float = 0) -> None:
        body = [(28, 32), (29.5, 43), (33, 49), (38, 53), (38, 55)]
        body += [(48 - x, y) for x, y in reversed(body)]
        sketch.polygon([(x * unit, (y + drop) * unit) for x, y in body], paint, (grow + 1.5) * unit)
        sketch.disc((24 * unit, (21.5 + drop) * unit), (17 + grow) * unit, paint)

    figure(SHADOW, 4, drop=3)
    figure(mix(colour, INK, 0.7), 4.2)
    figure(WHITE, 3)
    figure(mix(colour, INK, 0.25), 0)
    sketch.disc((24 * unit, 21.5 * unit), 17 * unit, colour)
    sprite = sketch.finish()
    size = round((26 if letter.isascii() else 22) * unit)
    put(sprite, lettering(letter, size, WHITE, width=round(31 * unit)), (24 * unit, 21.5 * unit))
    return sprite
