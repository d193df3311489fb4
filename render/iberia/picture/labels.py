"""The names of the cities. Each stands against its own city, and those that matter now are large."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from math import dist, sqrt
from typing import NamedTuple

from render.canvas.palette import DANGER, INK, PAPER, WHITE, Rgb
from render.canvas.spacing import Point, Rect, distance_to_line
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, icon, plate, put, row
from render.canvas.text import NARROWEST, lettering, text_width
from render.iberia.names import CARDS
from render.iberia.picture.layout import FURNITURE, LABEL_HEIGHT, MAP, layout, place_of, points_along
from render.iberia.picture.space import CHAIN, Placed, Space
from render.text.language import N_, Language
from rules.iberia.components import Route, components

NAME_SIZE = 26
#: The sizes tried for a large name. A phone shows them 10, 9 and 8 pixels high.
LARGE_SIZES = (46, 41, 36)
SQUEEZED = 0.68
#: What the anchor and the ends of its plate add to the name of a port.
ANCHOR_WIDTH = 32
RAILWAY_CLEARANCE = 8
#: How much further a name is from any other city than from its own.
MARGIN = 7
#: Between a name and its city's piece. The wider is for a name that has no other place.
GAPS = (2, 14)
#: The share of a route that a name may cover in order to grow past the least of the large sizes.
MOST_HIDDEN = 0.3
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


class Style(NamedTuple):
    """The colours of a large name."""

    fill: Rgb
    ink: Rgb


IN_DANGER = Style(DANGER, WHITE)
IN_REACH = Style(WHITE, INK)


class _Form(NamedTuple):
    """One way to set a large name. Most are only tried, so it is measured without being drawn."""

    lines: tuple[str, ...]
    #: Of each line, once narrowed.
    widths: tuple[int, ...]
    size: int
    port: bool

    @property
    def anchor(self) -> int:
        return round(self.size * 0.6) if self.port else 0

    @property
    def shape(self) -> Rect:
        widest = max(self.anchor + self.widths[0], *self.widths)
        return Rect(0, 0, widest + 14, self.size * len(self.lines) + 8, 12)


class _Option(NamedTuple):
    spot: Rect
    #: The routes that it lies on.
    routes: tuple[Route, ...]
    #: The other cities that are close, and how far their centres are.
    others: tuple[tuple[str, float], ...]


class Labels:
    """All start small, where the layout keeps room for them in any position, and move only to free spots."""

    def __init__(
        self, space: Space, cities: Mapping[str, Rect], railways: Collection[Route], say: Language
    ) -> None:
        self._space, self._cities, self._railways, self._say = space, cities, frozenset(railways), say
        self.placed = {city: space.add(Placed(*_small(city, say))) for city in cities}
        self._forms: dict[str, _Form] = {}
        for city, label in self.placed.items():
            label.choices = partial(self._spots, city, label.spot, pressed=True)

    @property
    def sizes(self) -> dict[str, int]:
        """Of each name that is large."""
        return {city: form.size for city, form in self._forms.items()}

    def close_up(self) -> None:
        for label in self.placed.values():
            assert label.choices
            if not self._space.move(label, label.choices(), chain=0):
                self._space.move(label, label.choices())

    def enlarge(self, styles: Mapping[str, Style], sizes: Sequence[int] = LARGE_SIZES) -> None:
        """As far as there is room, the earlier first. All get the least size before any gets more."""
        for city in styles:
            self._resize(city, sizes[-1], CHAIN)
        for city in self._forms:
            any(self._resize(city, size, 1) for size in sizes[:-1])
            self.placed[city].sprite = _large(self._forms[city], styles[city])

    def _resize(self, city: str, size: int, chain: int) -> bool:
        label = self.placed[city]
        for form in _forms(city, size, self._say):
            choices = partial(self._spots, city, form.shape, pressed=size == LARGE_SIZES[-1])
            if self._space.move(label, choices(), chain):
                label.choices, self._forms[city] = choices, form
                return True
        return False

    def _spots(self, city: str, shape: Rect, *, pressed: bool) -> Iterator[Rect]:
        for gap in GAPS if pressed else GAPS[:1]:
            radius = self._cities[city].width / 2 + gap
            for spot, routes, others in _options(city, radius, shape, pressed=pressed):
                if self._railways.isdisjoint(routes) and all(
                    away - self._cities[other].width / 2 >= gap + MARGIN for other, away in others
                ):
                    yield spot


@lru_cache(maxsize=1024)
def _options(city: str, radius: float, shape: Rect, *, pressed: bool) -> list[_Option]:
    """The spots that far from the city, best first: off the routes, far from other cities, and centred.

    A name that is `pressed` for room may cover more of a route, or at last have only its edge nearest this
    city, and its middle nearer another.
    """
    x, y = at = place_of(city)
    reach = radius + shape.width + 50
    near = {other: site.at for other, site in layout().cities.items() if 0 < dist(site.at, at) < reach + 50}
    routes = [route for route in _routes() if distance_to_line(at, *map(place_of, route)) < reach]
    points = [(*point, route) for route in routes for point in points_along(route)]
    wide, high = shape.width / 2 + RAILWAY_CLEARANCE, shape.height / 2 + RAILWAY_CLEARANCE
    costs: dict[_Option, float] = {}
    for across, down in _against(shape, radius):
        spot = shape._replace(x=round(x + across), y=round(y + down))
        astray = any(dist(spot.centre, place) <= dist(spot.centre, at) for place in near.values())
        if (astray and not pressed) or not MAP.holds(spot):
            continue
        apart = {other: spot.gap(Rect(*place, 0, 0)) for other, place in near.items()}
        least = min(apart.values(), default=reach)
        if least < radius + MARGIN or any(spot.gap(other) < 1 for other in FURNITURE):
            continue
        left, right, top, bottom = spot.x - wide, spot.x + wide, spot.y - high, spot.y + high
        hidden = [route for px, py, route in points if top < py < bottom and left < px < right]
        if not pressed and any(
            hidden.count(route) > MOST_HIDDEN * len(points_along(route)) for route in set(hidden)
        ):
            continue
        others = tuple((other, away) for other, away in apart.items() if away < 70)
        askew = min(abs(across) * 0.15, abs(down) * 0.4) + 1000 * astray
        costs[_Option(spot, tuple(set(hidden)), others)] = 5 * len(hidden) + max(0, 85 - least) / 2 + askew
    return sorted(costs, key=costs.__getitem__)


@cache
def _routes() -> tuple[Route, ...]:
    return (*components().solid, *components().dashed)


def _against(shape: Rect, radius: float) -> Iterator[Point]:
    """Where its middle may be, for its edge to lie that far from the origin."""
    wide, high, reach = shape.width / 2 - shape.corner, shape.height / 2 - shape.corner, radius + shape.corner
    quarter = [(wide * share, high + reach) for share in (0, 0.25, 0.5, 0.75, 1)]
    quarter += [(wide + reach * share, high + reach * sqrt(1 - share**2)) for share in (0.3, 0.55, 0.75, 0.9)]
    quarter += [(wide + reach, high * share) for share in (1, 0)]
    for across, down in quarter:
        yield from ((across, -down), (across, down), (-across, -down), (-across, down))


@lru_cache(maxsize=512)
def _forms(city: str, size: int, say: Language) -> list[_Form]:
    """Best first: on one line, on two if it is long and has two words, and at the least size squeezed."""
    name = map_name(city, say)
    words = name.replace("・", " ").split()
    shapes = [([name], NARROWEST)] + [(words, NARROWEST)] * (len(words) == 2 and len(name) > 8)
    shapes += [([name], SQUEEZED)] * (size == LARGE_SIZES[-1])
    port = components().cities[city].port
    return [
        _Form(tuple(lines), tuple(round((text_width(line, size) + 2) * share) for line in lines), size, port)
        for lines, share in shapes
    ]


@cached_sprite
def _large(form: _Form, style: Style) -> Sprite:
    size, width, height = form.size, round(form.shape.width), round(form.shape.height)
    words = [lettering(line, size, style.ink) for line in form.lines]
    words = [word.resize((wide, word.height)) for word, wide in zip(words, form.widths, strict=True)]
    if form.port:
        words[0] = row([icon("anchor", form.anchor, style.ink), words[0]])
    sprite = plate(width, height, style.fill, 12, style.ink).copy()
    for index, word in enumerate(words):
        put(sprite, word, (width / 2, 3 + size * (index + 0.5)))
    return sprite


@cached_sprite
def _small(city: str, say: Language) -> tuple[Sprite, Rect]:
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
    x = min(max(label.x, label.left + half), label.right - half)
    return sprite, Rect(x, label.y, sprite.width, LABEL_HEIGHT + 2, 4)
