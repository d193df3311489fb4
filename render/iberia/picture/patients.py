"""The arrows that show where patients will move next, and the trails of those who have."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, islice, takewhile
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

from render.canvas.palette import INK, WHITE, Rgb
from render.canvas.spacing import Point, Rect, between
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, plate, put, row
from render.canvas.text import lettering
from render.iberia.picture import pieces
from render.iberia.picture.layout import nearest_city, place_of
from rules.iberia.components import Colour
from rules.iberia.moves import MovePatient

SHAFT = 7
HEAD = 17
STEP = 5
HEADS_TRIED = 24
#: How far an arc's bend may lie from the straight line, on either side.
BOWS = (30, 50, 70, 95, 120, 150)


class Arrow(NamedTuple):
    colour: Colour
    tied: bool
    #: The stretches of the shaft that touch nothing.
    runs: list[list[Point]]
    head: Rect
    bearing: int


@lru_cache(maxsize=512)
def arc(start: Point, end: Point, bow: float, step: float = STEP) -> list[Point]:
    length, (x, y) = dist(start, end), between(start, end, 0.5)
    bend = x + (end[1] - start[1]) * bow / length, y - (end[0] - start[0]) * bow / length
    steps = round((length + abs(bow) / 2) / step)
    shares = (index / steps for index in range(steps + 1))
    return [between(between(start, bend, share), between(bend, end, share), share) for share in shares]


def aim(move: MovePatient, is_free: Callable[[Rect], bool], heads: Iterable[Rect], *, tied: bool) -> Arrow:
    """The arc that is least hidden and ends nearest its city.

    If no arc between the two cities has room for a head, it ends at the first of `heads` that is free.
    """
    start, end = place_of(move.origin), place_of(move.city)
    best: tuple[float, Arrow] | None = None
    for bow in (side * bow for bow in BOWS for side in (1, -1)):
        points = arc(start, end, bow)
        last = takewhile(
            lambda at: nearest_city(at) == end, ((round(x), round(y)) for x, y in reversed(points))
        )
        free = (len(points) - 1 - back for back, at in enumerate(last) if is_free(Rect.circle(at, HEAD)))
        if (tip := next(free, None)) is None:
            continue
        remoteness = 2.5 * (len(points) - tip) + abs(bow) / 25
        # Testing the shaft is slow and lowers the cost by at most 1, so it is skipped if that cannot win.
        if best and remoteness - 1 >= best[0]:
            continue
        runs = _runs(points[: tip + 1], is_free)
        shown = sum(map(len, runs))
        awkwardness = remoteness + tip - shown + 2 * max(0, 10 - shown)
        if runs and (best is None or awkwardness < best[0]):
            x, y = points[tip]
            head = Rect.circle((round(x), round(y)), HEAD)
            best = awkwardness, Arrow(move.colour, tied, runs, head, _bearing(*points[tip : tip + 2]))
    if best:
        return best[1]
    # The city's own ground comes first, so that the head is not taken to point at its neighbour.
    first = list(islice(filter(is_free, heads), HEADS_TRIED))
    head = next((spot for spot in first if nearest_city(spot.centre) == end), first[0])
    shafts = (_runs(arc(start, head.centre, side * bow), is_free) for bow in BOWS for side in (1, -1))
    runs = max(shafts, key=lambda runs: sum(map(len, runs)))
    return Arrow(move.colour, tied, runs, head, _bearing(head.centre, end))


def _runs(points: list[Point], is_free: Callable[[Rect], bool]) -> list[list[Point]]:
    stretches = groupby(points, lambda point: is_free(Rect.circle(point, SHAFT)))
    return [run for free, stretch in stretches if free and len(run := list(stretch)) > 2]


def _bearing(start: Point, end: Point) -> int:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])))


def _coats(colour: Colour, *, tied: bool) -> list[tuple[Rgb, float]]:
    """Paints from the outside in, and how far each reaches beyond the outline."""
    coats = [(WHITE, 3), (pieces.edge_of(colour), 1.7), (pieces.DISEASES[colour], 0.5)]
    return [*coats, (WHITE, -1.8)] if tied else coats


def shaft(run: Sequence[Point], colour: Colour, *, tied: bool) -> tuple[Sprite, Point]:
    """With where its middle goes. One of several choices is hollow."""
    (left, right), (top, bottom) = ((round(min(a)) - 10, round(max(a)) + 10) for a in zip(*run, strict=True))
    points = [(x - left, y - top) for x, y in run]
    sketch = Sketch(right - left, bottom - top, scale=2)
    for paint, grow in _coats(colour, tied=tied):
        sketch.line(points, paint, 8 + 2 * grow, rounded=True)
    return sketch.finish(), ((left + right) / 2, (top + bottom) / 2)


@cached_sprite
def head(colour: Colour, bearing: int, *, tied: bool) -> Sprite:
    sketch = Sketch(2 * HEAD, 2 * HEAD)
    turns = [radians(bearing + turn) for turn in (0, 125, -125)]
    for paint, grow in _coats(colour, tied=tied):
        reach = HEAD - 3 + 2.5 * min(grow, 0)
        sketch.polygon([(HEAD + reach * cos(turn), HEAD + reach * sin(turn)) for turn in turns], paint, grow)
    return sketch.finish()


@cached_sprite
def badge(colour: Colour, *, tied: bool) -> Sprite:
    """Pinned to the city that a patient will leave, or might. The shape is hollow, unlike a cube."""
    ink = INK if colour == "yellow" else WHITE
    sign = Sketch(22, 22)
    pieces.shape(sign, colour, (11, 11), 11, ink, 3.5)
    pieces.shape(sign, colour, (11, 11), 11, pieces.DISEASES[colour], 0.5)
    words = row([sign.finish(), lettering("?" if tied else "→", 24, ink)], 1)
    sprite = plate(words.width + 14, 34, pieces.DISEASES[colour], 17, WHITE).copy()
    put(sprite, words, (sprite.width // 2, 17))
    return sprite
