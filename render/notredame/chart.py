"""The chart of a finished game: prestige by round and by source."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.canvas.palette import DANGER, INK, SEATS, WHITE, Rgb
from render.canvas.seats import Seat, pawn, seats
from render.canvas.sprites import Sprite, icon, plate, put, row
from render.canvas.text import lettering
from render.notredame.names import BOROUGHS, SOURCES
from render.notredame.picture.pieces import ROOFS
from render.records.chart_image import LEFT, RIGHT, SMALL, TOP, ChartImage, Plot, seat_sign, spread, ticks
from render.records.turns import TurnsSeenBy
from render.screen import Picture
from render.text.language import Language
from rules.notredame.position import Source, View

_FOLD = 740
_AXIS, _END = 124, RIGHT - 160
_BAR_PITCH = 124
_LOOKS: dict[Source, tuple[str, Rgb]] = {
    "residence": ("residence", ROOFS["residence"]),
    "messages": ("coach_house", ROOFS["bank"]),
    "donations": ("bell", ROOFS["school"]),
    "cathedral": ("notre_dame", ROOFS["friend"]),
    "persons": ("hostess", ROOFS["hotel"]),
    "park": ("park", ROOFS["park"]),
    "plague": ("rat", DANGER),
}


class Career(NamedTuple):
    seat: int
    borough: int
    #: Prestige at the set-up, and after each round.
    totals: list[int]
    sources: Mapping[Source, int]


def chapter(view: View, say: Language) -> str:
    return say("Round {number}", number=view.position.round)


def careers(seen_by: TurnsSeenBy[View]) -> list[Career]:
    """The winner first. Prestige is secret during play, so each seat's comes from its own views."""
    end = seen_by(None)[-1].view.position
    assert end.final is not None
    found = []
    for seat in sorted(range(len(end.players)), key=end.ranks().__getitem__):
        as_round_began: dict[int, int] = {}
        for turn in seen_by(seat):
            as_round_began.setdefault(turn.view.position.round, turn.view.secrets.total)
        totals = [*as_round_began.values(), sum(end.final[seat].values())]
        found.append(Career(seat, end.players[seat].borough, totals, end.final[seat]))
    return found


def chart(seen_by: TurnsSeenBy[View], names: Sequence[str], say: Language) -> Picture:
    ranked = careers(seen_by)
    return Picture.of(_alt(ranked, names, say), _draw, ranked, names, say=say)


def _alt(ranked: Sequence[Career], names: Sequence[str], say: Language) -> str:
    parts = [say("A chart of prestige by round and source.")]
    for career in ranked:
        figures = say.series(map(str, career.totals[1:]))
        parts.append(say("{name} after each round: {figures}.", name=names[career.seat], figures=figures))
    for career in ranked:
        sources = [
            say("{source} {prestige}", source=say(label), prestige=prestige)
            for source, label in SOURCES.items()
            if (prestige := career.sources.get(source))
        ]
        if sources:
            parts.append(
                say("{name} by source: {figures}.", name=names[career.seat], figures=say.series(sources))
            )
    return " ".join(parts)


def _draw(ranked: Sequence[Career], names: Sequence[str], say: Language) -> bytes:
    bars_end = _FOLD + 96 + _BAR_PITCH * len(ranked)
    height = bars_end + 140
    image, table = ChartImage(height, say("Notre Dame")), seats(names, say)
    lettered = [table[career.seat]._replace(letter=BOROUGHS[career.borough]) for career in ranked]
    image.panel(TOP, _FOLD, say("Prestige by round"))
    _rounds(image, ranked, lettered, say)
    image.panel(_FOLD + 10, height - 12, say("Prestige by source"))
    _sources(image, ranked, lettered)
    image.key([(_badge(source), say(label)) for source, label in SOURCES.items()], bars_end + 4, 4)
    return image.png([*SEATS, *(colour for _, colour in _LOOKS.values())])


def _rounds(image: ChartImage, ranked: Sequence[Career], lettered: Sequence[Seat], say: Language) -> None:
    rounds, best = len(ranked[0].totals) - 1, max(max(career.totals) for career in ranked)
    top, bottom = TOP + 112, _FOLD - 112
    plot = Plot(image, (_AXIS, top, _END, bottom), (rounds, max(best, 1)))
    for number in ticks(rounds, 10)[1:]:
        plot.upright(number, str(number))
    for level in ticks(best, 7):
        plot.level(level, str(level))
    plot.caption(say("round"))
    ends = spread([plot.at(0, career.totals[-1])[1] for career in ranked], 60, top, bottom)
    for career, who, end in reversed(list(zip(ranked, lettered, ends, strict=True))):
        points = list(enumerate(career.totals))
        plot.line(points, who.colour)
        for point in points[1:]:
            image.put(seat_sign(career.seat, 36), plot.at(*point))
        total = lettering(str(career.totals[-1]), 44, width=88)
        image.put(row([pawn(who.letter, who.colour, 60), total], 4), (_END + 28, end), "left")


def _sources(image: ChartImage, ranked: Sequence[Career], lettered: Sequence[Seat]) -> None:
    """Gains make the bar, and what the plague took runs back under its end."""
    longest = max(sum(points for points in career.sources.values() if points > 0) for career in ranked)
    unit = (RIGHT - LEFT) / max(longest, 1)
    for line, (career, who) in enumerate(zip(ranked, lettered, strict=True)):
        y = _FOLD + 122 + _BAR_PITCH * line
        tally = [(source, points) for source in SOURCES if (points := career.sources.get(source))]
        figures = [row([_badge(s, 38), lettering(str(n).replace("-", "−"), SMALL)], 3) for s, n in tally]
        if figures:
            image.put(row(figures, 12), (RIGHT, y), "right")
        room = RIGHT - LEFT - 100 - sum(figure.width + 12 for figure in figures)
        name = lettering(who.name, 38, width=max(room, 60))
        image.put(
            row([pawn(who.letter, who.colour, 50), seat_sign(career.seat, 36), name], 4), (LEFT, y), "left"
        )
        x: float = LEFT
        for source, points in tally:
            (name_of_sign, colour), width = _LOOKS[source], abs(points) * unit
            if points > 0:
                image.sketch.box((x, y + 28, x + max(width - 2, 1), y + 72), colour)
                if width > 40:
                    image.put(icon(f"notredame/{name_of_sign}", 32, WHITE), (x + width / 2 - 1, y + 50))
                x += width
            else:
                tip, under = max(x - width, LEFT), y + 85
                image.sketch.line([(x - 2, under), (min(tip + 10, x - 2), under)], colour, 9)
                image.sketch.polygon([(tip, under), (tip + 16, under - 10), (tip + 16, under + 10)], colour)


def _badge(source: Source, size: int = 44) -> Sprite:
    name, colour = _LOOKS[source]
    badge = plate(size, size, colour, 8, INK, 1).copy()
    put(badge, icon(f"notredame/{name}", size * 3 // 4, WHITE), (size / 2, size / 2))
    return badge
