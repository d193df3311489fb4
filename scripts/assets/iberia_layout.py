"""Nudge Iberia's cities and place their names and the region numbers, by simulated annealing.

Every city keeps room for its largest pile, and every region for its tokens, so the result holds in any
position. Names also keep off the routes, where railways will lie. The search starts from the layout as it
is, so a rough correction to that file is enough: the next run settles it.
"""

import json
import math
import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from render.canvas.text import text_width
from render.iberia.picture import layout
from render.iberia.picture.labels import ANCHOR_WIDTH, NAME_SIZE, map_name
from render.text.language import language
from rules.iberia.components import components

Array = NDArray[np.float64]

#: By city: x and y on a drawing in which no routes cross, then longitude and latitude.
SURVEY: dict[str, list[float]] = json.loads(Path(__file__).with_name("iberia_cities.json").read_text())
STEPS = 36_000
#: How much wider than its English name a label may grow, for other languages.
SLACK = 60
#: The side that a name is kept to, in degrees clockwise from east.
SIDES = {
    "albacete": -150,
    "jaen": 10,
    "badajoz": 90,
    "braga": -70,
    "ciudad_real": 30,
    "cordoba": 180,
    "huesca": -60,
    "madrid": -85,
    "pamplona": 0,
    "soria": 90,
    "tarragona": 60,
    "vitoria_gasteiz": 0,
    "zaragoza": 35,
}

BOX = components()
CITIES = list(BOX.cities)
COUNT = len(CITIES)
ROUTES = np.array([[CITIES.index(city) for city in route] for route in BOX.solid + BOX.dashed])
CORNERS = [[CITIES.index(city) for city in corners] for corners in BOX.regions.values()]


class Search:
    """Rows are cities, then their labels, then regions, then panels: each a box with rounded corners."""

    def __init__(self) -> None:
        self.home = np.array([SURVEY[city][:2] for city in CITIES]) * (1, 0.975) + (62, 50)
        say = language("en")
        widths = [
            text_width(map_name(city, say), NAME_SIZE) + (ANCHOR_WIDTH if BOX.cities[city].port else 6)
            for city in CITIES
        ]
        fixed, sites = layout.FURNITURE, [layout.layout().cities[city] for city in CITIES]
        self.centres = np.array(
            [
                *(site.at for site in sites),
                *((site.label.x, site.label.y) for site in sites),
                *layout.layout().regions.values(),
                *((spot.x, spot.y) for spot in fixed),
            ],
            float,
        )
        self.halves = np.array(
            [(0, 0)] * COUNT
            + [(width / 2, layout.LABEL_HEIGHT / 2) for width in widths]
            + [(layout.REGION_WIDTH / 2 - 16, layout.REGION_HEIGHT / 2 - 16)] * len(CORNERS)
            + [(spot.width / 2, spot.height / 2) for spot in fixed]
        )
        self.radii = np.array(
            [layout.CITY_RADIUS] * COUNT + [0] * COUNT + [16] * len(CORNERS) + [6] * len(fixed)
        )
        across, down = (self.centres[COUNT : 2 * COUNT] - self.centres[:COUNT]).T
        self.angles = np.arctan2(down, across)
        for name, side in SIDES.items():
            self.angles[CITIES.index(name)] = math.radians(side)
        self.gaps = np.zeros(COUNT)
        for city in range(COUNT):
            self.hang_label(city)

    def hang_label(self, city: int) -> None:
        """Slide the label out along its angle until it clears the city."""
        cos, sin = math.cos(self.angles[city]), math.sin(self.angles[city])
        wide, high = self.halves[COUNT + city]
        near, far = 0.0, 300.0
        for _ in range(12):
            reach = (near + far) / 2
            apart = math.hypot(max(abs(cos) * reach - wide, 0), max(abs(sin) * reach - high, 0))
            near, far = (reach, far) if apart < layout.CITY_RADIUS + self.gaps[city] else (near, reach)
        self.centres[COUNT + city] = self.centres[city] + (cos * far, sin * far)

    def clearances(self, row: int) -> Array:
        apart = np.maximum(abs(self.centres - self.centres[row]) - self.halves - self.halves[row], 0)
        depth = np.minimum((abs(self.centres - self.centres[row]) - self.halves - self.halves[row]).max(1), 0)
        clear: Array = np.hypot(*apart.T) + depth - self.radii - self.radii[row]
        clear[row] = 999
        if row < 2 * COUNT:
            clear[(row + COUNT) % (2 * COUNT)] = 999
        return clear

    def route_clearances(self, rows: NDArray[np.intp], routes: NDArray[np.intp]) -> Array:
        """By the separating axes of a box and a segment; negative where they cross."""
        a, b = self.centres[routes[:, 0]], self.centres[routes[:, 1]]
        span = b - a
        normal = span[:, ::-1] * (1, -1) / np.hypot(*span.T)[:, None]
        offset = self.centres[rows, None] - (a + b) / 2
        halves = self.halves[rows, None]
        across = abs((offset * normal).sum(2)) - (halves * abs(normal)).sum(2)
        clear: Array = np.maximum(across, (abs(offset) - halves - abs(span) / 2).max(2))
        clear -= self.radii[rows, None]
        clear[(routes[None] == rows[:, None, None]).any(2)] = 999
        return clear

    def crowding(self, row: int) -> float:
        clear = self.clearances(row)
        cost = 12 * np.maximum(4 - clear, 0).sum()
        if row < 2 * COUNT:
            # A name near another city, or two cities close together, are easily misread.
            others = clear[:COUNT] if row >= COUNT else clear[: 2 * COUNT]
            cost += 1.1 * np.maximum(26 - others, 0).sum()
        if COUNT <= row < 2 * COUNT:
            cost += 0.8 * np.maximum(20 - clear[COUNT : 2 * COUNT], 0).sum()
        low = self.centres[row] - self.halves[row] - self.radii[row]
        high = self.centres[row] + self.halves[row] + self.radii[row]
        edge = layout.MARGIN + 6
        beyond = np.maximum(edge - low, 0) + np.maximum(high + edge - (layout.WIDTH, layout.MAP_HEIGHT), 0)
        return float(cost + 20 * beyond.sum())

    def crossing(self, rows: NDArray[np.intp], routes: NDArray[np.intp]) -> float:
        weights = np.where(rows < 2 * COUNT, 9, 2.5)[:, None]
        wanted = np.where(rows < 2 * COUNT, 8, 5)[:, None]
        return float((weights * np.maximum(wanted - self.route_clearances(rows, routes), 0)).sum())

    def label_cost(self, city: int) -> float:
        row = COUNT + city
        offset = self.centres[row] - self.centres[city]
        askew = min(abs(offset[0]) * 0.12, abs(offset[1]) * 0.4)
        if (side := SIDES.get(CITIES[city])) is not None:
            askew += 4000 * max(0.92 - math.cos(self.angles[city] - math.radians(side)), 0)
        cost = self.crowding(row) + self.crossing(np.array([row]), ROUTES) + askew + 2 * self.gaps[city]
        # The name of a city with no cubes slides in, so that way should be clear too.
        outward = offset - np.clip(offset, -self.halves[row], self.halves[row])
        slide = outward * 18 / np.hypot(*outward)
        self.centres[row] -= slide
        cost += 0.2 * self.crossing(np.array([row]), ROUTES)
        self.centres[row] += slide
        return float(cost)

    def city_cost(self, city: int) -> float:
        own = np.equal(ROUTES, city).any(1)
        others = np.setdiff1d(np.arange(2 * COUNT + len(CORNERS)), (city, COUNT + city))
        return float(
            self.crowding(city)
            + self.label_cost(city)
            + self.crossing(np.array([city]), ROUTES)
            + self.crossing(others, ROUTES[own])
            + 0.016 * ((self.centres[city] - self.home[city]) ** 2).sum()
            + sum(self.straying(region) for region, corners in enumerate(CORNERS) if city in corners)
        )

    def straying(self, region: int) -> float:
        x, y = self.centres[2 * COUNT + region]
        corners = self.centres[CORNERS[region]].tolist()
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)
        )
        middle = [sum(axis) / len(corners) for axis in zip(*corners, strict=True)]
        return 0.08 * math.dist((x, y), middle) + (0 if crossings % 2 else 2000)

    def region_cost(self, region: int) -> float:
        row = 2 * COUNT + region
        roomy = min(self.route_clearances(np.array([row]), ROUTES).min(), 25)
        return float(
            self.crowding(row) + self.crossing(np.array([row]), ROUTES) + self.straying(region) - 0.2 * roomy
        )

    def step(self, chance: random.Random, heat: float) -> None:
        before = self.centres.copy(), self.angles.copy(), self.gaps.copy()
        kind = chance.choice(("city", "label", "label", "region"))
        cost = {"city": self.city_cost, "label": self.label_cost, "region": self.region_cost}[kind]
        which = chance.randrange(len(CORNERS) if kind == "region" else COUNT)
        old = cost(which)
        stride = chance.choice((1.5, 5, 14))
        shift = np.array((chance.gauss(0, stride), chance.gauss(0, stride)))
        if kind == "region":
            self.centres[2 * COUNT + which] += shift * 3
        elif kind == "city":
            self.centres[[which, COUNT + which]] += shift
        else:
            self.angles[which] += chance.gauss(0, chance.choice((0.04, 0.3, 3)))
            self.gaps[which] = chance.choice((0, self.gaps[which], abs(self.gaps[which] + shift[0])))
            self.hang_label(which)
        if cost(which) - old > -heat * math.log(1 - chance.random()):
            self.centres, self.angles, self.gaps = before

    def widen(self, city: int) -> None:
        """Grow the label by a step on each side that is free."""
        row = COUNT + city
        for side in (-1, 1):
            self.centres[row, 0] += side
            self.halves[row, 0] += 1
            x, y = np.maximum(abs(self.centres[row] - self.centres[city]) - self.halves[row], 0)
            if (
                self.clearances(row).min() < 4
                or self.route_clearances(np.array([row]), ROUTES).min() < 7
                or math.hypot(x, y) < layout.CITY_RADIUS - 0.5
                or abs(self.centres[row, 0] - layout.WIDTH / 2) + self.halves[row, 0]
                > layout.WIDTH / 2 - layout.MARGIN - 6
            ):
                self.centres[row, 0] -= side
                self.halves[row, 0] -= 1


def build(target: Path) -> None:
    search, chance = Search(), random.Random(1848)
    for step in range(STEPS):
        search.step(chance, 8 * (0.2 / 8) ** (step / STEPS))
    middles = search.centres[COUNT : 2 * COUNT, 0].copy()
    for _ in range(SLACK // 4):
        for index in range(COUNT):
            search.widen(index)
    cities = {}
    for index, city in enumerate(CITIES):
        row = COUNT + index
        (x, y), half = search.centres[row], search.halves[row, 0]
        label = {"x": middles[index], "y": y, "left": x - half, "right": x + half}
        cities[city] = {
            "at": [round(value) for value in search.centres[index]],
            "label": {key: round(value) for key, value in label.items()},
        }
        tightest = search.clearances(row).min(), search.route_clearances(np.array([row]), ROUTES).min()
        if tightest[0] < 2 or tightest[1] < 6:
            print(f"{city}: {tightest[0]:.0f} px from a piece, {tightest[1]:.0f} px from a route")
    regions = {
        number: [round(value) for value in search.centres[2 * COUNT + index]]
        for index, number in enumerate(BOX.regions)
    }
    target.parent.mkdir(parents=True, exist_ok=True)
    lines = ",\n".join(f"  {json.dumps(city)}: {json.dumps(site)}" for city, site in cities.items())
    target.write_text(f'{{\n "cities": {{\n{lines}\n }},\n "regions": {json.dumps(regions)}\n}}\n')
