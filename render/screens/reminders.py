"""Messages that ask a player for a move that they have been shown already."""

from collections.abc import Sequence

from render import label_of, name_of
from render.scene import TableInfo
from render.screen import (
    BUTTONS_IN_A_ROW,
    OPTIONS_IN_A_LIST,
    TEXT_LIMIT,
    Act,
    Button,
    Link,
    Option,
    Row,
    Screen,
    Select,
    Verb,
)
from render.screens.notices import called
from render.text.language import N_, Language
from render.text.markup import clip, moment, relative
from render.text.times import span

_REMINDERS = {
    "call": N_("{names}, you have a choice to make."),
    "reminder": N_("{names}, the game is still waiting for you."),
    "absence_reminder": N_("{names}, the game is still waiting for you."),
    "half_done_reminder": N_("{names}, your turn is not finished, and the others are waiting."),
    "nudge": N_("{names}, another player asks for your move."),
    "clock_warning": N_("{names}, your clock runs out {soon}, at {when}."),
}
_SNOOZES = (1, 3, 8, 24, 72)


def reminder(
    table: TableInfo, kind: str, seats: Sequence[int], say: Language, *, in_dm: bool = False
) -> Screen:
    deadlines = [deadline for seat in seats if (deadline := table.occupants[seat].deadline)]
    clock = {"soon": relative(min(deadlines)), "when": moment(min(deadlines))} if deadlines else {}
    text = f"**{name_of(table, say)}** · " + say(_REMINDERS[kind], names=called(table, seats, say), **clock)
    play = (
        Button(say("Play now"), Act(Verb.PLAY), "main")
        if in_dm
        else Button(say("My hand"), Act(Verb.HAND), "main")
    )
    buttons = (play, Button(say("Catch up"), Act(Verb.CATCH_UP)), Link(say("Go to the board"), table.url))
    snoozes = tuple(
        Option(say("Remind me in {time}", time=span(hours, say)), Act(Verb.SNOOZE, str(hours)))
        for hours in _SNOOZES
    )
    # A snooze does not stop the clock.
    rows: list[Row] = [buttons] if kind == "clock_warning" else [buttons, Select(say("Snooze…"), snoozes)]
    if kind == "absence_reminder" and not in_dm:
        names = {seat: table.occupants[seat].name for seat in seats[:BUTTONS_IN_A_ROW]}
        rows.append(
            tuple(
                Button(say("Replace {name}", name=name), Act(Verb.REPLACE, str(seat)))
                for seat, name in names.items()
            )
        )
    return Screen(text, rows=tuple(rows), table=table.id)


def answered(table: TableInfo, say: Language) -> Screen:
    return Screen(
        "-# " + say("A reminder about {table} was here, and is settled.", table=name_of(table, say))
    )


def several(tables: Sequence[TableInfo], say: Language) -> Screen:
    """In the past tense, since it is not edited as the tables are played."""
    tables = tables[:OPTIONS_IN_A_LIST]
    names = say.all_of(f"**{name_of(table, say)}**" for table in tables)
    choices = tuple(
        Option(label_of(table, say), Act(Verb.PLAY, str(table.id)), table.server) for table in tables
    )
    return Screen(
        clip(say("A reminder: {tables} have been waiting for you.", tables=names), TEXT_LIMIT),
        rows=((Button(say("Play now"), Act(Verb.NEXT), "main"),), Select(say("Choose a table…"), choices)),
    )
