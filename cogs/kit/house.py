"""The options that every game's start command has, after its own."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from discord import Interaction, app_commands
from discord.app_commands import Choice

from render.language import N_, codes
from render.screens.lobby import LEVELS
from render.screens.settings import language_name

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
LEVEL_CHOICES: list[Choice[Any]] = [Choice(name=name, value=str(level)) for level, name in LEVELS.items()]
LANGUAGES: list[Choice[Any]] = [Choice(name=language_name(code), value=code) for code in codes()]


def _shared(
    computers: app_commands.Range[int, 0, 5] = 0,
    level: str = "strong",
    clock: int = 0,
    reminders: int = 24,
    hints: bool | None = None,
    language: str | None = None,
    thread: bool = False,
) -> None:
    """Only its signature is used."""


def house_options(start: Callable[..., Awaitable[None]]) -> Any:
    """Adds them to a start command, which need not take them: `open_table` reads the interaction."""
    own, shared = inspect.signature(start), inspect.signature(_shared).parameters

    @wraps(start)
    async def command(cog: object, interaction: Interaction, **values: object) -> None:
        await start(cog, interaction, **{name: value for name, value in values.items() if name not in shared})

    command.__signature__ = own.replace(parameters=[*own.parameters.values(), *shared.values()])  # type: ignore[attr-defined]
    described = app_commands.describe(
        computers=N_("How many computer players to seat (default: none)"),
        level=N_("How well those computers play (default: strong)"),
        clock=N_("The time for each turn (default: off)"),
        reminders=N_("The wait before the first reminder (default: 1 day)"),
        hints=N_("Whether players can ask for a suggested move (default: on only in a team game)"),
        language=N_("The language of the board (default: the server's)"),
        thread=N_("Open the table in a thread of its own"),
    )(command)
    return app_commands.choices(level=LEVEL_CHOICES, clock=HOURS, reminders=HOURS, language=LANGUAGES)(
        described
    )
