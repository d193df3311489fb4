"""Lays a menu out in rows. Long lists are split and paged, never cut."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from render.menu import Door, Menu, Path, Pick, Place, Spot
from render.screen import (
    BUTTONS_IN_A_ROW,
    OPTIONS_IN_A_LIST,
    ROWS,
    Act,
    Button,
    Link,
    Option,
    Row,
    Select,
    Verb,
)
from render.text.language import Language
from render.text.markup import clip
from render.text.spelling import alphabetical
from rules.contract import Move

T = TypeVar("T")
Offered = Pick | Door | Menu
#: Longer labels are cut short on a phone's buttons, but fit in a list.
_BUTTON_LABEL = 34
_OPTION_LABEL = 100


def chunks(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def shared_list(top: Menu) -> list[Pick | Menu]:
    """The "shared" menus' picks under their titles. A menu follows its own if any of them is left out."""
    menus = [entry for entry in top.offered if entry.place == "shared" and isinstance(entry, Menu)]
    listed: dict[str, list[Pick | Menu]] = {
        menu.key: [replace(menu, label=f"{menu.label}…", ask=True)] for menu in menus
    }
    for menu in sorted(menus, key=lambda menu: len([*menu.picks()])):
        picks = [*menu.picks()]
        titled = [_titled(menu, pick) for pick in picks if pick.title]
        free = OPTIONS_IN_A_LIST - sum(map(len, listed.values()))
        whole = len(titled) == len(picks) <= free + 1
        listed[menu.key] = [*titled] if whole else [*titled[:free], *listed[menu.key]]
    return [entry for entries in listed.values() for entry in entries]


def _titled(menu: Menu, pick: Pick) -> Pick:
    """Its own note leads, since that is where a warning is."""
    way = menu.way_to(pick)[::-1]
    emoji = next((entry.emoji for entry in way if entry.emoji), "")
    note = " ".join(entry.note for entry in way if entry.note)
    return replace(pick, label=clip(pick.title, _OPTION_LABEL), emoji=emoji, note=note)


def controls_to(top: Menu, pick: Pick) -> list[Pick | Menu]:
    """The entries that a player sees and presses on the way to it."""
    for entry in shared_list(top):
        if isinstance(entry, Pick) and entry.moves == pick.moves:
            return [entry]
    way = top.way_to(pick)
    seen = [way[0]]
    seen += [entry for menu, entry in pairwise(way) if isinstance(menu, Menu) and _is_shown(menu)]
    return [entry for entry in seen if entry.place != "inline"]


def words_for(top: Menu, moves: Sequence[Move]) -> str:
    """The labels on the way to the pick that makes them, or to one that has them all. Empty if none has."""
    picks = [pick for pick in top.picks() if all(move in pick.moves for move in moves)]
    pick = min(picks, key=lambda pick: (pick.moves != tuple(moves), len(pick.moves)), default=None)
    seen = controls_to(top, pick) if pick else ()
    return " › ".join(entry.label.removesuffix("…") for entry in seen)


def _is_shown(menu: Menu) -> bool:
    return menu.place in ("inline", "list", "shared") or not menu.only


def _name(entry: Offered) -> str:
    return (entry.names or (entry.label,))[0]


def _button_rows(*groups: Sequence[Button | Link]) -> list[Row]:
    return [row for group in groups for row in chunks(group, BUTTONS_IN_A_ROW)]


class ControlLayout:
    def __init__(
        self, top: Menu, token: str, say: Language, *, move: Verb = Verb.MOVE, open_menu: Verb = Verb.OPEN
    ) -> None:
        self._top = top
        self._move = move
        self._open_menu = open_menu
        self._token = token
        self._say = say

    def rows(
        self, spot: Spot, table_controls: Sequence[Button | Link], featured: Sequence[Button] = ()
    ) -> tuple[Row, ...]:
        """`table_controls` close the top menu; any other closes with Back.

        `featured` get a row above them. Where there is no room for all, only the last is kept.
        """
        menu = self._top.at(spot.path)
        assert menu is not None
        path = spot.path

        def buttons(place: Place) -> list[Button]:
            return [self._button(entry, path) for entry in menu.offered if entry.place == place]

        lists = [entry for entry in menu.offered if entry.place == "list" and isinstance(entry, Menu)]
        last = [self._back(path)] if path else [*table_controls, *buttons("extra")]
        shared, featured = self._shared_list(menu, path), () if path else featured
        actions, ends = buttons("action"), buttons("end")
        choices = len(self._offered_as_choices(menu))
        # Choices that overflow a list can be paged, which takes a second row.
        room = ROWS - len(shared) - min(math.ceil(choices / OPTIONS_IN_A_LIST), 2)
        whole_lists = sum(len(chunks(entry.offered, OPTIONS_IN_A_LIST)) for entry in lists)
        # From the airiest to the tightest, each with the rows that it leaves to the open lists.
        arrangements = (
            (_button_rows(actions, ends, featured, last), whole_lists),
            (_button_rows([*actions, *ends], featured, last), len(lists)),
            (_button_rows([*actions, *ends, *featured, *last]), len(lists)),
        )
        tightest = _button_rows([*actions, *ends, *featured[-1:], *last])
        below = next((rows for rows, spare in arrangements if len(rows) + spare <= room), tightest)
        each = max((ROWS - len(shared) - len(below)) // max(len(lists), 1), 1)
        opened = [row for entry in lists for row in self._open_list(entry, (*path, entry.key), each)]
        rows: list[Row] = [*opened, *shared, *below]
        return (*self._choices(menu, spot, ROWS - len(rows)), *rows)

    def _offered_as_choices(self, menu: Menu) -> list[Offered]:
        choices = [entry for entry in menu.offered if entry.place == "choice"]
        for inline in menu.offered:
            if inline.place == "inline" and isinstance(inline, Menu):
                choices += inline.offered
        return choices

    def _choices(self, menu: Menu, spot: Spot, room: int) -> list[Row]:
        choices = self._offered_as_choices(menu)
        brief = all(not entry.note and len(entry.label) <= _BUTTON_LABEL for entry in choices)
        if brief and len(choices) <= BUTTONS_IN_A_ROW * min(room, 2):
            return [*chunks([self._button(entry, spot.path) for entry in choices], BUTTONS_IN_A_ROW)]
        if len(choices) > OPTIONS_IN_A_LIST and not menu.ranked:
            choices.sort(key=lambda entry: alphabetical(_name(entry)))
        selects: list[Row] = [
            Select(
                self._placeholder(menu, part, number, choices),
                tuple(self._option(e, spot.path) for e in part),
            )
            for number, part in enumerate(chunks(choices, OPTIONS_IN_A_LIST))
        ]
        if len(selects) <= room:
            return selects
        pages = chunks(selects, room - 1)
        page = spot.page % len(pages)
        label = self._say("More choices (page {page} of {pages})", page=page + 1, pages=len(pages))
        more = Button(label, self._open(Spot(spot.path, (page + 1) % len(pages)), spot.path))
        return [*pages[page], (more,)]

    def _placeholder(self, menu: Menu, part: Sequence[Offered], number: int, whole: Sequence[Offered]) -> str:
        if len(part) == len(whole):
            return self._say("Choose…")
        if menu.ranked:
            before = number * OPTIONS_IN_A_LIST
            return self._say("Choices {first} to {last}…", first=before + 1, last=before + len(part))
        first, last = (clip(_name(entry), 40) for entry in (part[0], part[-1]))
        return self._say("From {first} to {last}…", first=first, last=last)

    def _shared_list(self, menu: Menu, path: Path) -> list[Row]:
        options = tuple(self._option(entry, path) for entry in shared_list(menu))
        labels = dict.fromkeys(entry.label for entry in menu.offered if entry.place == "shared")
        return [Select(f"{self._say.series(labels)}…", options)] if options else []

    def _open_list(self, menu: Menu, path: Path, room: int) -> list[Row]:
        """It runs on into further rows, as far as there is room."""
        options = [self._option(entry, path) for entry in menu.offered]
        if len(options) > room * OPTIONS_IN_A_LIST:
            label = self._say("Show all {count} choices…", count=len(options))
            options[room * OPTIONS_IN_A_LIST - 1 :] = [Option(label, self._open(Spot(path), path[:-1]))]
        more = self._say("{choices} (more)", choices=menu.label)
        parts = chunks(options, OPTIONS_IN_A_LIST)
        return [Select(more if number else menu.label, part) for number, part in enumerate(parts)]

    def _button(self, entry: Offered, path: Path) -> Button:
        return Button(entry.label, self._act(entry, path), entry.tone, entry.emoji)

    def _option(self, entry: Offered, path: Path) -> Option:
        return Option(entry.label, self._act(entry, path), entry.note, entry.emoji)

    def _act(self, entry: Offered, path: Path) -> Act:
        if isinstance(entry, Pick):
            return Act(self._move, entry.digest, self._token)
        if isinstance(entry, Door):
            return Act(Verb.HAND, entry.key)
        inside = (*path, entry.key)
        return self._act(entry.only, inside) if entry.only else self._open(Spot(inside), path)

    def _open(self, spot: Spot, origin: Path) -> Act:
        """A valid token means the picture is current, so a control that changes the picture has none."""
        ends = (self._top.at(spot.path), self._top.at(origin))
        swaps = any(menu and menu.exhibit for menu in ends)
        return Act(self._open_menu, str(spot), "" if swaps else self._token)

    def _back(self, path: Path) -> Button:
        """To the last menu that the player saw: not one that was skipped or shown open."""
        origin, path = path, path[:-1]
        while path and (menu := self._top.at(path)) and (menu.only or menu.place == "list"):
            path = path[:-1]
        return Button(self._say("Back"), self._open(Spot(path), origin))
