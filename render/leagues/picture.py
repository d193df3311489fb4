"""A page of the standings as a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from render.canvas.palette import FRESH, GOLD, INK, PAPER, PARCHMENT, SEPIA, Rgb, mix
from render.canvas.text import lettering, text_width
from render.records.chart_image import LEFT, RIGHT, SMALL, TOP, ChartImage
from render.text.language import NC_, Language

_PITCH, _SIZE = 68, 44
_COLUMN, _POINTS_COLUMN = 128, 150
_NAMES_AT = LEFT + 104
_MEDALS: dict[int, Rgb] = {1: GOLD, 2: (192, 196, 202), 3: (214, 160, 118)}
_STRIPE = mix(PAPER, PARCHMENT, 0.7)
_HEADINGS = (
    NC_("standings", "Points"),
    NC_("standings", "Games"),
    NC_("standings", "Wins"),
    NC_("standings", "Drops"),
    NC_("standings", "Opp."),
)


class Line(NamedTuple):
    place: int
    name: str
    #: Under `_HEADINGS`. A team game has no last one.
    figures: tuple[int, ...]
    active: bool
    own: bool


def draw_standings(title: str, heading: str, lines: Sequence[Line], say: Language) -> bytes:
    first = TOP + 150
    bottom = first + _PITCH * len(lines) + 22
    image = ChartImage(bottom + 12, title)
    image.panel(TOP, bottom, heading)
    count = len(lines[0].figures)
    rest = RIGHT - _COLUMN * (count - 1)
    middles = [rest - _POINTS_COLUMN / 2, *(rest + _COLUMN * (column + 0.5) for column in range(count - 1))]
    for middle, words in zip(middles, _HEADINGS, strict=False):
        image.put(lettering(say(words), SMALL, SEPIA, width=_COLUMN - 8), (middle, first - 30))
    for index, line in enumerate(lines):
        y = first + _PITCH * (index + 0.5)
        if line.own or index % 2 == 0:
            edges = (LEFT - 12, y - _PITCH / 2, RIGHT + 12, y + _PITCH / 2)
            image.sketch.box(edges, FRESH if line.own else _STRIPE, 10)
        if line.place in _MEDALS and line.figures[0]:
            image.sketch.disc((LEFT + 42, y), 29, _MEDALS[line.place])
        ink = INK if line.active else SEPIA
        image.put(lettering(str(line.place), _SIZE, ink, width=84), (LEFT + 42, y))
        # A name may be all emoji, or in a script that no font here has.
        name = line.name if text_width(line.name, _SIZE) else "…"
        room = rest - _POINTS_COLUMN - _NAMES_AT
        image.put(lettering(name, _SIZE, ink, width=room), (_NAMES_AT, y), "left")
        for column, (middle, figure) in enumerate(zip(middles, line.figures, strict=True)):
            size, colour = (_SIZE - 6, SEPIA) if column else (_SIZE + 4, ink)
            image.put(lettering(str(figure), size, colour), (middle, y))
    return image.png([_STRIPE, *_MEDALS.values()])
