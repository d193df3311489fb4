"""What stands where on the map, so that nothing touches anything else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from render.canvas.spacing import Rect
from render.canvas.sprites import Sprite
from render.iberia.picture.layout import FURNITURE, MAP

CELL = 128
#: How many things in a row may each push another aside, and how many one may push at once.
CHAIN = 2
PUSHED = 3

#: Left, top, right and bottom.
Bounds = tuple[float, float, float, float]


@dataclass(eq=False)
class Placed:
    sprite: Sprite
    spot: Rect
    #: The spots that it may move to, best first. None for what never makes way.
    choices: Callable[[], Iterable[Rect]] | None = None


class Space:
    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[tuple[Bounds, Rect, Placed | None]]] = defaultdict(list)
        for spot in FURNITURE:
            self.reserve(spot)

    def reserve(self, spot: Rect, owner: Placed | None = None) -> None:
        bounds, cells = _extent(spot)
        for cell in cells:
            self._cells[cell].append((bounds, spot, owner))

    def add(self, thing: Placed) -> Placed:
        self.reserve(thing.spot, thing)
        return thing

    def is_free(self, spot: Rect, but: Rect | None = None) -> bool:
        for other, _ in self._touching(spot):
            if other is not but:
                return False
        return MAP.holds(spot)

    def move(self, thing: Placed, spots: Iterable[Rect], chain: int = CHAIN) -> bool:
        """To the first spot that is free, or that others can leave. If there is none, nothing changes."""
        return self._move(thing, spots, chain, [])

    def settle(self) -> None:
        """Nothing moves after this. The choices refer back here, and would keep the sprites alive."""
        for cell in self._cells.values():
            for _, _, owner in cell:
                if owner:
                    owner.choices = None

    def _move(self, thing: Placed, spots: Iterable[Rect], chain: int, log: list[tuple[Placed, Rect]]) -> bool:
        done = len(log)
        for spot in spots:
            pushed = self._in_the_way(thing, spot, PUSHED if chain == CHAIN else chain, log)
            if pushed is None:
                continue
            log.append((thing, thing.spot))
            self._shift(thing, spot)
            if all(other.choices and self._move(other, other.choices(), chain - 1, log) for other in pushed):
                return True
            while len(log) > done:
                self._shift(*log.pop())
        return False

    def _in_the_way(
        self, thing: Placed, spot: Rect, most: int, log: list[tuple[Placed, Rect]]
    ) -> list[Placed] | None:
        """None if they are too many, or one is fixed or has moved already."""
        found: list[Placed] = []
        for _, other in self._touching(spot):
            if other is thing or other in found:
                continue
            if len(found) == most or not (other and other.choices) or any(other is each for each, _ in log):
                return None
            found.append(other)
        return found

    def _shift(self, thing: Placed, spot: Rect) -> None:
        bounds, cells = _extent(thing.spot)
        for cell in cells:
            self._cells[cell].remove((bounds, thing.spot, thing))
        thing.spot = spot
        self.add(thing)

    def _touching(self, spot: Rect) -> Iterator[tuple[Rect, Placed | None]]:
        (left, top, right, bottom), cells = _extent(spot)
        for cell in cells:
            for (west, north, east, south), other, owner in self._cells[cell]:
                # This is the hottest loop, and most things are clear by their bounds alone.
                if west < right and left < east and north < bottom and top < south and spot.gap(other) < 1:
                    yield other, owner


def _extent(spot: Rect) -> tuple[Bounds, tuple[tuple[int, int], ...]]:
    """With half the gap that is kept between things, and the cells that it lies in."""
    x, y, width, height, _ = spot
    wide, high = (width + 1) / 2, (height + 1) / 2
    left, top, right, bottom = bounds = x - wide, y - high, x + wide, y + high
    return bounds, _cells(left // CELL, top // CELL, right // CELL, bottom // CELL)


@lru_cache(maxsize=1024)
def _cells(left: float, top: float, right: float, bottom: float) -> tuple[tuple[int, int], ...]:
    return tuple(product(range(int(left), int(right) + 1), range(int(top), int(bottom) + 1)))
