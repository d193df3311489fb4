"""The parts that every board has: the banner that says whose turn it is, and a panel for each player."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.canvas.palette import FRESH, GOLD, INK, NIGHT, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Rect
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, icon, plate, put, row
from render.canvas.text import lettering, text_width

HEADER = 70
CARD_EDGE = mix(PAPER, SEPIA, 0.4)


class Chip(NamedTuple):
    """A card or a possession. `sign(kind, size)` draws the sign before its name."""

    text: str
    kind: str
    sign: Callable[[str, int], Sprite]
    fresh: bool = False


def cartouche(spot: Rect, fill: Rgb = PAPER, rule: Rgb = GOLD) -> Sprite:
    """A framed plate that fills the spot."""
    width, height = round(spot.width), round(spot.height)
    sprite = plate(width, height, fill, 12, NIGHT, 3).copy()
    put(sprite, plate(width - 12, height - 12, fill, 7, rule, 2), (width // 2, height // 2))
    return sprite


# Banners and panels are large and soon out of date, so they would only crowd the sprite cache.
@lru_cache(maxsize=4)
def banner(
    spot: Rect, emblem: Seat | str, colour: Rgb, headline: str, detail: str, pips: tuple[int, int] = (0, 0)
) -> Sprite:
    """`emblem` is a seat, for its pawn, or an icon's name. `pips` is how many are lit, of how many."""
    sprite = cartouche(spot, colour, mix(colour, WHITE, 0.55))
    middle = sprite.height // 2
    picture = icon(emblem, 76, WHITE) if isinstance(emblem, str) else pawn(emblem.letter, emblem.colour, 96)
    put(sprite, picture, (58, middle + 1))
    left, room = 106, sprite.width - 126
    put(sprite, lettering(headline, 52, WHITE, width=room), (left, middle - 21), "left")
    if pips[1]:
        lamps = _pips(*pips)
        put(sprite, lamps, (left + 2, middle + 31), "left")
        left, room = left + lamps.width + 10, room - lamps.width - 10
    put(sprite, lettering(detail, 32, WHITE, width=room), (left, middle + 31), "left")
    return sprite


def _pips(lit: int, count: int) -> Sprite:
    pitch = min(30, 180 // count)
    sketch = Sketch(pitch * count, 28)
    for index in range(count):
        sketch.ring((pitch * (index + 0.5), 14), pitch * 0.42, WHITE, pitch if index < lit else 2.5)
    return sketch.finish()


def columns(area: Rect, count: int, gap: int = 10) -> list[Rect]:
    width = (area.width - gap * (count - 1)) // count
    first = area.x - (width + gap) * (count - 1) / 2
    return [Rect(first + (width + gap) * index, area.y, width, area.height) for index in range(count)]


@lru_cache(maxsize=12)
def player_panel(
    spot: Rect, seat: Seat, subtitle: str, chips: tuple[Chip, ...], *, waited_on: bool
) -> Sprite:
    """The panel of a seat that the game waits on is lit in its colour and has an hourglass."""
    width, height = round(spot.width), round(spot.height)
    sprite = plate(width, height, PAPER, 12).copy()
    band = seat.colour if waited_on else mix(seat.colour, PAPER, 0.8)
    sprite.paste(plate(width, 2 * HEADER, band, 12).crop((0, 0, width, HEADER)))
    put(sprite, pawn(seat.letter, seat.colour, 60), (33, HEADER // 2 + 2))
    room = width - 72
    name = lettering(seat.name, 31, WHITE if waited_on else INK, width=room - 36 * waited_on)
    put(sprite, name, (62, 23 if subtitle else HEADER // 2), "left")
    put(sprite, lettering(subtitle, 26, WHITE if waited_on else INK, width=room), (62, 53), "left")
    if waited_on:
        put(sprite, icon("hourglass", 34, WHITE), (width - 25, 26))
    sprite.alpha_composite(chip_tray(chips, width - 16, height - HEADER - 14), (8, HEADER + 8))
    return sprite


def chip_tray(chips: Sequence[Chip], width: int, height: int) -> Sprite:
    """Every chip, in order, as large as will fit; long names are cut before short ones grow too small."""
    tries = [(size, width) for size in range(37, 18, -2)]
    tries += [(size, (width + 4) // across - 4) for across in (2, 3, 4) for size in (19, 17)]
    for size, widest in tries:
        pitch = size + 10
        widths = [min(text_width(chip.text, size) + size + 15, widest) for chip in chips]
        places = _wrapped(widths, width)
        if not places or (places[-1][1] + 1) * pitch <= height + 3:
            break
    tray = Image.new("RGBA", (width, height))
    for chip, wide, (x, line) in zip(chips, widths, places, strict=True):
        tray.alpha_composite(_chip(chip, size, wide), (x, line * pitch))
    return tray


def _wrapped(widths: Sequence[int], room: int) -> list[tuple[int, int]]:
    places, x, line = [], 0, 0
    for width in widths:
        if x + width > room:
            x, line = 0, line + 1
        places.append((x, line))
        x += width + 4
    return places


@cached_sprite
def _chip(chip: Chip, size: int, width: int) -> Sprite:
    height = size + 7
    face = (
        plate(width, height, FRESH, 6, INK, 2) if chip.fresh else plate(width, height, WHITE, 6, CARD_EDGE, 1)
    )
    sprite = face.copy()
    words = row([chip.sign(chip.kind, size), lettering(chip.text, size, width=width - size - 13)], 3)
    put(sprite, words, (5, height // 2), "left")
    return sprite
