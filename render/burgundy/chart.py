"""The chart of a finished game: the running score by round, and the final one by source."""

from collections.abc import Sequence
from typing import NamedTuple

from render.burgundy.names import KINDS, TITLE
from render.burgundy.picture import pieces
from render.burgundy.picture.tiles import KIND_COLOURS
from render.canvas.palette import INK, SEATS, SEPIA, WHITE, Rgb
from render.canvas.seats import Seat, pawn, seats
from render.canvas.sprites import Sprite, icon, plate, put, row
from render.canvas.text import lettering
from render.records.chart_image import LEFT, RIGHT, SMALL, TOP, ChartImage, Plot, seat_sign, spread, ticks
from render.records.turns import TurnsSeenBy
from render.screen import Picture
from render.text.language import N_, Language
from rules.burgundy import events
from rules.burgundy.components import PHASES, ROUNDS_IN_A_PHASE
from rules.burgundy.position import View
from rules.burgundy.scoring import score, standing, tally
from rules.contract import Event

_FOLD = 740
_AXIS, _END = 124, RIGHT - 160
_BAR_PITCH = 124


class Look(NamedTuple):
    label: str
    icon: str
    colour: Rgb


SOURCES = {
    "areas": Look(N_("Areas"), "burgundy/building", KIND_COLOURS["castle"]),
    "bonuses": Look(N_("Colour bonuses"), "trophy", pieces.GOODS[2]),
    "animals": Look(N_("Animals"), "burgundy/animal", (98, 146, 44)),
    "sales": Look(N_("Goods sold"), "burgundy/ship", KIND_COLOURS["ship"]),
    "watchtowers": Look(N_("Watchtowers"), "burgundy/watchtower", KIND_COLOURS["mine"]),
    "knowledge": Look(KINDS["knowledge"], "burgundy/knowledge", pieces.POINTS),
    "leftovers": Look(N_("Left over"), "burgundy/bank", SEPIA),
}
_Scoring = events.FilledArea | events.WonBonus | events.ScoredAnimals | events.SoldGoods | events.Gained
_SOURCE_OF: dict[type[Event], str] = {
    events.FilledArea: "areas",
    events.WonBonus: "bonuses",
    events.ScoredAnimals: "animals",
    events.SoldGoods: "sales",
    events.Gained: "watchtowers",
}


class Career(NamedTuple):
    seat: int
    #: The running score at the set-up, and after each round.
    totals: list[int]
    sources: dict[str, int]


def chapter(view: View, say: Language) -> str:
    position = view.position
    if position.stage == "choosing":
        return say("Choosing estates")
    return say("Phase {phase}, round {round}", phase=PHASES[position.phase], round=position.round)


def careers(seen_by: TurnsSeenBy[View]) -> list[Career]:
    """The winner first."""
    turns = seen_by(None)
    end = turns[-1].view.position
    found = []
    for seat in standing(end):
        as_round_began: dict[tuple[int, int], int] = {}
        sources = dict.fromkeys(SOURCES, 0)
        for turn in turns:
            position = turn.view.position
            if position.round:
                as_round_began.setdefault((position.phase, position.round), score(position.players[seat]))
            for event in turn.events:
                if isinstance(event, _Scoring) and event.seat == seat:
                    sources[_SOURCE_OF[type(event)]] += event.points
        final = tally(end.players[seat])
        sources |= {"knowledge": final.knowledge, "leftovers": final.goods + final.silver + final.workers}
        found.append(Career(seat, [*as_round_began.values(), sum(final)], sources))
    return found


def chart(seen_by: TurnsSeenBy[View], names: Sequence[str], say: Language) -> Picture:
    ranked = careers(seen_by)
    return Picture.of(_alt(ranked, names, say), _draw, ranked, names, say=say)


def _alt(ranked: Sequence[Career], names: Sequence[str], say: Language) -> str:
    parts = [say("A chart of points by round and source.")]
    for career in ranked:
        figures = say.series(map(str, career.totals[ROUNDS_IN_A_PHASE::ROUNDS_IN_A_PHASE]))
        parts.append(say("{name} after each phase: {figures}.", name=names[career.seat], figures=figures))
    for career in ranked:
        sources = [
            say("{source} {points}", source=say(SOURCES[source].label), points=points)
            for source, points in career.sources.items()
            if points
        ]
        if sources:
            parts.append(
                say("{name} by source: {figures}.", name=names[career.seat], figures=say.series(sources))
            )
    return " ".join(parts)


def _draw(ranked: Sequence[Career], names: Sequence[str], say: Language) -> bytes:
    bars_end = _FOLD + 96 + _BAR_PITCH * len(ranked)
    height = bars_end + 140
    image, table = ChartImage(height, say(TITLE)), seats(names, say)
    image.panel(TOP, _FOLD, say("Points by round"))
    _rounds(image, ranked, table, say)
    image.panel(_FOLD + 10, height - 12, say("Points by source"))
    _sources(image, ranked, table)
    image.key([(_badge(look, 44), say(look.label)) for look in SOURCES.values()], bars_end + 4, 4)
    return image.png([*SEATS, *(look.colour for look in SOURCES.values())])


def _rounds(image: ChartImage, ranked: Sequence[Career], table: Sequence[Seat], say: Language) -> None:
    best, top, bottom = max(max(career.totals) for career in ranked), TOP + 112, _FOLD - 112
    plot = Plot(image, (_AXIS, top, _END, bottom), (len(PHASES) * ROUNDS_IN_A_PHASE, max(best, 1)))
    for number, letter in enumerate(PHASES, 1):
        plot.upright(number * ROUNDS_IN_A_PHASE, letter)
    for level in ticks(best, 7):
        plot.level(level, str(level))
    plot.caption(say("end of phase"))
    ends = spread([plot.at(0, career.totals[-1])[1] for career in ranked], 60, top, bottom)
    for career, end in reversed(list(zip(ranked, ends, strict=True))):
        who, points = table[career.seat], list(enumerate(career.totals))
        plot.line(points, who.colour)
        for point in points[ROUNDS_IN_A_PHASE::ROUNDS_IN_A_PHASE]:
            image.put(seat_sign(career.seat, 36), plot.at(*point))
        total = lettering(str(career.totals[-1]), 44, width=88)
        image.put(row([pawn(who.letter, who.colour, 60), total], 4), (_END + 28, end), "left")


def _sources(image: ChartImage, ranked: Sequence[Career], table: Sequence[Seat]) -> None:
    unit = (RIGHT - LEFT) / max(1, *(sum(career.sources.values()) for career in ranked))
    for line, career in enumerate(ranked):
        who, y = table[career.seat], _FOLD + 122 + _BAR_PITCH * line
        scored = [(SOURCES[source], points) for source, points in career.sources.items() if points]
        figures = [row([_badge(look, 38), lettering(str(points), SMALL)], 3) for look, points in scored]
        if figures:
            image.put(row(figures, 12), (RIGHT, y), "right")
        room = RIGHT - LEFT - 100 - sum(figure.width + 12 for figure in figures)
        name = lettering(who.name, 38, width=room)
        image.put(
            row([pawn(who.letter, who.colour, 50), seat_sign(career.seat, 36), name], 4), (LEFT, y), "left"
        )
        x: float = LEFT
        for look, points in scored:
            width = points * unit
            image.sketch.box((x, y + 28, x + max(width - 2, 1), y + 72), look.colour)
            if width > 40:
                image.put(icon(look.icon, 32, WHITE), (x + width / 2 - 1, y + 50))
            x += width


def _badge(look: Look, size: int) -> Sprite:
    badge = plate(size, size, look.colour, 8, INK, 1).copy()
    put(badge, icon(look.icon, size * 3 // 4, WHITE), (size / 2, size / 2))
    return badge
