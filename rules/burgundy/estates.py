"""The printed estates: their spaces, which of them touch, and their areas."""

from dataclasses import dataclass
from functools import cache

from rules.burgundy.components import KINDS, Kind, components

ROWS = (4, 5, 6, 7, 6, 5, 4)
#: A space is an index into this list of rows and columns, which runs from the top left.
CELLS = tuple((row, column) for row, length in enumerate(ROWS) for column in range(length))
SPACES = range(len(CELLS))
CENTRE = CELLS.index((3, 3))
STANDARD_ESTATE = 1


def _touch(one: tuple[int, int], other: tuple[int, int]) -> bool:
    # The rows are centred, so distances across are counted in half spaces.
    across = abs((2 * one[1] - ROWS[one[0]]) - (2 * other[1] - ROWS[other[0]]))
    return (abs(one[0] - other[0]), across) in ((0, 2), (1, 1))


NEIGHBOURS = tuple(tuple(other for other in SPACES if _touch(cell, CELLS[other])) for cell in CELLS)


@dataclass(frozen=True)
class Estate:
    #: These three are by space.
    kinds: tuple[Kind, ...]
    numbers: tuple[int, ...]
    area_of: tuple[tuple[int, ...], ...]
    spaces_for: dict[Kind, tuple[int, ...]]

    @property
    def areas(self) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(self.area_of))


@cache
def estate(edition: str, number: int) -> Estate:
    box, by_initial = components(edition), {kind[0].upper(): kind for kind in KINDS}
    kinds = tuple(by_initial[initial] for initial in "".join(box.estates[number - 1]))
    return Estate(
        kinds,
        tuple(map(int, "".join(box.numbers))),
        tuple(_area(kinds, space) for space in SPACES),
        {kind: tuple(space for space in SPACES if kinds[space] == kind) for kind in KINDS},
    )


def _area(kinds: tuple[Kind, ...], start: int) -> tuple[int, ...]:
    area = [start]
    for space in area:
        area += [other for other in NEIGHBOURS[space] if kinds[other] == kinds[start] and other not in area]
    return tuple(sorted(area))
