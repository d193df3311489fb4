"""A picture as a list of sprites, so that what must not touch can be told from what lies under it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from render.canvas.spacing import Point
from render.canvas.sprites import Side, Sprite, corner_of


class Placed(NamedTuple):
    sprite: Sprite
    corner: tuple[int, int]


@dataclass
class Collage:
    grounds: list[Placed] = field(default_factory=list)
    #: Labels and pieces. They lie above every ground, and none touches another.
    marks: list[Placed] = field(default_factory=list)

    def ground(self, sprite: Sprite, at: Point, side: Side = "centre") -> None:
        self.grounds.append(Placed(sprite, corner_of(sprite, at, side)))

    def mark(self, sprite: Sprite, at: Point, side: Side = "centre") -> None:
        self.marks.append(Placed(sprite, corner_of(sprite, at, side)))

    def paste_on(self, sheet: Image.Image) -> None:
        for sprite, corner in (*self.grounds, *self.marks):
            sheet.paste(sprite, corner, sprite)
