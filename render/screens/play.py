"""The board in the channel, and the same with a seat's own cards in private."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from render import PRESENTERS
from render.controls import ControlLayout
from render.menu import TOP, Menu, Pick, Spot
from render.motive import Motive
from render.scene import Scene
from render.screen import ALL_PANELS_LIMIT, PANEL_LIMIT, TEXT_LIMIT, Act, Button, Link, Row, Screen, Verb
from render.screens import lobby, table_status, text_board
from render.screens.story import story
from render.text.language import Language
from render.text.markup import clip, length, plain
from rules import GAMES
from rules.contract import Event


def board(scene: Scene[Any], spot: Spot = TOP) -> Screen:
    return _screen(scene, spot, [headline(scene)], scene.recap)


def watching(scene: Scene[Any]) -> Screen:
    return replace(board(scene), rows=())


def dm(scene: Scene[Any], spot: Spot = TOP, notice: str = "") -> Screen:
    """It names its table, since one person plays at several."""
    table = scene.table
    origin = scene.say(
        "{game} in {server}, {channel}: {url}",
        game=scene.say(PRESENTERS[table.game].title),
        server=plain(table.server),
        channel=plain(lobby.channel_name(table, scene.say)),
        url=table.url,
    )
    events = scene.recap if scene.viewer in scene.waiting else scene.latest
    return _screen(scene, spot, [headline(scene), f"-# {origin}"], events, notice)


def hand(scene: Scene[Any], spot: Spot = TOP, notice: str = "") -> Screen:
    """Shown privately in the channel, where the board beside it has told the story."""
    return _screen(scene, spot, [headline(scene)], () if notice else scene.latest, notice)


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
    screen = _screen(scene, None, [headline(scene), title], events, aside=notes and notes_text(notes, say))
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


def hint(scene: Scene[Any], top: Menu, pick: Pick | None, motive: Motive) -> Screen:
    say, occupants = scene.say, scene.table.occupants
    reason = PRESENTERS[scene.table.game].motive(motive, [plain(o.name) for o in occupants], say)
    back = Button(say("My hand"), Act(Verb.HAND))
    if pick is None:
        text = reason or say("I have nothing to suggest just now.")
        return Screen(f"💡 {text}", rows=((back,),), table=scene.table.id)
    way = " › ".join(plain(entry.label.removesuffix("…")) for entry in top.way_to(pick) if entry.label)
    lines = ["💡 " + say("I suggest: **{move}**", move=way), pick.note and f"-# {plain(pick.note)}", reason]
    if scene.table.rated and scene.viewer is not None and not occupants[scene.viewer].assisted:
        lines.append("-# " + say("If you make this move, this game will not count towards your rating."))
    make = Button(say("Make this move"), Act(Verb.MOVE, pick.digest, scene.token), "main")
    return Screen("\n".join(filter(None, lines)), rows=((make, back),), table=scene.table.id)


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


def _screen(
    scene: Scene[Any],
    spot: Spot | None,
    head: list[str],
    events: Sequence[Event],
    notice: str = "",
    aside: str = "",
) -> Screen:
    presenter = PRESENTERS[scene.table.game]
    in_words = partial(_in_words, scene, spot, head, events, aside)
    close_up = presenter.close_up(scene) if spot else None
    top, spot = (menu_of(scene), spot) if spot else (Menu(label=""), TOP)
    menu = top.at(spot.path)
    if menu is None:
        menu, spot = top, TOP
    # The notice leads the text, and is repeated by the controls, which is where a phone is scrolled to.
    warning = [f"⚠️ {notice}"] if notice else []
    exhibit = menu.exhibit() if menu.exhibit else None
    position = [exhibit.text] if exhibit else [_position(scene), *table_status.people(scene)]
    aim = [f"🎯 {scene.say(presenter.aim)}"] if scene.newcomer and presenter.aim else []
    parts = (position, [*warning, *aim, menu.prompt, aside])
    panels = [clip(text, PANEL_LIMIT) for part in parts if (text := "\n".join(filter(None, part)))]
    room = min(PANEL_LIMIT, ALL_PANELS_LIMIT - sum(map(length, panels)))
    text, more, overflow = _fit(
        [*warning, *head, *table_status.clocks(scene)], story(scene, events) if events else [], room, scene
    )
    names = [occupant.name for occupant in scene.table.occupants]
    picture = (
        exhibit.picture
        if exhibit
        else close_up or presenter.picture(scene.view, names, scene.recap, scene.say)
    )
    return Screen(
        text,
        tuple(filter(None, (more, *panels))),
        None if scene.text_only else picture,
        _rows(scene, top, spot),
        overflow,
        scene.table.id,
        in_words=in_words,
    )


def _in_words(
    scene: Scene[Any], spot: Spot | None, head: list[str], events: Sequence[Event], aside: str
) -> Screen:
    note = scene.say(
        "Discord has limited uploads in this server, so the board is in words. `/look` has it all."
    )
    return _screen(replace(scene, text_only=True), spot, [*head, f"-# {note}"], events, aside=aside)


def _position(scene: Scene[Any]) -> str:
    return text_board.overview(scene) if scene.text_only else PRESENTERS[scene.table.game].summary(scene)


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


def _rows(scene: Scene[Any], top: Menu, spot: Spot) -> tuple[Row, ...]:
    say = scene.say
    log = Button(say("Log"), Act(Verb.LOG))
    if scene.table.status == "shelved":
        return ((Button(say("Resume"), Act(Verb.RESUME), "main"), log),)
    if scene.table.status != "playing":
        return ((Button(say("Rematch"), Act(Verb.REMATCH), "main"), log),)
    controls: list[Button | Link] = []
    if scene.undo_token and not top.takes_back:
        controls.append(
            Button(say("Back") if top.midway else say("Undo"), Act(Verb.UNDO, "", scene.undo_token))
        )
    if scene.viewer is None:
        has_controls = any(entry.place != "extra" for entry in top.offered)
        controls.append(Button(say("My hand"), Act(Verb.HAND), "plain" if has_controls else "main"))
    if scene.text_only:
        controls.append(Button(say("Look"), Act(Verb.LOOK)))
    if GAMES[scene.table.game].team:
        controls.append(Button(say("Plan"), Act(Verb.PLAN)))
    return ControlLayout(top, scene.token, say).rows(
        spot, [*controls, Button(say("Catch up"), Act(Verb.CATCH_UP))]
    )
