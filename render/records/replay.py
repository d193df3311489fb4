"""The screens of a replay. A control names its turn by number, so it still works after a restart."""

from collections.abc import Sequence
from typing import Any

from render import PRESENTERS
from render.records.narration import board_after, names_at, story
from render.records.turns import SeenTurn
from render.scene import TableInfo
from render.screen import (
    ALL_PANELS_LIMIT,
    OPTIONS_IN_A_LIST,
    PANEL_LIMIT,
    TEXT_LIMIT,
    Act,
    Attachment,
    Button,
    Option,
    Row,
    Screen,
    Select,
    Verb,
)
from render.screens import text_board
from render.text.language import Language
from render.text.markup import clip, length, plain

ANIMATION = "animation"


def number_in(argument: str) -> int | None:
    """The turn that a control asks for."""
    number = argument.rpartition("/")[2]
    return int(number) if number.isdecimal() else None


def _go(way: str, number: int) -> Act:
    """`way` keeps the ids of two controls that lead to one turn distinct, as Discord requires."""
    return Act(Verb.REPLAY, f"{way}/{number}")


def turn_screen(
    table: TableInfo,
    turns: Sequence[SeenTurn[Any]],
    number: int,
    say: Language,
    *,
    chart: Attachment | None = None,
    text_only: bool = False,
) -> Screen:
    presenter, turn = PRESENTERS[table.game], turns[number]
    scene = turn.scene(table, say, text_only=text_only)
    title = say(
        "**Replay of {game}: {chapter}** ({number} of {count})",
        game=say(presenter.title),
        chapter=_chapters(table, turns, say)[number],
        number=number + 1,
        count=len(turns),
    )
    seen = (
        say("As a spectator saw it.")
        if turn.viewer is None
        else say("As your seat saw it. Only you can see this.")
    )
    head, told = f"{title}\n-# {seen}", "\n".join(story(turn, table, say))
    fits = length(head) + length(told) < TEXT_LIMIT
    position = text_board.overview(scene) if text_only else presenter.summary(scene) if turn.outcome else ""
    panels = [clip(position, PANEL_LIMIT)]
    if chart and text_only:
        panels.append(clip(plain(chart.alt), min(PANEL_LIMIT, ALL_PANELS_LIMIT - length(panels[0]))))
    return Screen(
        clip(f"{head}\n{told}".rstrip(), TEXT_LIMIT),
        tuple(filter(None, panels)),
        None if text_only else board_after(turn, table.game, names_at(scene.table), say),
        _rows(table, turns, number, say, animated=table.status == "finished" and not text_only),
        "" if fits else told,
        table.id,
        (chart,) if chart and not text_only else (),
    )


def _chapters(table: TableInfo, turns: Sequence[SeenTurn[Any]], say: Language) -> list[str]:
    """A turn belongs to the chapter in which it began."""
    presenter, chapters = PRESENTERS[table.game], [say("The set-up")]
    for number, before in enumerate(turns[:-1], 1):
        chapters.append(presenter.chapter(before.view, say) or say("Turn {number}", number=number))
    if turns[-1].outcome:
        chapters[-1] = say("The end")
    return chapters


def _rows(
    table: TableInfo, turns: Sequence[SeenTurn[Any]], number: int, say: Language, *, animated: bool
) -> tuple[Row, ...]:
    """The steps wrap round, so that both buttons are always there, in the same place."""
    count = len(turns)
    if count == 1:
        return ()
    steps = [
        Button(say("Previous"), _go("back", (number - 1) % count), emoji="◀️"),
        Button(say("Next"), _go("on", (number + 1) % count), "main", "▶️"),
    ]
    if animated:
        steps.append(Button(say("Animation"), Act(Verb.REPLAY, ANIMATION), emoji="🎞️"))
    if table.reviewable and any(turn.viewer is not None for turn in turns):
        steps.append(Button(say("Review"), Act(Verb.REVIEW)))
    chapters = _chapters(table, turns, say)
    if not turns[-1].outcome:
        chapters[-1] = say("The latest")
    starts = [at for at in range(count) if not at or chapters[at] != chapters[at - 1]]
    if len(starts) > OPTIONS_IN_A_LIST:
        last = OPTIONS_IN_A_LIST - 1
        starts = [starts[(len(starts) - 1) * place // last] for place in range(last + 1)]
    return tuple(steps), Select(say("Jump to…"), tuple(Option(chapters[at], _go("to", at)) for at in starts))


def animating(table: TableInfo, say: Language) -> Screen:
    text = say("I am drawing the animation. It will appear here, usually within a minute.")
    return Screen(text, rows=_back(say), table=table.id)


def animation(table: TableInfo, gif: bytes, say: Language) -> Screen:
    game = say(PRESENTERS[table.game].title)
    alt = say("An animation of this game of {game}, from the set-up to the end.", game=game)
    return Screen(
        say("**{game}, from the set-up to the end**", game=game),
        rows=_back(say),
        table=table.id,
        attachments=(Attachment("replay.gif", lambda: gif, alt),),
    )


def _back(say: Language) -> tuple[Row, ...]:
    return ((Button(say("Turn by turn"), _go("to", 0)),),)
