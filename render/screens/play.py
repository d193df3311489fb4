"""The board in the channel, and the same with a seat's own cards in private."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from render import PRESENTERS, name_of
from render.controls import ControlLayout
from render.menu import TOP, Door, Menu, Spot
from render.scene import Scene, TableInfo
from render.screen import ALL_PANELS_LIMIT, PANEL_LIMIT, TEXT_LIMIT, Act, Button, Link, Row, Screen, Verb
from render.screens import table_status, text_board, tried_lines
from render.screens.spare_room import with_occasional_controls
from render.screens.story import short_story, story
from render.text.language import Language
from render.text.markup import clip, length, plain, words
from rules.contract import Event

#: The words that a message with a decision aims for, and the most that it may have.
_USUAL_WORDS, _MOST_WORDS = 85, 175
#: However long the rest is, this many are left for what happened, until there is a suggestion.
_LEAST_STORY = 15
#: Such lines of a prompt make way for several suggestions. **My hand** still has them.
_SMALL_PRINT = "-# "


def board(scene: Scene[Any], spot: Spot = TOP) -> Screen:
    return _screen(scene, spot, [_first_line(scene), *table_status.clocks(scene)], scene.recap, short=True)


def watching(scene: Scene[Any]) -> Screen:
    head = [_first_line(scene), *table_status.clocks(scene)]
    return replace(_screen(scene, TOP, head, scene.recap), rows=())


def dm(scene: Scene[Any], spot: Spot = TOP, notice: str = "") -> Screen:
    """It is not rewritten at the others' turns, so it says nothing that those would make untrue."""
    table, viewer = scene.table, scene.viewer
    waited, line = viewer in scene.waiting, headline(scene)
    due = any(seat in scene.waiting for seat in table.seats_like(viewer or 0))
    if table.status == "playing" and not (due or PRESENTERS[table.game].holding(scene.view).decision):
        line = scene.say("It is not your move. I will ping you when it is.")
    if not waited:
        scene = replace(scene, suggestions=())
    head = [_first_line(scene, line), *table_status.clocks(scene, only=viewer)]
    head += [] if table.practice else [f"-# {table.url}"]
    return _screen(scene, spot, head, scene.recap if waited else scene.latest, notice, short=True)


def hand(scene: Scene[Any], spot: Spot = TOP, notice: str = "") -> Screen:
    """Asked for in the channel, where the board beside it has told the story."""
    head = [_first_line(scene), *table_status.clocks(scene)]
    return _screen(scene, spot, head, () if notice else scene.latest, notice)


def through_door(scene: Scene[Any], key: str) -> Screen | None:
    """For a spectator who presses that door of the board. None if it is for players only."""
    door = menu_of(scene).child(key)
    if not (isinstance(door, Door) and door.exhibit):
        return None
    exhibit = door.exhibit()
    return Screen(
        _first_line(scene, plain(door.label)), (exhibit.text,), exhibit.picture, table=scene.table.id
    )


def superseded(table: TableInfo, url: str, say: Language) -> Screen:
    """In place of the words of a board or DM that a newer one has replaced. Its picture stays."""
    name = name_of(table, say)
    return Screen("-# " + say("This was {table} earlier. It went on here: {url}", table=name, url=url))


def catch_up(scene: Scene[Any], events: Sequence[Event], notes: str) -> Screen:
    """All that the viewer saw since their last move, which the picture marks."""
    say = scene.say
    scene = replace(scene, recap=events)
    told = story(scene, events)
    title = (
        say("**From your last move until now**")
        if told
        else say("Nothing has happened since you last moved.")
    )
    # The menu is left out, so no prompt is shown for controls that are not here.
    head = [_first_line(scene), *table_status.clocks(scene), title]
    screen = _screen(scene, None, head, events, aside=notes and notes_text(notes, say))
    controls = [Button(say("My hand"), Act(Verb.HAND), "main"), Button(say("Log"), Act(Verb.LOG))]
    controls.append(Button(say("Notes"), Act(Verb.NOTES)))
    if scene.table.hints and scene.viewer in scene.waiting:
        controls.append(Button(say("Hint"), Act(Verb.HINT)))
    return replace(screen, rows=(tuple(controls),))


def notes_text(notes: str, say: Language) -> str:
    return "\n".join([say("**Your notes**"), *map(plain, notes.split("\n"))])


def notes_page(table: int, notes: str, say: Language) -> Screen:
    text = (
        say("Only you can read your notes on this game.") if notes else say("You have no notes on this game.")
    )
    row = (Button(say("Edit"), Act(Verb.WRITE), "main"), Button(say("My hand"), Act(Verb.HAND)))
    return Screen(text, (notes_text(notes, say),) if notes else (), rows=(row,), table=table)


def headline(scene: Scene[Any]) -> str:
    if scene.table.status == "shelved":
        if scene.table.humans:
            return scene.say("This game is shelved, since nobody has moved for months. Nothing is lost.")
        return scene.say("This game has stopped, since only computers are left. Nothing is lost.")
    if scene.table.status == "abandoned":
        return scene.say("This game was abandoned.")
    return PRESENTERS[scene.table.game].headline(scene)


def menu_of(scene: Scene[Any]) -> Menu:
    playing = scene.table.status == "playing"
    return PRESENTERS[scene.table.game].menu(scene) if playing else Menu(label="")


def _first_line(scene: Scene[Any], line: str = "") -> str:
    """A phone's notification shows no more than this."""
    return f"**{name_of(scene.table, scene.say)}** · {line or headline(scene)}"


def _screen(
    scene: Scene[Any],
    spot: Spot | None,
    head: list[str],
    events: Sequence[Event],
    notice: str = "",
    aside: str = "",
    *,
    short: bool = False,
) -> Screen:
    """`short` leaves to the picture and to Catch up what the decision does not need."""
    presenter = PRESENTERS[scene.table.game]
    short = short and not scene.text_only and scene.table.status == "playing"
    in_words = partial(_in_words, scene, spot, head, events, aside)
    at_top = spot == TOP
    close_up = presenter.close_up(scene) if spot else None
    top, spot = (menu_of(scene), spot) if spot else (Menu(label=""), TOP)
    menu = top.at(spot.path)
    if menu is None:
        menu, spot = top, TOP
    # The notice leads the text, and is repeated by the controls, which is where a phone is scrolled to.
    warning = [f"⚠️ {notice}"] if notice else []
    exhibit = menu.exhibit() if menu.exhibit else None
    position = [exhibit.text] if exhibit else [_position(scene, short=short), *table_status.people(scene)]
    aim = [f"🎯 {scene.say(presenter.aim)}"] if scene.newcomer and presenter.aim else []
    ready = [*tried_lines.ready(scene, scene.ready), *(tried_lines.meanwhile(scene) if at_top else ())]
    crowded = short and len(scene.suggestions) > 1
    prompt = [line for line in menu.prompt.split("\n") if not (crowded and line.startswith(_SMALL_PRINT))]
    parts = (position, [*warning, *aim, *ready, "\n".join(prompt), aside])
    panels = [clip(text, PANEL_LIMIT) for part in parts if (text := "\n".join(filter(None, part)))]
    # A practice game has no board in a channel, so its DM tells the computers' turns in full.
    if short and not scene.table.practice and (scene.viewer is None or scene.viewer in scene.waiting):
        told = _news_in_short(scene, events, sum(map(words, (*head, *panels))))
    else:
        told = [*(story(scene, events) if events or scene.takebacks else ()), *tried_lines.suggestions(scene)]
    room = min(PANEL_LIMIT, ALL_PANELS_LIMIT - sum(map(length, panels)))
    text, more, overflow = _fit([*warning, *head], told, room, scene)
    names = [occupant.name for occupant in scene.table.occupants]
    routes = [turn.events if turn.stopped is None else () for turn in tried_lines.shown(scene)]
    picture = (
        exhibit.picture
        if exhibit
        else close_up or presenter.picture_with_routes(scene.view, names, scene.recap, routes, scene.say)
    )
    return Screen(
        text,
        tuple(filter(None, (more, *panels))),
        None if scene.text_only else picture,
        _rows(scene, top, spot) if spot.path else with_occasional_controls(_rows(scene, top, spot), scene),
        overflow,
        scene.table.id,
        in_words=in_words,
    )


def _news_in_short(scene: Scene[Any], events: Sequence[Event], used: int) -> list[str]:
    """What happened and what is suggested, beside `used` words. Suggestions yield to one highlight."""

    def told(usual: int, taken: int) -> list[str]:
        if not events:
            return story(scene, events) if scene.takebacks else []
        return short_story(scene, events, usual, _MOST_WORDS - taken)

    if not scene.suggestions:
        return told(max(_USUAL_WORDS - used, _LEAST_STORY), used)
    suggested = tried_lines.suggestions(scene, _USUAL_WORDS - used - sum(map(words, told(0, used))))
    used += sum(map(words, suggested))
    return [*told(_USUAL_WORDS - used, used), *suggested]


def _in_words(
    scene: Scene[Any], spot: Spot | None, head: list[str], events: Sequence[Event], aside: str
) -> Screen:
    note = scene.say(
        "Discord has limited uploads in this server, so the board is in words. `/look` has it all."
    )
    return _screen(replace(scene, text_only=True), spot, [*head, f"-# {note}"], events, aside=aside)


def _position(scene: Scene[Any], *, short: bool) -> str:
    presenter = PRESENTERS[scene.table.game]
    if scene.text_only:
        return text_board.overview(scene)
    return presenter.brief(scene) if short else presenter.summary(scene)


def _fit(head: list[str], told: list[str], room: int, scene: Scene[Any]) -> tuple[str, str, str]:
    """The story runs on from the text into a panel. If even that is too little, it is all in a file."""
    text, rest = _fill([*head, *told], TEXT_LIMIT)
    more, left = _fill(rest, room)
    if not left:
        return text, more, ""
    pointer = scene.say(
        "Too much happened for one message. The attached file tells all of it; it ends like this:"
    )
    ending, _ = _fill(told[::-1], TEXT_LIMIT - length("\n".join([*head, pointer])) - 1)
    return "\n".join([*head, pointer, *ending.split("\n")[::-1]]), "", "\n".join(told)


def _fill(lines: list[str], limit: int) -> tuple[str, list[str]]:
    used = 0
    for count, line in enumerate(lines):
        used += length(line) + 1
        if used > limit:
            return "\n".join(lines[:count]), lines[count:]
    return "\n".join(lines), []


def on_to_the_next(say: Language) -> Screen:
    return Screen(say("Another table is waiting for you."), rows=((_next_table(say),),))


def _next_table(say: Language) -> Button:
    return Button(say("Next table"), Act(Verb.NEXT), "main")


def _rows(scene: Scene[Any], top: Menu, spot: Spot) -> tuple[Row, ...]:
    say = scene.say
    log = Button(say("Log"), Act(Verb.LOG))
    onward = [_next_table(say)] if scene.waited_elsewhere else []
    if scene.table.status == "shelved":
        return ((Button(say("Resume"), Act(Verb.RESUME), "main"), log),)
    if scene.table.status != "playing":
        replay = Button(say("Replay"), Act(Verb.REPLAY))
        review = [Button(say("Review"), Act(Verb.REVIEW))] * scene.table.reviewable
        return ((Button(say("Rematch"), Act(Verb.REMATCH), "main"), *review, replay, log, *onward),)
    controls: list[Button | Link] = [*onward]
    if scene.undo_token and not top.takes_back:
        controls.append(
            Button(say("Back") if top.midway else say("Undo"), Act(Verb.UNDO, "", scene.undo_token))
        )
    if scene.viewer is None:
        has_controls = any(entry.place != "extra" for entry in top.offered)
        controls.append(Button(say("My hand"), Act(Verb.HAND), "plain" if has_controls else "main"))
    if scene.text_only:
        controls.append(Button(say("Look"), Act(Verb.LOOK)))
    controls += [Button(say("Try it"), Act(Verb.TRY)), Button(say("Catch up"), Act(Verb.CATCH_UP))]
    cancel = [Button(say("Cancel ready turn"), Act(Verb.UNREADY, str(scene.viewer)))] if scene.ready else []
    featured = [*cancel, *tried_lines.suggestion_controls(scene)]
    return ControlLayout(top, scene.token, say).rows(spot, controls, featured)
