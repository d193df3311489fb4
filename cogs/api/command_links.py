"""Turns the commands that a public message names into links, which each reader sees in their own language."""

import re
from collections.abc import Iterable
from dataclasses import replace

from discord import app_commands

from render.screen import ALL_PANELS_LIMIT, PANEL_LIMIT, TEXT_LIMIT, Screen
from render.text.markup import length

_COMMAND = re.compile(r"(?<!\\)`/(([\w-]+)(?: [\w-]+)?)`")


class CommandLinks:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    def learn(self, commands: Iterable[app_commands.AppCommand]) -> None:
        self._ids = {command.name: command.id for command in commands}

    def apply(self, screen: Screen) -> Screen:
        """A link is longer than a name, so a message with no room for them keeps the default names."""
        text, *panels = (_COMMAND.sub(self._link, part) for part in (screen.text, *screen.panels))
        sizes = [length(panel) for panel in panels]
        if length(text) > TEXT_LIMIT or max(sizes, default=0) > PANEL_LIMIT or sum(sizes) > ALL_PANELS_LIMIT:
            return screen
        return replace(screen, text=text, panels=tuple(panels))

    def _link(self, found: re.Match[str]) -> str:
        return f"</{found[1]}:{self._ids[found[2]]}>" if found[2] in self._ids else found[0]
