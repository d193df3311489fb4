"""Tells events under the names of those who made them, with a line wherever a seat changed hands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from render import PRESENTERS
from render.scene import Handover, Scene
from render.text.markup import plain, words
from rules.contract import Event, TurnBegan


def story(scene: Scene[Any], events: Sequence[Event]) -> list[str]:
    """`events` are the viewer's latest. They are told from the end, undoing each handover on the way."""
    presenter, end = PRESENTERS[scene.table.game], len(events)
    lines: list[str] = []
    for handover in reversed(scene.handovers):
        start = len(events) - handover.since
        if start < 0:
            break
        lines[:0] = [_took_over(scene, handover), *presenter.story(scene, events[start:end])]
        scene, end = replace(scene, table=scene.table.with_name(handover.seat, handover.before)), start
    return [*presenter.story(scene, events[:end]), *lines]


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
    told = {
        len(events) - handover.since - 0.5: [_took_over(scene, handover)]
        for handover in scene.handovers
        if 0 <= len(events) - handover.since <= began
    }
    for rank, run in enumerate(presenter.highlights(scene, events[:began] if began > 0 else ())):
        lines = presenter.story(_as_it_was(scene, len(events) - run.start), events[run.start : run.stop])
        # The most important is told even if it is long, and a less important one never takes another's place.
        if _count(lines) > room and (rank or _count(lines + this_turn) > most):
            break
        told[run.start], room = lines, room - _count(lines)
    return [*(line for _, lines in sorted(told.items()) for line in lines), *this_turn]


def _count(lines: Sequence[str]) -> int:
    return sum(map(words, lines))


def _took_over(scene: Scene[Any], handover: Handover) -> str:
    names = {"name": plain(handover.after), "other": plain(handover.before)}
    return "🪑 " + scene.say("{name} took over from {other}.", **names)


def _as_it_was(scene: Scene[Any], events_ago: int) -> Scene[Any]:
    for handover in reversed(scene.handovers):
        if handover.since < events_ago:
            scene = replace(scene, table=scene.table.with_name(handover.seat, handover.before))
    return scene
