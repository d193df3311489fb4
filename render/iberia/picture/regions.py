"""A region's number and tokens, and where inside it they may stand."""

from functools import cache, lru_cache
from itertools import product
from math import dist

from render.canvas.palette import PAPER, SEPIA
from render.canvas.spacing import Point, Rect, distance_to_line
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, row
from render.canvas.text import lettering
from render.iberia.picture import pieces
from render.iberia.picture.layout import MAP, layout, place_of
from render.iberia.picture.space import Placed
from rules.iberia.components import components

STEP = 14
CHOICES = 40


def placed(region: int, sprite: Sprite) -> Placed:
    spot = Rect(*layout().regions[region], *sprite.size, min(sprite.width // 2, 10))
    return Placed(sprite, spot, lambda: _spots(region, spot))


@cached_sprite
def sign(region: int, tokens: int) -> Sprite:
    number = lettering(str(region), 24, SEPIA, halo=PAPER)
    number = number.crop((0, number.height // 2 - 12, number.width, number.height // 2 + 12))
    return row([number, pieces.drop(tokens)], -1) if tokens else number


@lru_cache(maxsize=256)
def _spots(region: int, home: Rect) -> list[Rect]:
    clearance = max(home.width, home.height) / 2 + 3
    spots = [home._replace(x=x, y=y) for (x, y), room in _inside(region) if room >= clearance]
    return [spot for spot in spots[:: 1 + len(spots) // CHOICES] if MAP.holds(spot)]


@cache
def _inside(region: int) -> list[tuple[Point, float]]:
    """Points of the region, from its middle out, and how far each is from the border."""
    corners = [place_of(city) for city in components().regions[region]]
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    grid = product(*(range(min(axis), max(axis), STEP) for axis in zip(*corners, strict=True)))
    inside = [
        (x, y)
        for x, y in grid
        if sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges
        )
        % 2
    ]
    inside.sort(key=lambda point: dist(point, layout().regions[region]))
    return [(point, min(distance_to_line(point, *edge) for edge in edges)) for point in inside]
