"""The way that a tried turn goes: an arrow for each leg, and its number if there are several turns."""

from collections.abc import Sequence
from math import atan2, cos, dist, radians, sin

from render.canvas.collage import Collage
from render.canvas.palette import INK, WHITE, Rgb
from render.canvas.seats import Seat
from render.canvas.spacing import Point, Rect
from render.canvas.sprites import Sketch, plate, put
from render.canvas.text import lettering
from render.iberia.picture.arrangement import Arrangement
from render.iberia.picture.layout import place_of
from render.iberia.picture.news import gather
from render.iberia.picture.patients import arc
from rules.contract import Event

#: By the turn's number, so that turns which share a leg are all seen.
_BOWS = (44, -44, 100)
_SHAFT, _HEAD, _BADGE = 12, 24, 27
#: Paints from the outside in, and how far each reaches beyond the outline.
_COATS = ((WHITE, 4.5), (INK, 1.5))


def draw(
    collage: Collage, arrangement: Arrangement, team: Sequence[Seat], turns: Sequence[Sequence[Event]]
) -> bool:
    """Beneath the labels and pieces. False if no pawn moves."""
    taken: list[Point] = []
    numbers = []

    def clearest(points: Sequence[Point], radius: int) -> Point:
        """The first that touches nothing, or else the first whose middle is most in view."""
        apart = [at for at in points if all(dist(at, other) > 2 * radius for other in taken)]
        clearances = range(radius, 0, -4)
        free = (at for clear in clearances for at in apart if arrangement.is_free(Rect.circle(at, clear)))
        taken.append(next(free, (apart or points)[len(apart or points) // 2]))
        return taken[-1]

    for number, events in enumerate(turns):
        legs = {(origin, city): seat for seat, origin, city in reversed(gather(events).steps)}
        way: list[Point] = []
        for (origin, city), seat in legs.items():
            points = arc(place_of(origin), place_of(city), _BOWS[number % len(_BOWS)])
            tip = clearest(points[-2 : len(points) // 4 : -1], _HEAD - 5)
            _arrow(collage, points, points.index(tip), team[seat].colour)
            way += reversed(points)
        if way and len(turns) > 1:
            numbers.append((number + 1, way))
    for number, way in numbers:
        badge = plate(2 * _BADGE, 2 * _BADGE, INK, _BADGE, WHITE, 3).copy()
        put(badge, lettering(str(number), 42, WHITE), (_BADGE, _BADGE))
        collage.ground(badge, clearest(way, _BADGE))
    return bool(taken)


def _arrow(collage: Collage, points: Sequence[Point], tip: int, colour: Rgb) -> None:
    """The shaft runs from city to city, and its head is at that one of its points."""
    margin = _HEAD + 6
    (left, right), (top, bottom) = (
        (round(min(axis)) - margin, round(max(axis)) + margin) for axis in zip(*points, strict=True)
    )
    shaft = [(x - left, y - top) for x, y in points]
    (x, y), (next_x, next_y) = shaft[tip : tip + 2]
    turns = [atan2(next_y - y, next_x - x) + radians(turn) for turn in (0, 125, -125)]
    head = [(x + _HEAD * cos(turn), y + _HEAD * sin(turn)) for turn in turns]
    sketch = Sketch(right - left, bottom - top, scale=2)
    for paint, grow in (*_COATS, (colour, 0)):
        sketch.line(shaft, paint, _SHAFT + 2 * grow, rounded=True)
        sketch.polygon(head, paint, grow)
    collage.ground(sketch.finish(), ((left + right) / 2, (top + bottom) / 2))
