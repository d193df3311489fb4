"""The course of each street. An operator may join any markets, so a street finds its way round the rest."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import pi, sin
from typing import NamedTuple

from render.canvas.spacing import Point, Spot
from render.notredame.picture.layout import Layout, Polar, point
from rules.notredame.components import street_plan

Streets = tuple[tuple[str, ...], ...]
Course = tuple[Point, ...]

#: A market with its message.
PLAQUE = (150, 64)
#: From the middle of a street to a market that is not on it.
CLEARANCE = 14
#: Nearer the middle is the river, and further out are the boroughs' sectors.
_NEAREST, _FURTHEST = 0.5, 1.09
_STEPS = 20
_BOWS = (0, 0.07, -0.07, 0.14, -0.14, 0.22, -0.22, 0.32, -0.32)


class Network(NamedTuple):
    courses: tuple[Course, ...]
    crossroads: tuple[Point, ...]


def plaque_at(layout: Layout, market: int) -> Spot:
    """A borough's centre never has a message."""
    width, height = PLAQUE
    return Spot(*layout.place_of(market), width if market % 5 else height + 8, height, 26)


@lru_cache(maxsize=8)
def network(layout: Layout, streets: Streets) -> Network:
    courses: list[Course] = []
    crossroads: list[Point] = []
    for street in street_plan(streets, layout.boroughs):
        ends = [layout.polar(market) for market in street]
        others = [[plaque_at(layout, m) for m in layout.markets if m != end] for end in street]
        taken = [Spot.circle(place, 16) for place in crossroads]
        if len(street) == 2:
            courses.append(_course(ends[0], ends[1], [s for s in others[0] if s in others[1]]))
            continue
        junction = _junction(ends, [plaque_at(layout, market) for market in layout.markets] + taken)
        crossroads.append(point(junction))
        courses += [_course(end, junction, avoid + taken) for end, avoid in zip(ends, others, strict=True)]
    return Network(tuple(courses), tuple(crossroads))


def _turn(start: float, end: float) -> float:
    """The shorter way round."""
    return (end - start + 0.5) % 1 - 0.5


def _room(places: Sequence[Point], obstacles: Sequence[Spot]) -> float:
    return min(Spot(x, y, 0, 0).gap(obstacle) for x, y in places for obstacle in obstacles)


def _junction(ends: Sequence[Polar], obstacles: Sequence[Spot]) -> Polar:
    turns = ends[0][0] + sum(_turn(ends[0][0], end[0]) for end in ends) / len(ends)
    reach = min(sum(end[1] for end in ends) / len(ends) + 0.1, 1)
    tries = [(turns + aside, reach + out) for aside, out in product((0, 0.03, -0.03), (0, -0.1, 0.08))]
    return max(tries, key=lambda polar: min(_room([point(polar)], obstacles), 3 * CLEARANCE))


def _course(start: Polar, end: Polar, obstacles: Sequence[Spot]) -> Course:
    """The straightest that clears the obstacles, or else the one that comes nearest to it."""
    tried = []
    for bow in _BOWS:
        course = _bowed(start, end, bow)
        room = _room(course[1:-1], obstacles)
        if room >= CLEARANCE:
            return course
        tried.append((room, course))
    return max(tried)[1]


def _bowed(start: Polar, end: Polar, bow: float) -> Course:
    turn, rise = _turn(start[0], end[0]), end[1] - start[1]
    places = []
    for step in range(_STEPS + 1):
        share = step / _STEPS
        reach = start[1] + rise * share + bow * sin(pi * share)
        places.append(point((start[0] + turn * share, min(max(reach, _NEAREST), _FURTHEST))))
    return tuple(places)
