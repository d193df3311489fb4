"""The fixed choices and ranges that several commands' options share."""

from typing import Any

from discord.app_commands import Choice, Range

from render.screens import lobby
from render.screens.settings import language_name
from render.text.language import N_, codes

TableName = Range[str, 1, 40]

_HOURS = {
    0: N_("off"),
    1: N_("1 hour"),
    6: N_("6 hours"),
    12: N_("12 hours"),
    24: N_("1 day"),
    48: N_("2 days"),
    72: N_("3 days"),
    168: N_("1 week"),
}
HOURS: list[Choice[Any]] = [Choice(name=name, value=hours) for hours, name in _HOURS.items()]
LEVELS: list[Choice[Any]] = [Choice(name=name, value=str(level)) for level, name in lobby.LEVELS.items()]
LANGUAGES: list[Choice[Any]] = [Choice(name=language_name(code), value=code) for code in codes()]
