"""The day track."""

from collections.abc import Sequence
from statistics import fmean

from PIL import Image

from render.canvas.collage import Collage
from render.canvas.palette import DANGER, INK, PAPER, PARCHMENT, SEPIA, Rgb, mix
from render.canvas.seats import Seat
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, plate, put, row
from render.canvas.text import lettering
from render.eighty_days.picture import pieces
from render.eighty_days.picture.layout import TRACK
from render.eighty_days.picture.news import News
from render.eighty_days.picture.route import Placed
from render.text.language import Language
from rules.eighty_days.components import WAGER
from rules.eighty_days.position import Position

#: Across the sheet: day 0, the width of a day, and the space for everyone past day 80.
START, DAY, TOO_LATE = 150, 16.5, 1536
#: Down the sheet.
TOP = round(TRACK.y - TRACK.height / 2)
MARKERS, RAIL, NUMBERS = TOP + 34, TOP + 80, TOP + 105
MARKER = 58
SLEEPER = mix(PAPER, SEPIA, 0.4)


def _across(day: int) -> float:
    return START + DAY * day if day <= WAGER else TOO_LATE


def print_track(sheet: Image.Image, say: Language) -> None:
    put(sheet, plate(round(TRACK.width), round(TRACK.height), PAPER, 12), TRACK.centre)
    rail = Sketch(sheet.width, 20, scale=2)
    for day in range(WAGER + 1):
        paint = SEPIA if day % 10 == 0 else SLEEPER if day % 5 == 0 else PARCHMENT
        rail.box((_across(day) - 7, 1, _across(day) + 7, 19), paint, 3)
    put(sheet, rail.finish(), (0, RAIL), "left")
    for day in range(0, WAGER + 1, 10):
        put(sheet, lettering(str(day), 30, SEPIA), (_across(day), NUMBERS))
    put(sheet, plate(72, 18, DANGER, 3), (TOO_LATE, RAIL))
    put(sheet, lettering(f"{WAGER + 1}+", 26, DANGER), (TOO_LATE, NUMBERS))
    put(sheet, lettering(say("Days"), 34, SEPIA, width=100), (26, RAIL + 10), "left")


def fill_track(collage: Collage, position: Position, seats: Sequence[Seat], news: News) -> None:
    placed = markers(position, seats, news)
    for seat, (sprite, (x, _)) in placed.items():
        head, foot = round(x - (sprite.width - MARKER) / 2), round(_across(position.players[seat].days))
        collage.ground(_stem(head - foot, seats[seat].colour), ((head + foot) / 2, RAIL - 8))
    for sprite, at in placed.values():
        collage.ground(sprite, at)


def markers(position: Position, seats: Sequence[Seat], news: News) -> dict[int, Placed]:
    """By seat, each as near its day as its neighbours allow, with the days just spent beside it."""
    order = sorted(range(len(seats)), key=lambda seat: position.players[seat].days)
    sprites = [_marker(seats[seat].letter, seats[seat].colour, news.days[seat]) for seat in order]
    wanted = [_across(position.players[seat].days) - MARKER / 2 for seat in order]
    lefts = _spread(wanted, [sprite.width + 2 for sprite in sprites])
    return {
        seat: Placed(sprite, (left + sprite.width / 2, MARKERS))
        for seat, sprite, left in zip(order, sprites, lefts, strict=True)
    }


@cached_sprite
def _marker(letter: str, colour: Rgb, spent: int) -> Sprite:
    return row([pieces.marker(Seat("", letter, colour), MARKER), *[pieces.tag(spent, 32)] * bool(spent)])


def _spread(wanted: Sequence[float], widths: Sequence[int]) -> list[float]:
    """Left edges. Those that would overlap are joined into a run, which stands at their mean."""
    offsets = [sum(widths[:index]) for index in range(len(widths))]
    runs: list[list[float]] = []
    for left, offset in zip(wanted, offsets, strict=True):
        runs.append([left - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    lowest, highest = TRACK.x - TRACK.width / 2 + 6, TRACK.x + TRACK.width / 2 - 6 - sum(widths)
    shifts = [min(max(fmean(run), lowest), highest) for run in runs for _ in run]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]


@cached_sprite
def _stem(lean: int, colour: Rgb) -> Sprite:
    """From a marker down to its day."""
    sketch = Sketch(abs(lean) + 20, 40, scale=3)
    foot, head = (10, 10 + lean) if lean > 0 else (10 - lean, 10)
    sketch.line([(head, 2), (head, 9), (foot, 20)], colour, 4, rounded=True)
    sketch.box((foot - 8, 18, foot + 8, 38), INK, 4)
    sketch.box((foot - 7, 19, foot + 7, 37), colour, 3)
    return sketch.finish()
