"""The parts that every board has: the banner that says whose turn it is, and a panel for each player."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, GOLD, INK, NIGHT, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Box, Rect, edges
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


@cached_part
def lay_cartouche(collage: Collage, spot: Rect, fill: Rgb = PAPER, rule: Rgb = GOLD) -> None:
    collage.ground(cartouche(spot, fill, rule), spot.centre)


@cached_part
def lay_plate(
    collage: Collage, spot: Rect, fill: Rgb, corner: int, edge: Rgb | None = None, rim: int = 2
) -> None:
    """For a plate that is too large to be a cached sprite."""
    collage.ground(plate(round(spot.width), round(spot.height), fill, corner, edge, rim), spot.centre)


def lay_banner(
    collage: Collage,
    spot: Rect,
    emblem: Seat | str,
    colour: Rgb,
    headline: str,
    detail: str,
    pips: tuple[int, int] = (0, 0),
) -> None:
    """`emblem` is a seat, for its pawn, or an icon's name. `pips` is how many are lit, of how many."""
    lay_cartouche(collage, spot, colour, mix(colour, WHITE, 0.55))
    left, top, right, bottom = edges(spot)
    middle = (top + bottom) // 2
    picture = icon(emblem, 76, WHITE) if isinstance(emblem, str) else pawn(emblem.letter, emblem.colour, 96)
    collage.ground(picture, (left + 58, middle + 1))
    left, right = left + 106, right - 20
    collage.ground(lettering(headline, 52, WHITE, width=right - left), (left, middle - 21), "left")
    if pips[1]:
        lamps = _pips(*pips)
        collage.ground(lamps, (left + 2, middle + 31), "left")
        left += lamps.width + 10
    collage.ground(lettering(detail, 32, WHITE, width=right - left), (left, middle + 31), "left")


@cached_sprite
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


def lay_panel(
    collage: Collage, spot: Rect, seat: Seat, subtitle: str, chips: Sequence[Chip], *, waited_on: bool
) -> None:
    """The panel of a seat that the game waits on is lit in its colour and has an hourglass."""
    left, top, right, bottom = edges(spot)
    _blank_panel(collage, spot, seat.colour if waited_on else mix(seat.colour, PAPER, 0.8))
    collage.ground(pawn(seat.letter, seat.colour, 60), (left + 33, top + HEADER // 2 + 2))
    room, ink = right - left - 72, WHITE if waited_on else INK
    name = lettering(seat.name, 31, ink, width=room - 36 * waited_on)
    collage.ground(name, (left + 62, top + (23 if subtitle else HEADER // 2)), "left")
    collage.ground(lettering(subtitle, 26, ink, width=room), (left + 62, top + 53), "left")
    if waited_on:
        collage.ground(icon("hourglass", 34, WHITE), (right - 25, top + 26))
    lay_chips(collage, chips, (left + 8, top + HEADER + 8, right - 8, bottom - 6))


@cached_part
def _blank_panel(collage: Collage, spot: Rect, band: Rgb) -> None:
    width = round(spot.width)
    sprite = plate(width, round(spot.height), PAPER, 12).copy()
    sprite.paste(plate(width, 2 * HEADER, band, 12).crop((0, 0, width, HEADER)))
    collage.ground(sprite, spot.centre)


def lay_chips(collage: Collage, chips: Sequence[Chip], tray: Box) -> None:
    """Every chip, in order, as large as will fit; long names are cut before short ones grow too small."""
    left, top, right, bottom = tray
    width, height = right - left, bottom - top
    tries = [(size, width) for size in range(37, 18, -2)]
    tries += [(size, (width + 4) // across - 4) for across in (2, 3, 4) for size in (19, 17)]
    for size, widest in tries:
        pitch = size + 10
        widths = [min(text_width(chip.text, size) + size + 15, widest) for chip in chips]
        places = _wrapped(widths, width)
        if not places or (places[-1][1] + 1) * pitch <= height + 3:
            break
    for chip, wide, (x, line) in zip(chips, widths, places, strict=True):
        sprite = _chip(chip, size, wide)
        collage.ground(sprite, (left + x, top + line * pitch + sprite.height / 2), "left")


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
