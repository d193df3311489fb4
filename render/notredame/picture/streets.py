"""The course of each street. An operator may join any markets, so a street finds its way round the rest."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, permutations, product
from math import dist, hypot, pi, sin
from typing import NamedTuple

from render.canvas.spacing import Point, Rect, between
from render.notredame.picture.layout import ISLAND, Layout, Polar, point
from rules.notredame.components import distances, street_plan

Streets = tuple[tuple[str, ...], ...]
Course = tuple[Point, ...]

#: A market with its message.
PLAQUE = (166, 64)
#: From the middle of a street to a market that is not on it.
CLEARANCE = 14
_AMPLE = 42
#: Nearer the middle is the island, and further out are the boroughs' sectors.
_NEAREST, _FURTHEST = 0.42, 1.11
_STEPS = 20
_BOWS = sorted((step / 25 for step in range(-9, 10)), key=abs)


class Network(NamedTuple):
    courses: tuple[Course, ...]
    crossroads: tuple[Point, ...]
    #: From each market to each that is one step away.
    steps: dict[tuple[int, int], Course]


def plaque_at(layout: Layout, market: int) -> Rect:
    """A borough's centre never has a message."""
    width, height = PLAQUE
    return Rect(*layout.place_of(market), width if market % 5 else height + 8, height, 26)


@lru_cache(maxsize=8)
def network(layout: Layout, streets: Streets) -> Network:
    courses: list[Course] = []
    crossroads: list[Point] = []
    steps: dict[tuple[int, int], Course] = {}
    plaques = {market: plaque_at(layout, market) for market in layout.markets}
    for street in street_plan(streets, layout.boroughs):
        taken = [Rect.circle(place, 16) for place in crossroads]
        if len(street) == 2:
            a, b = street
            others = [spot for market, spot in plaques.items() if market not in street]
            course = _course(layout.polar(a), layout.polar(b), others + taken)
            courses.append(course)
            steps |= {(a, b): course, (b, a): course[::-1]}
            continue
        junction = _junction([layout.polar(market) for market in street], [*plaques.values(), *taken])
        crossroads.append(point(junction))
        arms = {}
        for end in street:
            others = [spot for market, spot in plaques.items() if market != end]
            arms[end] = _course(layout.polar(end), junction, others + taken)
        courses += arms.values()
        steps = {(a, b): arms[a] + arms[b][::-1] for a, b in permutations(street, 2)} | steps
    return Network(tuple(courses), tuple(crossroads), steps)


def journey(layout: Layout, streets: Streets, origin: int, market: int, stride: float) -> list[Point]:
    """Places a stride apart, along one of the shortest ways."""
    steps, away = network(layout, streets).steps, distances(streets, layout.boroughs, market)
    places, walked = [], 0.0
    while origin != market:
        onward = next(b for a, b in steps if a == origin and away[b] < away[a])
        for start, end in pairwise(steps[origin, onward]):
            length = dist(start, end)
            while walked < length:
                places.append(between(start, end, walked / length))
                walked += stride
            walked -= length
        origin = onward
    return places


def _turn(start: float, end: float) -> float:
    """The shorter way round."""
    return (end - start + 0.5) % 1 - 0.5


def _room(places: Sequence[Point], obstacles: Sequence[Rect]) -> float:
    """The clearance from the obstacles. Beyond what is enough it is not exact, which saves time."""
    gaps = (
        Rect(x, y, 0, 0).gap(obstacle)
        for obstacle in obstacles
        for x, y in places
        if abs(x - obstacle.x) < obstacle.width / 2 + _AMPLE
        and abs(y - obstacle.y) < obstacle.height / 2 + _AMPLE
    )
    return min(min(gaps, default=_AMPLE), _AMPLE)


def _junction(ends: Sequence[Polar], obstacles: Sequence[Rect]) -> Polar:
    turns = ends[0][0] + sum(_turn(ends[0][0], end[0]) for end in ends) / len(ends)
    reach = min(sum(end[1] for end in ends) / len(ends) + 0.1, 1)
    tries = [(turns + aside, reach + out) for aside, out in product((0, 0.03, -0.03), (0, -0.1, 0.08))]
    return max(tries, key=lambda polar: _room([point(polar)], obstacles))


def _course(start: Polar, end: Polar, obstacles: Sequence[Rect]) -> Course:
    """The straightest that clears the obstacles, or else the one that comes nearest to it."""
    straight = tuple(between(point(start), point(end), step / _STEPS) for step in range(_STEPS + 1))
    # Between markets of one ring, a street follows the ring.
    if start[1] != end[1] and all(map(_ashore, straight)) and _room(straight[1:-1], obstacles) >= CLEARANCE:
        return straight
    tried = []
    for bow in _BOWS:
        course = _bowed(start, end, bow)
        room = _room(course[1:-1], obstacles)
        if room >= CLEARANCE:
            return course
        tried.append((room, course))
    return max(tried)[1]


def _ashore(place: Point) -> bool:
    return hypot((place[0] - ISLAND.x) / ISLAND.width, (place[1] - ISLAND.y) / ISLAND.height) > 0.68


def _bowed(start: Polar, end: Polar, bow: float) -> Course:
    turn, rise = _turn(start[0], end[0]), end[1] - start[1]
    places = []
    for step in range(_STEPS + 1):
        share = step / _STEPS
        reach = start[1] + rise * share + bow * sin(pi * share)
        places.append(point((start[0] + turn * share, min(max(reach, _NEAREST), _FURTHEST))))
    return tuple(places)
