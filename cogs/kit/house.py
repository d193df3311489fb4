"""The options that every game's start command has, after its own."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from discord import Interaction, User, app_commands

from cogs.api.choices import HOURS, LANGUAGES, LEVELS, TableName
from render.text.language import N_

#: One for each other seat of the largest game, since an option cannot take several people.
INVITES = ("invite", "invite_2", "invite_3", "invite_4", "invite_5")
_MOST_OPTIONS = 25


def _shared(
    name: TableName | None = None,
    players: app_commands.Range[int, 1, 20] | None = None,
    computers: app_commands.Range[int, 0, 5] = 0,
    level: str = "strong",
    clock: int = 0,
    reminders: int = 24,
    hints: bool | None = None,
    teaching: bool = False,
    language: str | None = None,
    thread: bool = False,
    seats: app_commands.Range[int, 1, 6] = 1,
    takebacks: bool = True,
    invite: User | None = None,
    invite_2: User | None = None,
    invite_3: User | None = None,
    invite_4: User | None = None,
    invite_5: User | None = None,
) -> None:
    """Only its signature is used."""


def house_options(start: Callable[..., Awaitable[None]]) -> Any:
    """Adds them to a start command, which need not take them: `open_table` reads the interaction."""
    own, shared = inspect.signature(start), dict(inspect.signature(_shared).parameters)
    # Beside many options of a game's own, the last invitations make way. Two parameters are no options.
    invites = [*INVITES]
    while invites and len(own.parameters) - 2 + len(shared) > _MOST_OPTIONS:
        del shared[invites.pop()]

    @wraps(start)
    async def command(cog: object, interaction: Interaction, **values: object) -> None:
        await start(cog, interaction, **{name: value for name, value in values.items() if name not in shared})

    command.__signature__ = own.replace(parameters=[*own.parameters.values(), *shared.values()])  # type: ignore[attr-defined]
    described = app_commands.describe(
        name=N_("What to call this table, such as Friday Iberia"),
        players=N_("Begin the game as soon as this many are seated, computers included"),
        computers=N_("How many computer players to seat (default: none)"),
        level=N_("How well those computers play (default: strong)"),
        clock=N_("The time for each turn (default: the server's, or off)"),
        reminders=N_("The wait before the first reminder (default: 1 day)"),
        hints=N_("Whether players can ask for a suggested move (default: on only in a team game)"),
        teaching=N_("Let rivals suggest turns to each other, in an unrated game (default: off)"),
        language=N_("The language of the board (default: the server's if it has chosen one, or else yours)"),
        thread=N_("Open the table in a thread of its own"),
        seats=N_("How many seats each person plays, in a game with open hands (default: 1)"),
        takebacks=N_("Whether players can ask to go back past a move or a reveal (default: on)"),
        **dict.fromkeys(invites, N_("Someone to invite, whose seat is kept until they answer")),
    )(command)
    return app_commands.choices(level=LEVELS, clock=HOURS, reminders=HOURS, language=LANGUAGES)(described)
