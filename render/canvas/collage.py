"""A picture as a list of sprites, so that what must not touch can be told from what lies under it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from render.canvas.spacing import Box, Point
from render.canvas.sprites import Side, Sprite, corner_of

P = ParamSpec("P")


class Placed(NamedTuple):
    sprite: Sprite
    corner: tuple[int, int]

    @property
    def box(self) -> Box:
        (left, top), (width, height) = self.corner, self.sprite.size
        return left, top, left + width, top + height


class Part(NamedTuple):
    """A call that lays sprites. It need not be made while what it printed last time is kept."""

    lay: Callable[..., None]
    args: tuple[Hashable, ...]
    kwargs: tuple[tuple[str, Hashable], ...]

    def laid(self) -> "Collage":
        collage = Collage()
        self.lay(collage, *self.args, **dict(self.kwargs))
        return collage


class Collage:
    def __init__(self) -> None:
        self._below: list[Placed | Part] = []
        self._above: list[Placed] = []

    def ground(self, sprite: Sprite, at: Point, side: Side = "centre") -> None:
        """Over what has been laid, but under the marks."""
        self._below.append(Placed(sprite, corner_of(sprite, at, side)))

    def mark(self, sprite: Sprite, at: Point, side: Side = "centre") -> None:
        """A label or a piece. It touches no other, and no ground may cover it."""
        self._above.append(Placed(sprite, corner_of(sprite, at, side)))

    def part(self, part: Part) -> None:
        """It takes its turn among the grounds, with its marks, so no later ground may reach those."""
        self._below.append(part)

    @property
    def layers(self) -> list[Placed | Part]:
        """In the order of printing."""
        return [*self._below, *self._above]

    @property
    def grounds(self) -> list[Placed]:
        """With those of the parts."""
        groups = (each.laid().grounds if isinstance(each, Part) else [each] for each in self._below)
        return [placed for group in groups for placed in group]

    @property
    def marks(self) -> list[Placed]:
        """With those of the parts."""
        parts = (each for each in self._below if isinstance(each, Part))
        return [placed for part in parts for placed in part.laid().marks] + self._above


def cached_part(lay: Callable[Concatenate[Collage, P], None]) -> Callable[Concatenate[Collage, P], None]:
    """For a function that lays sprites close together, which depend on its hashable arguments alone.

    They are printed and kept as one patch. That saves laying them out, and keeping large ones in full colour.
    """

    @wraps(lay)
    def deferred(collage: Collage, /, *args: P.args, **kwargs: P.kwargs) -> None:
        collage.part(Part(lay, args, tuple(kwargs.items())))

    return deferred
