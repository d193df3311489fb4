"""The board in the channel, and the same with a seat's own cards in private."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from render import PRESENTERS
from render.controls import Layout
from render.markup import clip, length, plain
from render.menu import TOP, Menu, Spot
from render.scene import Scene
from render.screen import ALL_PANELS_LIMIT, PANEL_LIMIT, TEXT_LIMIT, Act, Button, Link, Row, Screen, Verb
from render.screens import text_board
from rules.contract import Event


def board(scene: Scene[Any], spot: Spot = TOP) -> Screen:
    return _screen(scene, spot, [headline(scene)], scene.recap)


def watching(scene: Scene[Any]) -> Screen:
    return replace(board(scene), rows=())


def letter(scene: Scene[Any], spot: Spot = TOP, notice: str = "") -> Screen:
    """A DM. It names its table, since one person plays at several."""
    setting = scene.setting
    origin = scene.say(
        "{game} in {server}, {channel}: {url}",
        game=scene.say(PRESENTERS[setting.game].title),
        server=plain(setting.server),
        channel=plain(f"#{setting.channel}"),
        url=setting.url,
    )
    events = scene.recap if scene.viewer in scene.waiting else scene.latest
    return _screen(scene, spot, [headline(scene), f"-# {origin}"], events, notice)


def hand(scene: Scene[Any], spot: Spot = TOP, notice: str = "") -> Screen:
    """Shown privately in the channel, where the board beside it has told the story."""
    return _screen(scene, spot, [headline(scene)], () if notice else scene.latest, notice)


def headline(scene: Scene[Any]) -> str:
    if scene.setting.status == "abandoned":
        return scene.say("This game was abandoned.")
    return PRESENTERS[scene.setting.game].headline(scene)


def menu_of(scene: Scene[Any]) -> Menu:
    playing = scene.setting.status == "playing"
    return PRESENTERS[scene.setting.game].menu(scene) if playing else Menu(label="")


def _screen(
    scene: Scene[Any], spot: Spot, head: list[str], events: Sequence[Event], notice: str = ""
) -> Screen:
    presenter = PRESENTERS[scene.setting.game]
    top = menu_of(scene)
    menu = top.at(spot.path)
    if menu is None:
        menu, spot = top, TOP
    # The notice leads the text, and is repeated by the controls, which is where a phone is scrolled to.
    warning = [f"⚠️ {notice}"] if notice else []
    exhibit = menu.exhibit() if menu.exhibit else None
    position = [exhibit.text] if exhibit else [_position(scene), *_table_talk(scene)]
    aim = [f"🎯 {scene.say(presenter.aim)}"] if scene.newcomer and presenter.aim else []
    parts = (position, [*warning, *aim, menu.prompt])
    panels = [clip(text, PANEL_LIMIT) for part in parts if (text := "\n".join(filter(None, part)))]
    room = min(PANEL_LIMIT, ALL_PANELS_LIMIT - sum(map(length, panels)))
    text, more, overflow = _fit([*warning, *head], presenter.story(scene, events), room, scene)
    names = [occupant.name for occupant in scene.setting.occupants]
    picture = exhibit.picture if exhibit else presenter.picture(scene.view, names, scene.recap, scene.say)
    return Screen(
        text,
        tuple(filter(None, (more, *panels))),
        None if scene.text_only else picture,
        _rows(scene, top, spot),
        overflow,
        scene.setting.table,
    )


def _position(scene: Scene[Any]) -> str:
    return text_board.overview(scene) if scene.text_only else PRESENTERS[scene.setting.game].summary(scene)


def _fit(head: list[str], story: list[str], room: int, scene: Scene[Any]) -> tuple[str, str, str]:
    """The story runs on from the text into a panel. If even that is too little, it is all in a file."""
    text, rest = _fill([*head, *story], TEXT_LIMIT)
    more, left = _fill(rest, room)
    if not left:
        return text, more, ""
    pointer = scene.say(
        "Too much happened for one message. The attached file tells all of it; it ends like this:"
    )
    ending, _ = _fill(story[::-1], TEXT_LIMIT - length("\n".join([*head, pointer])) - 1)
    return "\n".join([*head, pointer, *ending.split("\n")[::-1]]), "", "\n".join(story)


def _fill(lines: list[str], limit: int) -> tuple[str, list[str]]:
    used = 0
    for count, line in enumerate(lines):
        used += length(line) + 1
        if used > limit:
            return "\n".join(lines[:count]), lines[count:]
    return "\n".join(lines), []


def _table_talk(scene: Scene[Any]) -> list[str]:
    setting, say = scene.setting, scene.say
    if setting.status != "playing":
        return []
    seats = list(enumerate(setting.occupants))
    lines = [
        "💬 " + say("{name} plans: {plan}", name=scene.name(seat), plan=plain(occupant.plan))
        for seat, occupant in seats
        if occupant.plan
    ]
    if voters := [scene.name(seat) for seat, occupant in seats if occupant.votes_to_abandon]:
        vote = say.plural(
            "{names} wants to abandon this game, which takes {needed} votes. `/game abandon` adds yours.",
            "{names} want to abandon this game, which takes {needed} votes. `/game abandon` adds yours.",
            len(voters),
            names=say.all_of(voters),
            needed=setting.majority,
        )
        lines.append(f"🏳️ {vote}")
    return lines


def _rows(scene: Scene[Any], top: Menu, spot: Spot) -> tuple[Row, ...]:
    say = scene.say
    log = Button(say("Log"), Act(Verb.LOG))
    if scene.setting.status != "playing":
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
    if PRESENTERS[scene.setting.game].plans:
        controls.append(Button(say("Plan"), Act(Verb.PLAN)))
    return Layout(top, scene.token, say).rows(spot, [*controls, log])
