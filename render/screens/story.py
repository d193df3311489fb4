"""Tells events under the names of those who made them, with a line wherever a seat changed hands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from render import PRESENTERS
from render.scene import Scene
from render.text.markup import plain
from rules.contract import Event


def story(scene: Scene[Any], events: Sequence[Event]) -> list[str]:
    """`events` are the viewer's latest. They are told from the end, undoing each handover on the way."""
    presenter, end = PRESENTERS[scene.table.game], len(events)
    lines: list[str] = []
    for handover in reversed(scene.handovers):
        start = len(events) - handover.since
        if start < 0:
            break
        line = scene.say(
            "{name} took over from {other}.", name=plain(handover.after), other=plain(handover.before)
        )
        lines[:0] = [f"🪑 {line}", *presenter.story(scene, events[start:end])]
        scene, end = replace(scene, table=scene.table.with_name(handover.seat, handover.before)), start
    return [*presenter.story(scene, events[:end]), *lines]
