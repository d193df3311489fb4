"""Standing the pieces on the map so that none touches a name or another piece.

A city's own cubes and a region's tokens have room kept for them. The rest are too many to keep room
for everywhere, so each takes the nearest place that is free, and may later make way for a large name.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice, takewhile
from math import cos, dist, pi, sin
from typing import NamedTuple

from render.canvas.palette import INK, WHITE, Rgb
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Point, Rect, between, distance_to_line
from render.canvas.sprites import Sprite
from render.iberia.picture import patients, pieces, regions
from render.iberia.picture.labels import IN_DANGER, IN_REACH, LARGE_SIZES, Labels, Style
from render.iberia.picture.layout import MAP, layout, nearest_city, place_of, road_points
from render.iberia.picture.news import News
from render.iberia.picture.space import Placed, Space
from render.text.language import Language
from rules.iberia import travel
from rules.iberia.components import CUBES_IN_A_CITY, Colour
from rules.iberia.patients import next_moves
from rules.iberia.position import Position

BEARINGS = 24
RINGS = 100
RING_STEP = 10
DETOUR = 25
#: The rings that a piece may move to when it makes way.
NEAR_RINGS = (0, 2, 4)
PAWN = 76
SMALL_PAWN = 56
#: How far a tag lies over what it is pinned to.
OVERLAP = 6


class Stem(NamedTuple):
    start: Point
    end: Point
    colour: Rgb


def in_danger(position: Position) -> list[str]:
    cubes = position.cubes.values()
    return sorted({city for cities in cubes for city, count in cities.items() if count >= CUBES_IN_A_CITY})


def key_cities(position: Position, seats: Sequence[Seat]) -> dict[str, Style]:
    """The most important first: where the turn's pawn is, the danger, and what one move reaches."""
    styles = dict.fromkeys(in_danger(position), IN_DANGER)
    if position.ending:
        return styles
    seat = position.current
    if not (here := position.players[seat].city):
        return styles
    reach = (way.city for way in travel.ways(position, seat, here))
    styles |= {city: IN_REACH for city in reach if city not in styles}
    styles.pop(here, None)
    return {here: Style(seats[seat].colour, WHITE)} | styles


class Arrangement:
    def __init__(self, position: Position, seats: Sequence[Seat], news: News, say: Language) -> None:
        self.pieces: list[Placed] = []
        self.arrows: list[patients.Arrow] = []
        self._ties: list[tuple[Rect, Placed, Rgb]] = []
        self._railways = [(place_of(a), place_of(b)) for a, b in position.railways]
        self._space = Space()
        self.is_free = self._space.is_free
        self.cities = {city: self._city(position, city) for city in layout().cities}
        self.regions = {
            region: self._stand(regions.placed(region, regions.sign(region, position.tokens.get(region, 0))))
            for region in layout().regions
        }
        self.labels = Labels(self._space, self.cities, position.railways, say)
        self.labels.close_up()
        self._hospitals: dict[Colour, Placed] = {}
        # Earlier things get the nearer places. An arrow has the fewest to choose from.
        self._arrows(position)
        key = key_cities(position, seats)
        # Pawns gather in one city, and would leave no room for the name that matters most.
        self.labels.enlarge(dict(islice(key.items(), 1)), LARGE_SIZES[-1:])
        self._visiting_cubes(position)
        self._pawns(position, seats)
        for colour, city in position.hospitals.items():
            self._hospitals[colour] = self._at(city, pieces.hospital(colour), 10, pieces.edge_of(colour))
        self._next_patients(position)
        self._city_tags(news)
        self.labels.enlarge(key)
        # These are pinned to things that may have moved until now.
        self._nurse(position, seats)
        self._other_tags(news)
        self._space.settle()

    def stems(self) -> Iterator[Stem]:
        for host, piece, colour in self._ties:
            if piece.spot.gap(host) > 0:
                end = piece.spot.centre
                x, y = between(host.centre, end, 0.4 * host.height / dist(host.centre, end))
                yield Stem((round(x), round(y)), end, colour)

    def _city(self, position: Position, city: str) -> Rect:
        colour = position.box.cities[city].colour
        cubes = position.cubes[colour].get(city)
        sprite = pieces.pile(colour, cubes) if cubes else pieces.station(colour)
        return self._stand(Placed(sprite, Rect.circle(place_of(city), sprite.width / 2))).spot

    def _nurse(self, position: Position, seats: Sequence[Seat]) -> None:
        for player, seat in zip(position.players, seats, strict=True):
            if player.role == "nurse" and position.nurse_region is not None:
                token = pieces.nurse_token(seat.colour)
                self._beside(self.regions[position.nurse_region].spot, token, 20, None)

    def _pawns(self, position: Position, seats: Sequence[Seat]) -> None:
        """The turn's pawn goes first. One that finds no room by its city is made smaller."""
        for index in sorted(range(len(seats)), key=lambda index: index != position.current):
            if city := position.players[index].city:
                host, (_, letter, colour) = self.cities[city], seats[index]
                piece = self._at(city, pawn(letter, colour, PAWN), 14, colour)
                if nearest_city(piece.spot.centre) != host.centre:
                    small = pawn(letter, colour, SMALL_PAWN)
                    choices = partial(self._near, host, Rect(0, 0, *small.size, 12))
                    if self._space.move(piece, choices()):
                        piece.sprite, piece.choices = small, choices

    def _visiting_cubes(self, position: Position) -> None:
        for colour, cities in position.cubes.items():
            for city, cubes in sorted(cities.items()):
                if colour != position.box.cities[city].colour:
                    sprite = pieces.pile(colour, cubes, visiting=True)
                    self._at(city, sprite, sprite.width / 2, pieces.edge_of(colour))

    def _arrows(self, position: Position) -> None:
        for colour, moves in next_moves(position).items():
            for move in moves:
                heads = _around(self.cities[move.city], Rect.circle((0, 0), patients.HEAD), -1)
                arrow = patients.aim(move, self.is_free, heads, tied=len(moves) > 1)
                self.arrows.append(arrow)
                self._stand(Placed(patients.head(colour, arrow.bearing, tied=arrow.tied), arrow.head))
        # Shafts may cross each other, but nothing else may cover one.
        for point in (point for arrow in self.arrows for run in arrow.runs for point in (*run[::2], run[-1])):
            self._space.reserve(Rect.circle(point, patients.SHAFT))

    def _next_patients(self, position: Position) -> None:
        for colour, moves in next_moves(position).items():
            origins = dict.fromkeys(move.origin for move in moves)
            for origin in origins:
                badge = patients.badge(colour, tied=len(origins) > 1)
                self._at(origin, badge, badge.height / 2, INK, OVERLAP)

    def _city_tags(self, news: News) -> None:
        for city in sorted({*news.added, *news.removed, *news.outbreaks, *news.epidemics}):
            sprite = pieces.tag(
                news.added[city],
                news.removed[city],
                outbreak=city in news.outbreaks,
                epidemic=city in news.epidemics,
            )
            self._at(city, sprite, sprite.height / 2, INK, OVERLAP)

    def _other_tags(self, news: News) -> None:
        for region, change in sorted(news.tokens.items()):
            if change:
                self._pin(self.regions[region].spot, pieces.token_tag(change), overlap=1)
        for colour, hospital in self._hospitals.items():
            if colour in news.hospitals:
                self._pin(hospital.spot, pieces.tag())
        for a, b in sorted(news.railways):
            spot = Rect.circle(between(place_of(a), place_of(b), 0.5), 15)
            if self.is_free(spot):
                self._stand(Placed(pieces.tag(), spot))

    def _at(self, city: str, sprite: Sprite, corner: float, tie: Rgb, overlap: int = -1) -> Placed:
        """Names make way for a piece that would stand nearer to another city, or on a railway."""
        host = self.cities[city]
        piece = self._beside(host, sprite, corner, tie, overlap)
        piece.choices = partial(self._near, host, Rect(0, 0, *sprite.size, corner))
        if nearest_city(piece.spot.centre) != host.centre or self._on_a_railway(piece.spot):
            self._space.move(piece, piece.choices())
        return piece

    def _pin(self, host: Rect, tag: Sprite, overlap: int = OVERLAP) -> None:
        self._beside(host, tag, tag.height / 2, INK, overlap)

    def _beside(
        self, host: Rect, sprite: Sprite, corner: float, tie: Rgb | None, overlap: int = -1
    ) -> Placed:
        piece = Rect(0, 0, *sprite.size, corner)
        spots = _around(host, piece, overlap)
        nearest = next((spot for spot in spots if self.is_free(spot, host)), _ring(host, piece, -overlap)[0])
        # It may stand a little further off, to hide no railway and keep its stem in view.
        reach = nearest.gap(host) + DETOUR
        further = (
            spot for spot in takewhile(lambda spot: spot.gap(host) < reach, spots) if self.is_free(spot, host)
        )
        spot = next((spot for spot in chain([nearest], further) if self._tidy(host, spot)), nearest)
        placed = self._stand(Placed(sprite, spot))
        if tie:
            self._ties.append((host, placed, tie))
        return placed

    def _near(self, host: Rect, piece: Rect) -> Iterator[Rect]:
        return (spot for spot in _nearest_to(host, piece) if not self._on_a_railway(spot))

    def _on_a_railway(self, spot: Rect) -> bool:
        half = min(spot.width, spot.height) / 2
        at = spot.centre
        # Most are too far off to need measuring.
        near = (ends for ends in self._railways if dist(at, ends[0]) < dist(*ends) + half)
        return any(distance_to_line(at, *ends) < half for ends in near)

    def _tidy(self, host: Rect, spot: Rect) -> bool:
        steps = round(dist(host.centre, spot.centre) / 14)
        way = (
            Rect.circle(between(host.centre, spot.centre, step / steps), 2) for step in range(2, steps - 1)
        )
        return not self._on_a_railway(spot) and all(self.is_free(point, but=host) for point in way)

    def _stand(self, piece: Placed) -> Placed:
        self.pieces.append(self._space.add(piece))
        return piece


@lru_cache(maxsize=512)
def _nearest_to(host: Rect, piece: Rect) -> list[Rect]:
    """The places close to a city that are nearer to it than to any other."""
    return [
        spot
        for ring in NEAR_RINGS
        for spot in _ring(host, piece, ring * RING_STEP + 1)
        if MAP.holds(spot) and nearest_city(spot.centre) == host.centre
    ]


def _around(host: Rect, piece: Rect, overlap: int) -> Iterator[Rect]:
    for ring in range(RINGS):
        yield from _ring(host, piece, ring * RING_STEP - overlap)


@lru_cache(maxsize=1024)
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


@lru_cache(maxsize=256)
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
