"""The names of the cities, as the map prints them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from render.canvas.palette import INK, PAPER, Rgb
from render.canvas.spacing import Point, Rect
from render.canvas.sprites import Sprite, icon, plate, put
from render.canvas.text import lettering
from render.iberia.names import CARDS
from render.iberia.picture.layout import (
    CITY_RADIUS,
    FURNITURE,
    LABEL_HEIGHT,
    REGION_HEIGHT,
    REGION_WIDTH,
    layout,
    place_of,
    road_points,
)
from render.text.language import N_, Language
from rules.iberia.components import components

NAME_SIZE = 26
#: What the anchor and the ends of its plate add to the name of a port.
ANCHOR_WIDTH = 32
RAILWAY_CLEARANCE = 7
NAVY: Rgb = (14, 58, 92)

SHORT_NAMES = {
    "andorra_la_vella": N_("Andorra"),
    "bilbao_bilbo": N_("Bilbao"),
    "palma_de_mallorca": N_("Palma"),
    "san_sebastian_donostia": N_("San Sebastián"),
    "santiago_de_compostela": N_("Santiago"),
    "vitoria_gasteiz": N_("Vitoria"),
}


def map_name(card: str, say: Language) -> str:
    return say(SHORT_NAMES.get(card) or CARDS[card])


class Name(NamedTuple):
    sprite: Sprite
    #: From where it clears the largest pile, in to the bare city.
    spots: list[Rect]

    def beside(self, city: Rect) -> Rect:
        return next((spot for spot in reversed(self.spots) if spot.gap(city) >= 2), self.spots[0])


@lru_cache(maxsize=16)
def labels(say: Language) -> dict[str, Name]:
    sites = layout().cities
    printed = {city: _label(city, say) for city in sites}
    names = {city: Name(sprite, [spot]) for city, (sprite, spot) in printed.items()}
    for city, name in names.items():
        others = [other for other in sites if other != city]
        obstacles = [
            *FURNITURE,
            *(Rect(*at, REGION_WIDTH, REGION_HEIGHT, 10) for at in layout().regions.values()),
            *(Rect.circle(sites[other].at, CITY_RADIUS) for other in others),
            *(names[other].spots[end] for other in others for end in (0, -1)),
            *_railways_near(city),
        ]
        name.spots.extend(_way_in(name.spots[0], sites[city].at, obstacles))
    return names


@cache
def _railways_near(city: str) -> list[Rect]:
    place = place_of(city)
    return [Rect.circle(at, RAILWAY_CLEARANCE) for at in road_points() if dist(at, place) < 220]


def _way_in(start: Rect, city: Point, obstacles: list[Rect]) -> Iterator[Rect]:
    spot, centre = start, Rect.circle(city, 0)
    near = [obstacle for obstacle in obstacles if start.gap(obstacle) < 30]
    across, down = (city[0] > spot.x) - (city[0] < spot.x), (city[1] > spot.y) - (city[1] < spot.y)
    for _ in range(10):
        steps = [
            spot._replace(x=spot.x + 2 * x, y=spot.y + 2 * y)
            for x, y in ((across, 0), (0, down), (across, down))
        ]
        nearer = sorted((step for step in steps if step.gap(centre) < spot.gap(centre)), key=centre.gap)
        if not (free := next((step for step in nearer if all(step.gap(other) >= 1 for other in near)), None)):
            return
        yield (spot := free)


def _label(city: str, say: Language) -> tuple[Sprite, Rect]:
    label = layout().cities[city].label
    room = label.right - label.left
    if components().cities[city].port:
        name = lettering(map_name(city, say), NAME_SIZE - 1, NAVY, width=room - ANCHOR_WIDTH)
        sprite = plate(name.width + ANCHOR_WIDTH, LABEL_HEIGHT, PAPER, 8, NAVY, 1).copy()
        put(sprite, icon("anchor", 23, NAVY), (15, LABEL_HEIGHT // 2))
        put(sprite, name, (ANCHOR_WIDTH - 5, LABEL_HEIGHT // 2 - 1), "left")
    else:
        sprite = lettering(map_name(city, say), NAME_SIZE, INK, width=room, halo=PAPER)
    half = sprite.width / 2
    # A name shorter than the English one closes up to its city.
    city_x = layout().cities[city].at[0]
    reach = max(min(label.x - label.left, label.right - label.x) - half, 0)
    wanted = min(max(city_x, label.x - reach), label.x + reach)
    x = min(max(wanted, label.left + half), label.right - half)
    return sprite, Rect(x, label.y, sprite.width, LABEL_HEIGHT)
