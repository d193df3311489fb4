"""Points, rectangles and the distances between them."""

from math import dist, hypot
from typing import NamedTuple

Point = tuple[float, float]
#: Left, top, right and bottom, in whole pixels.
Box = tuple[int, int, int, int]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def distance_to_line(point: Point, start: Point, end: Point) -> float:
    """The line stops at its ends."""
    across, down = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across**2 + down**2)
    return dist(point, between(start, end, min(max(share, 0), 1)))


class Rect(NamedTuple):
    """A box about a centre. With corners of half its width it is a circle."""

    x: float
    y: float
    width: float
    height: float
    corner: float = 0

    @classmethod
    def bounded(cls, left: float, top: float, right: float, bottom: float) -> "Rect":
        return cls((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    @classmethod
    def circle(cls, centre: Point, radius: float) -> "Rect":
        return cls(*centre, 2 * radius, 2 * radius, radius)

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def gap(self, other: "Rect") -> float:
        """The distance between the two edges; negative if they overlap."""
        corners = self.corner + other.corner
        across = abs(self.x - other.x) - (self.width + other.width) / 2 + corners
        down = abs(self.y - other.y) - (self.height + other.height) / 2 + corners
        return (hypot(across, down) if across > 0 and down > 0 else max(across, down)) - corners

    def holds(self, other: "Rect") -> bool:
        return (
            abs(self.x - other.x) <= (self.width - other.width) / 2
            and abs(self.y - other.y) <= (self.height - other.height) / 2
        )


def edges(spot: Rect) -> Box:
    left, top = round(spot.x - spot.width / 2), round(spot.y - spot.height / 2)
    return left, top, left + round(spot.width), top + round(spot.height)
