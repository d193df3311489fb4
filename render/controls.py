"""Lays a menu out in rows. Long lists are split and paged, never cut."""

from collections.abc import Sequence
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

T = TypeVar("T")
Offered = Pick | Door | Menu
#: Longer labels are cut short on a phone's buttons, but fit in a list.
_BUTTON_LABEL = 34


def chunks(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


class ControlLayout:
    def __init__(self, top: Menu, token: str, say: Language) -> None:
        self._top = top
        self._token = token
        self._say = say

    def rows(self, spot: Spot, table_controls: Sequence[Button | Link]) -> tuple[Row, ...]:
        """`table_controls` close the top menu; any other closes with Back."""
        menu = self._top.at(spot.path)
        assert menu is not None
        path = spot.path

        def buttons(place: Place) -> list[Button]:
            return [self._button(entry, path) for entry in menu.offered if entry.place == place]

        lists = [entry for entry in menu.offered if entry.place == "list" and isinstance(entry, Menu)]
        last = [self._back(path)] if path else [*table_controls, *buttons("extra")]
        rows: list[Row] = [
            *(self._open_list(entry, (*path, entry.key)) for entry in lists),
            *chunks(buttons("action"), BUTTONS_IN_A_ROW),
            *chunks(buttons("end"), BUTTONS_IN_A_ROW),
            *chunks(last, BUTTONS_IN_A_ROW),
        ]
        return (*self._choices(menu, spot, ROWS - len(rows)), *rows)

    def _choices(self, menu: Menu, spot: Spot, room: int) -> list[Row]:
        choices = [entry for entry in menu.offered if entry.place == "choice"]
        for inline in menu.offered:
            if inline.place == "inline" and isinstance(inline, Menu):
                choices += inline.offered
        brief = all(not entry.note and len(entry.label) <= _BUTTON_LABEL for entry in choices)
        if brief and len(choices) <= BUTTONS_IN_A_ROW * min(room, 2):
            return [*chunks([self._button(entry, spot.path) for entry in choices], BUTTONS_IN_A_ROW)]
        parts = chunks(choices, OPTIONS_IN_A_LIST)
        selects: list[Row] = [
            Select(self._placeholder(part, len(parts)), tuple(self._option(e, spot.path) for e in part))
            for part in parts
        ]
        if len(selects) <= room:
            return selects
        pages = chunks(selects, room - 1)
        page = spot.page % len(pages)
        label = self._say("More choices (page {page} of {pages})", page=page + 1, pages=len(pages))
        more = Button(label, self._open(Spot(spot.path, (page + 1) % len(pages)), spot.path))
        return [*pages[page], (more,)]

    def _placeholder(self, part: Sequence[Offered], parts: int) -> str:
        if parts == 1:
            return self._say("Choose…")
        first, last = (clip((entry.names or (entry.label,))[0], 40) for entry in (part[0], part[-1]))
        return self._say("From {first} to {last}…", first=first, last=last)

    def _open_list(self, menu: Menu, path: Path) -> Select:
        options = [self._option(entry, path) for entry in menu.offered]
        if len(options) > OPTIONS_IN_A_LIST:
            label = self._say("Show all {count} choices…", count=len(options))
            options[OPTIONS_IN_A_LIST - 1 :] = [Option(label, self._open(Spot(path), path[:-1]))]
        return Select(menu.label, tuple(options))

    def _button(self, entry: Offered, path: Path) -> Button:
        return Button(entry.label, self._act(entry, path), entry.tone, entry.emoji)

    def _option(self, entry: Offered, path: Path) -> Option:
        return Option(entry.label, self._act(entry, path), entry.note, entry.emoji)

    def _act(self, entry: Offered, path: Path) -> Act:
        if isinstance(entry, Pick):
            return Act(Verb.MOVE, entry.digest, self._token)
        if isinstance(entry, Door):
            return Act(Verb.HAND, entry.key)
        inside = (*path, entry.key)
        return self._act(entry.only, inside) if entry.only else self._open(Spot(inside), path)

    def _open(self, spot: Spot, origin: Path) -> Act:
        """A valid token means the picture is current, so a control that changes the picture has none."""
        ends = (self._top.at(spot.path), self._top.at(origin))
        swaps = any(menu and menu.exhibit for menu in ends)
        return Act(Verb.OPEN, str(spot), "" if swaps else self._token)

    def _back(self, path: Path) -> Button:
        """To the last menu that the player saw: not one that was skipped or shown open."""
        origin, path = path, path[:-1]
        while path and (menu := self._top.at(path)) and (menu.only or menu.place == "list"):
            path = path[:-1]
        return Button(self._say("Back"), self._open(Spot(path), origin))
