"""The chart of a finished game: cubes and outbreaks by turn."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from render.canvas.palette import DANGER, GOOD, SEPIA, WHITE, Rgb, mix
from render.canvas.sprites import Sprite, icon, plate, put
from render.canvas.text import lettering
from render.iberia import names
from render.iberia.picture import pieces
from render.records.chart_image import RIGHT, TOP, ChartImage, Plot, spread, ticks
from render.records.turns import TurnsSeenBy
from render.screen import Picture
from render.text.language import N_, Language
from rules.iberia.components import COLOURS, Colour
from rules.iberia.position import Position, View

_HEIGHT = 1300
_FOLD = 800
_AXIS, _END = 112, RIGHT - 124
_EARLIER = mix(DANGER, WHITE, 0.62)


class BoardCounts(NamedTuple):
    """The board after a turn."""

    cubes: dict[Colour, int]
    outbreaks: int
    epidemics: int
    researched: tuple[Colour, ...]


def chapter(view: View, say: Language) -> str:
    return say("Turn {number}", number=max(view.position.turn, 1))


def counts_by_turn(seen_by: TurnsSeenBy[View]) -> list[BoardCounts]:
    """The set-up, then one for each turn."""
    after = {}
    for turn in seen_by(None):
        position = turn.view.position
        after[position.turn if position.ending else max(position.turn - 1, 0)] = _counts(position)
    return list(after.values())


def _counts(position: Position) -> BoardCounts:
    cubes = {colour: sum(position.cubes[colour].values()) for colour in COLOURS}
    return BoardCounts(cubes, position.outbreaks, position.epidemics_drawn, tuple(position.researched))


def chart(seen_by: TurnsSeenBy[View], _: Sequence[str], say: Language) -> Picture:
    turns, box = counts_by_turn(seen_by), seen_by(None)[-1].view.position.box
    return Picture.of(_alt(turns, say), _draw, turns, box.cubes, box.outbreaks, say=say)


def _alt(turns: Sequence[BoardCounts], say: Language) -> str:
    parts = [say("A chart of cubes and outbreaks by turn.")]
    for colour in COLOURS:
        counts = [turn.cubes[colour] for turn in turns]
        parts.append(
            say(
                "Cubes of {disease}: {first} at first, a peak of {peak}, {last} at the end.",
                disease=say(names.DISEASES[colour]),
                first=counts[0],
                peak=max(counts),
                last=counts[-1],
            )
        )
    for text, figures in (
        (N_("Outbreaks after each turn: {figures}."), [turn.outbreaks for turn in turns[1:]]),
        (N_("Cubes on the board after each turn: {figures}."), [sum(t.cubes.values()) for t in turns[1:]]),
    ):
        parts.append(say(text, figures=say.series(map(str, figures))))
    return " ".join(parts)


def _draw(turns: Sequence[BoardCounts], cubes: int, outbreaks: int, say: Language) -> bytes:
    image = ChartImage(_HEIGHT, say("Iberia"))
    _cubes(image, turns, cubes, say)
    _outbreaks(image, turns, outbreaks, say)
    return image.png([*pieces.DISEASES.values(), *map(pieces.edge_of, COLOURS), GOOD, _EARLIER])


def _plot(image: ChartImage, top: int, bottom: int, turns: int, limit: int, step: int, say: Language) -> Plot:
    """The game is lost at the limit."""
    plot = Plot(image, (_AXIS, top, _END, bottom), (turns, limit))
    for turn in ticks(turns, 14):
        plot.upright(turn, str(turn))
    for level in range(0, limit, step):
        plot.level(level, str(level))
    plot.level(limit, str(limit), DANGER)
    plot.caption(say("turn"))
    return plot


def _cubes(image: ChartImage, turns: Sequence[BoardCounts], limit: int, say: Language) -> None:
    image.panel(TOP, _FOLD, say("Cubes on the board"))
    top, bottom = TOP + 108, _FOLD - 170
    plot = _plot(image, top, bottom, len(turns) - 1, limit, 6, say)
    ends = spread([plot.at(0, turns[-1].cubes[colour])[1] for colour in COLOURS], 46, top, bottom)
    for colour, end in zip(COLOURS, ends, strict=True):
        points = [(number, turn.cubes[colour]) for number, turn in enumerate(turns)]
        plot.line(points, pieces.DISEASES[colour])
        for point in points:
            image.put(pieces.card_sign(colour, 24), plot.at(*point))
        image.put(pieces.cube(colour, 42), (_END + 54, end))
        image.put(lettering(str(points[-1][1]), 38), (_END + 78, end), "left")
    for number, (before, turn) in enumerate(pairwise(turns), 1):
        for colour in turn.researched[len(before.researched) :]:
            image.put(_flask(), plot.at(number, turn.cubes[colour]))
    key = [(pieces.cube(colour, 42), say(names.DISEASES[colour])) for colour in COLOURS]
    image.key([*key, (_flask(), say("researched"))], _FOLD - 72, 5)


def _outbreaks(image: ChartImage, turns: Sequence[BoardCounts], limit: int, say: Language) -> None:
    image.panel(_FOLD + 10, _HEIGHT - 12, say("Outbreaks"))
    plot = _plot(image, _FOLD + 128, _HEIGHT - 182, len(turns) - 1, limit, 2, say)
    half = min(20, (_END - _AXIS) / len(turns) * 0.38)
    for number, (before, turn) in enumerate(pairwise(turns), 1):
        x, height = plot.at(number, turn.outbreaks)
        for colour, low, high in (
            (_EARLIER, 0, before.outbreaks),
            (DANGER, before.outbreaks, turn.outbreaks),
        ):
            if high > low:
                image.sketch.box((x - half, plot.at(0, high)[1], x + half, plot.at(0, low)[1]), colour)
        if turn.epidemics > before.epidemics:
            image.put(_skull(), (x, height - 25))
    last = plot.at(0, turns[-1].outbreaks)[1]
    image.put(pieces.burst(42, DANGER), (_END + 54, last))
    image.put(lettering(str(turns[-1].outbreaks), 38), (_END + 78, last), "left")
    key = [
        (plate(34, 34, DANGER, 2), say("in that turn")),
        (plate(34, 34, _EARLIER, 2), say("earlier")),
        (_skull(), say(names.CARDS["epidemic"])),
    ]
    image.key(key, _HEIGHT - 84, 3)


def _flask() -> Sprite:
    return _badge("flask", GOOD)


def _skull() -> Sprite:
    return _badge("skull", SEPIA)


def _badge(name: str, colour: Rgb) -> Sprite:
    badge = plate(44, 44, colour, 22, WHITE).copy()
    put(badge, icon(name, 30, WHITE), (22, 22))
    return badge
