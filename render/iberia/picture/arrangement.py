"""Standing the pieces on the map so that none touches a name or another piece.

A city's own cubes and a region's tokens have room kept for them. The rest are too many to keep room
for everywhere, so each takes the nearest place that is free.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, product, takewhile
from math import cos, dist, pi, sin
from typing import NamedTuple

from render.canvas.palette import INK, PAPER, SEPIA, Rgb
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Point, Rect, between, distance_to_line
from render.canvas.sprites import Sprite, row
from render.canvas.text import lettering
from render.iberia.picture import patients, pieces
from render.iberia.picture.labels import labels
from render.iberia.picture.layout import FURNITURE, MAP, layout, place_of, road_points
from render.iberia.picture.news import News
from render.text.language import Language
from rules.iberia.components import Colour
from rules.iberia.patients import next_moves
from rules.iberia.position import Position

BEARINGS = 24
RINGS = 100
RING_STEP = 10
DETOUR = 25
PAWN = 76
CELL = 64
#: Half the size of the largest piece: whatever could touch one is listed in the cell of its centre.
REACH = (84, 42)


class Placed(NamedTuple):
    sprite: Sprite
    spot: Rect


class Stem(NamedTuple):
    start: Point
    end: Point
    colour: Rgb


class Arrangement:
    def __init__(self, position: Position, seats: Sequence[Seat], news: News, say: Language) -> None:
        self.labels: list[Placed] = []
        self.pieces: list[Placed] = []
        self.stems: list[Stem] = []
        self.arrows: list[patients.Arrow] = []
        self._railways = [(place_of(a), place_of(b)) for a, b in position.railways]
        self._taken: dict[tuple[int, int], list[Rect]] = defaultdict(list)
        self._cities = {city: self._city(position, city) for city in layout().cities}
        self._regions = {region: self._region(position, region) for region in layout().regions}
        for city, name in labels(say).items():
            self.labels.append(Placed(name.sprite, name.beside(self._cities[city])))
        for spot in (*FURNITURE, *(label.spot for label in self.labels)):
            self._take(spot)
        self._hospitals: dict[Colour, Rect] = {}
        # Earlier pieces get the nearer places. Cubes go first, since only nearness shows their city.
        self._visiting_cubes(position)
        self._team(position, seats)
        self._next_patients(position)
        self._tags(news)

    def is_free(self, spot: Rect, but: Rect | None = None) -> bool:
        near = self._taken.get((int(spot.x // CELL), int(spot.y // CELL)), ())
        x, reach = spot.x, spot.width / 2 + 1
        for other in near:
            # This is the hottest loop, and most things are clear by their widths alone.
            if abs(x - other.x) < reach + other.width / 2 and other is not but and spot.gap(other) < 1:
                return False
        return MAP.holds(spot)

    def _city(self, position: Position, city: str) -> Rect:
        colour = position.box.cities[city].colour
        cubes = position.cubes[colour].get(city)
        sprite = pieces.pile(colour, cubes) if cubes else pieces.station(colour)
        return self._stand(sprite, Rect.circle(place_of(city), sprite.width / 2))

    def _region(self, position: Position, region: int) -> Rect:
        sprite = _region_sign(region, position.tokens.get(region, 0))
        return self._stand(sprite, Rect(*layout().regions[region], *sprite.size, min(sprite.width // 2, 10)))

    def _team(self, position: Position, seats: Sequence[Seat]) -> None:
        for player, seat in zip(position.players, seats, strict=True):
            if player.role == "nurse" and position.nurse_region is not None:
                token = pieces.nurse_token(seat.colour)
                self._beside(self._regions[position.nurse_region], token, 20, None)
        for player, seat in zip(position.players, seats, strict=True):
            if player.city:
                self._beside(self._cities[player.city], pawn(seat.letter, seat.colour, PAWN), 14, seat.colour)
        for colour, city in position.hospitals.items():
            self._hospitals[colour] = self._beside(
                self._cities[city], pieces.hospital(colour), 10, pieces.edge_of(colour)
            )

    def _visiting_cubes(self, position: Position) -> None:
        for colour, cities in position.cubes.items():
            for city, cubes in sorted(cities.items()):
                if colour != position.box.cities[city].colour:
                    sprite = pieces.pile(colour, cubes, visiting=True)
                    self._beside(self._cities[city], sprite, sprite.width / 2, pieces.edge_of(colour))

    def _next_patients(self, position: Position) -> None:
        coming = next_moves(position)
        for colour, moves in coming.items():
            for move in moves:
                if arrow := patients.aim(colour, move.origin, move.city, self.is_free, tied=len(moves) > 1):
                    self.arrows.append(arrow)
                    self._stand(patients.head(colour, arrow.bearing, tied=arrow.tied), arrow.head)
        # Shafts may cross each other, but no tag may cover one.
        for point in (point for arrow in self.arrows for run in arrow.runs for point in run[::2]):
            self._take(Rect.circle(point, patients.SHAFT))
        for colour, moves in coming.items():
            origins = dict.fromkeys(move.origin for move in moves)
            for origin in origins:
                self._pin(self._cities[origin], patients.badge(colour, tied=len(origins) > 1))

    def _tags(self, news: News) -> None:
        for city in sorted({*news.added, *news.removed, *news.outbreaks, *news.epidemics}):
            sprite = pieces.tag(
                news.added[city],
                news.removed[city],
                outbreak=city in news.outbreaks,
                epidemic=city in news.epidemics,
            )
            self._pin(self._cities[city], sprite)
        for region, change in sorted(news.tokens.items()):
            if change:
                self._pin(self._regions[region], pieces.token_tag(change), overlap=1)
        for colour, spot in self._hospitals.items():
            if colour in news.hospitals:
                self._pin(spot, pieces.tag())
        for a, b in sorted(news.railways):
            spot = Rect.circle(between(place_of(a), place_of(b), 0.5), 15)
            if self.is_free(spot):
                self._stand(pieces.tag(), spot)

    def _pin(self, host: Rect, tag: Sprite, overlap: int = 6) -> None:
        self._beside(host, tag, tag.height / 2, INK, overlap)

    def _beside(self, host: Rect, sprite: Sprite, corner: float, tie: Rgb | None, overlap: int = -1) -> Rect:
        piece = Rect(0, 0, *sprite.size, corner)
        spots = _around(host, piece, overlap)
        nearest = next((spot for spot in spots if self.is_free(spot, host)), _ring(host, piece, -overlap)[0])
        # It may stand a little further off, to hide no railway and keep its stem in view.
        reach = nearest.gap(host) + DETOUR
        further = (
            spot for spot in takewhile(lambda spot: spot.gap(host) < reach, spots) if self.is_free(spot, host)
        )
        spot = next((spot for spot in chain([nearest], further) if self._tidy(host, spot)), nearest)
        if tie and spot.gap(host) > 0:
            start = between(host.centre, spot.centre, 0.4 * host.height / dist(host.centre, spot.centre))
            self.stems.append(Stem((round(start[0]), round(start[1])), spot.centre, tie))
        return self._stand(sprite, spot)

    def _tidy(self, host: Rect, spot: Rect) -> bool:
        if any(
            distance_to_line(spot.centre, *railway) < min(spot.width, spot.height) / 2
            for railway in self._railways
        ):
            return False
        steps = round(dist(host.centre, spot.centre) / 14)
        way = (
            Rect.circle(between(host.centre, spot.centre, step / steps), 2) for step in range(2, steps - 1)
        )
        return all(self.is_free(point, but=host) for point in way)

    def _stand(self, sprite: Sprite, spot: Rect) -> Rect:
        self.pieces.append(Placed(sprite, spot))
        self._take(spot)
        return spot

    def _take(self, spot: Rect) -> None:
        for cell in _cells(spot):
            self._taken[cell].append(spot)


@lru_cache(maxsize=2048)
def _cells(spot: Rect) -> tuple[tuple[int, int], ...]:
    wide, high = spot.width / 2 + REACH[0], spot.height / 2 + REACH[1]
    columns = range(int((spot.x - wide) // CELL), int((spot.x + wide) // CELL) + 1)
    return tuple(product(columns, range(int((spot.y - high) // CELL), int((spot.y + high) // CELL) + 1)))


@cache
def _region_sign(region: int, tokens: int) -> Sprite:
    number = lettering(str(region), 24, SEPIA, halo=PAPER)
    number = number.crop((0, number.height // 2 - 12, number.width, number.height // 2 + 12))
    return row([number, pieces.drop(tokens)], -1) if tokens else number


def _around(host: Rect, piece: Rect, overlap: int) -> Iterator[Rect]:
    for ring in range(RINGS):
        yield from _ring(host, piece, ring * RING_STEP - overlap)


@lru_cache(maxsize=2048)
def _ring(host: Rect, piece: Rect, gap: int) -> list[Rect]:
    """The places that far from the host, best first: off the routes, away from other cities, and above."""
    others = [site.at for site in layout().cities.values() if 1 < dist(site.at, host.centre) < 220 + gap]
    roads, across, down = _roads_near(host.centre), piece.width / 2, piece.height / 2

    def awkwardness(spot: Rect) -> float:
        at_x, at_y = at = spot.centre
        hidden = len([x for x, y in roads if abs(x - at_x) < across and abs(y - at_y) < down])
        stray = max(0, 100 - min([dist(at, other) for other in others], default=100))
        return 3 * hidden + stray + 0.12 * (spot.y - host.y) - 0.04 * (spot.x - host.x)

    offsets = _offsets(host._replace(x=0, y=0), piece, gap)
    return sorted(
        (piece._replace(x=round(host.x + x), y=round(host.y + y)) for x, y in offsets), key=awkwardness
    )


@lru_cache(maxsize=1024)
def _offsets(host: Rect, piece: Rect, gap: int) -> list[Point]:
    offsets = []
    for bearing in range(BEARINGS):
        x, y, reach = cos(2 * pi * bearing / BEARINGS), sin(2 * pi * bearing / BEARINGS), 0.0
        while (short := gap + 0.7 - piece._replace(x=x * reach, y=y * reach).gap(host)) > 0.2:
            reach += short
        offsets.append((x * reach, y * reach))
    return offsets


@lru_cache(maxsize=256)
def _roads_near(centre: Point) -> list[Point]:
    return [point for point in road_points() if dist(point, centre) < 110]
