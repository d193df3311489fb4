"""The controls that only some positions have, which go wherever a game's own controls leave room."""

from dataclasses import replace
from typing import Any

from render.scene import Scene
from render.screen import BUTTONS_IN_A_ROW, OPTIONS_IN_A_LIST, ROWS, Act, Button, Option, Row, Select, Verb


def with_occasional_controls(rows: tuple[Row, ...], scene: Scene[Any]) -> tuple[Row, ...]:
    """`rows` are those of a seat's or the board's top menu."""
    say, table, viewer = scene.say, scene.table, scene.viewer
    if table.status != "playing":
        return rows
    if viewer is not None and len(own := table.seats_like(viewer)) > 1:
        other = own[(own.index(viewer) + 1) % len(own)]
        label = say("Switch to seat {number}", number=other + 1)
        rows = _with(rows, Button(label, Act(Verb.SEAT, str(other))))
    buttons = (control for row in rows if not isinstance(row, Select) for control in row)
    if scene.can_restart and any(isinstance(one, Button) and one.act.verb is Verb.UNDO for one in buttons):
        rows = _with(rows, Button(say("Restart turn"), Act(Verb.RESTART, "", scene.undo_token)))
    return rows


def _with(rows: tuple[Row, ...], button: Button) -> tuple[Row, ...]:
    """At the end if it can be, or else in the last row of buttons that has room, or else the last list."""
    changed = list(rows)
    last = rows[-1] if rows else None
    if len(rows) < ROWS and not (isinstance(last, tuple) and len(last) < BUTTONS_IN_A_ROW):
        return (*rows, (button,))
    for index, row in sorted(enumerate(rows), key=lambda one: (isinstance(one[1], Select), -one[0])):
        if isinstance(row, Select) and len(row.options) < OPTIONS_IN_A_LIST:
            changed[index] = replace(row, options=(*row.options, Option(button.label, button.act)))
            break
        if not isinstance(row, Select) and len(row) < BUTTONS_IN_A_ROW:
            changed[index] = (*row, button)
            break
    return tuple(changed)
