"""The chart of a game that is won on points: a line for each player by round, and a bar by source."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.canvas.palette import INK, SEATS, WHITE, Rgb
from render.canvas.seats import Seat, pawn
from render.canvas.sprites import Sprite, icon, plate, put, row
from render.canvas.text import lettering
from render.records.chart_image import LEFT, RIGHT, SMALL, TOP, ChartImage, Plot, seat_sign, spread, ticks

_FOLD = 740
_AXIS, _END = 124, RIGHT - 160
_BAR_PITCH = 124


class Look(NamedTuple):
    """How a source of points is shown."""

    label: str
    icon: str
    colour: Rgb


class Scorer(NamedTuple):
    seat: int
    who: Seat
    #: At the set-up, and after each round.
    totals: Sequence[int]
    #: The points from each of the chart's `looks`.
    sources: Sequence[int]


class ScoreChart(NamedTuple):
    """Its words are already translated."""

    title: str
    by_round: str
    by_source: str
    #: The rounds that are marked, each with its label, and what those labels are.
    marks: Mapping[int, str]
    caption: str
    looks: Sequence[Look]

    def png(self, ranked: Sequence[Scorer]) -> bytes:
        bars_end = _FOLD + 96 + _BAR_PITCH * len(ranked)
        height = bars_end + 140
        image = ChartImage(height, self.title)
        image.panel(TOP, _FOLD, self.by_round)
        self._lines(image, ranked)
        image.panel(_FOLD + 10, height - 12, self.by_source)
        self._bars(image, ranked)
        image.key([(_badge(look, 44), look.label) for look in self.looks], bars_end + 4, 4)
        return image.png([*SEATS, *(look.colour for look in self.looks)])

    def _lines(self, image: ChartImage, ranked: Sequence[Scorer]) -> None:
        best, top, bottom = max(max(scorer.totals) for scorer in ranked), TOP + 112, _FOLD - 112
        plot = Plot(image, (_AXIS, top, _END, bottom), (len(ranked[0].totals) - 1, max(best, 1)))
        for number, label in self.marks.items():
            plot.upright(number, label)
        for level in ticks(best, 7):
            plot.level(level, str(level))
        plot.caption(self.caption)
        ends = spread([plot.at(0, scorer.totals[-1])[1] for scorer in ranked], 60, top, bottom)
        for (seat, who, totals, _), end in reversed(list(zip(ranked, ends, strict=True))):
            plot.line(list(enumerate(totals)), who.colour)
            for number in self.marks:
                image.put(seat_sign(seat, 36), plot.at(number, totals[number]))
            total = lettering(str(totals[-1]), 44, width=88)
            image.put(row([pawn(who.letter, who.colour, 60), total], 4), (_END + 28, end), "left")

    def _bars(self, image: ChartImage, ranked: Sequence[Scorer]) -> None:
        """Gains make the bar, and a loss runs back under its end."""
        longest = max(sum(points for points in scorer.sources if points > 0) for scorer in ranked)
        unit = (RIGHT - LEFT) / max(longest, 1)
        for line, (seat, who, _, sources) in enumerate(ranked):
            y = _FOLD + 122 + _BAR_PITCH * line
            tally = [(look, points) for look, points in zip(self.looks, sources, strict=True) if points]
            figures = [row([_badge(s, 38), lettering(str(n).replace("-", "−"), SMALL)], 3) for s, n in tally]
            if figures:
                image.put(row(figures, 12), (RIGHT, y), "right")
            room = RIGHT - LEFT - 100 - sum(figure.width + 12 for figure in figures)
            name = lettering(who.name, 38, width=max(room, 60))
            image.put(
                row([pawn(who.letter, who.colour, 50), seat_sign(seat, 36), name], 4), (LEFT, y), "left"
            )
            x: float = LEFT
            for (_, sign, colour), points in tally:
                width = abs(points) * unit
                if points > 0:
                    image.sketch.box((x, y + 28, x + max(width - 2, 1), y + 72), colour)
                    if width > 40:
                        image.put(icon(sign, 32, WHITE), (x + width / 2 - 1, y + 50))
                    x += width
                else:
                    tip, under = max(x - width, LEFT), y + 85
                    image.sketch.line([(x - 2, under), (min(tip + 10, x - 2), under)], colour, 9)
                    image.sketch.polygon(
                        [(tip, under), (tip + 16, under - 10), (tip + 16, under + 10)], colour
                    )


def _badge(look: Look, size: int) -> Sprite:
    badge = plate(size, size, look.colour, 8, INK, 1).copy()
    put(badge, icon(look.icon, size * 3 // 4, WHITE), (size / 2, size / 2))
    return badge
