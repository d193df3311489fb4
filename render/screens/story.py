"""Tells events under the names of those who made them, with a line for each handover and takeback."""

from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any

from render import PRESENTERS
from render.scene import Handover, Scene
from render.takeback import Takeback, before_heading
from render.text.markup import plain, words
from rules.contract import Event, Revealed, TurnBegan


def story(scene: Scene[Any], events: Sequence[Event]) -> list[str]:
    """`events` are the viewer's latest. They are told from the end, undoing each handover on the way."""
    presenter, end = PRESENTERS[scene.table.game], len(events)
    lines: list[str] = []
    for start, mark in reversed(_marks(scene, events)):
        lines[:0] = [*_told(scene, mark), *presenter.story(scene, events[start:end])]
        if isinstance(mark, Handover):
            scene = replace(scene, table=scene.table.with_name(mark.seat, mark.before))
        end = start
    return [*presenter.story(scene, events[:end]), *lines]


def undone_lines(scene: Scene[Any], takeback: Takeback) -> list[str]:
    """As a quotation, with a mark on whatever showed something hidden."""
    presenter, lines = PRESENTERS[scene.table.game], []
    for run in takeback.runs:
        table = scene.table
        for seat, name in enumerate(run.names):
            table = table.with_name(seat, name)
        events = [event for event in run.events if not isinstance(event, Revealed)]
        for line in presenter.story(replace(scene, table=table, view=takeback.view), events):
            seen = scene.say("Seen: {line}", line=line) if scene.text_only else f"👁️ {line}"
            lines.append(f"> {seen if run.revealed else line}")
    return lines


def short_story(scene: Scene[Any], events: Sequence[Event], usual: int, most: int) -> list[str]:
    """In about `usual` words: all of it if that fits, or else the game's highlights.

    The turn under way explains the present question, so it is told in full if `most` words allow.
    """
    if _count(whole := story(scene, events)) <= usual:
        return whole
    began = max((index for index, event in enumerate(events) if isinstance(event, TurnBegan)), default=-1)
    this_turn = story(scene, events[began + 1 :])
    if _count(this_turn) > most:
        this_turn, began = [], len(events)
    presenter, room = PRESENTERS[scene.table.game], usual - _count(this_turn)
    told: dict[float, list[str]] = {}
    for start, mark in _marks(scene, events):
        if len(events) - mark.since <= began:
            told.setdefault(start - 0.5, []).extend(_told(scene, mark))
    for rank, run in enumerate(presenter.highlights(scene, events[:began] if began > 0 else ())):
        lines = presenter.story(_as_it_was(scene, len(events) - run.start), events[run.start : run.stop])
        # The most important is told even if it is long, and a less important one never takes another's place.
        if _count(lines) > room and (rank or _count(lines + this_turn) > most):
            break
        told[run.start], room = lines, room - _count(lines)
    return [*(line for _, lines in sorted(told.items()) for line in lines), *this_turn]


def _count(lines: Sequence[str]) -> int:
    return sum(map(words, lines))


def _marks(scene: Scene[Any], events: Sequence[Event]) -> list[tuple[int, Handover | Takeback]]:
    """In order, each with the number of events that are told before it.

    One that came as a turn began goes before that turn's heading, which a game tells only with its moves.
    """
    marks: list[Handover | Takeback] = [*scene.handovers, *scene.takebacks]
    among = [mark for mark in marks if mark.since <= len(events)]
    return sorted(((before_heading(events, len(events) - m.since), m) for m in among), key=itemgetter(0))


def _told(scene: Scene[Any], mark: Handover | Takeback) -> list[str]:
    say = scene.say
    if isinstance(mark, Handover):
        names = {"name": plain(mark.after), "other": plain(mark.before)}
        return ["🪑 " + say("{name} took over from {other}.", **names)]
    line = say.plural(
        "{count} move was taken back, as {name} asked.",
        "{count} moves were taken back, as {name} asked.",
        mark.moves,
        name=plain(mark.name) or scene.name(mark.seat),
    )
    return [f"↩️ {line}", *undone_lines(scene, mark)]


def _as_it_was(scene: Scene[Any], events_ago: int) -> Scene[Any]:
    for handover in reversed(scene.handovers):
        if handover.since < events_ago:
            scene = replace(scene, table=scene.table.with_name(handover.seat, handover.before))
    return scene
