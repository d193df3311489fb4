"""What cannot be done at a league's table, since it would stall the round, bend a result or leak a deal."""

from collections.abc import Collection

from bot.tables.errors import Refusal
from render.text.language import N_

SEATS = N_(
    "Seats at a league's table do not change hands. A computer takes over when a player runs out of time "
    "or uses `/league leave`."
)
ABANDON = N_("A league's game is played to its end. Only a moderator who is not playing it can close it.")
PAUSE = N_("A league's game cannot be paused. `/settings away` draws on your days of holiday.")
OPTIONS = N_("The league sets this table's clock, reminders and name, and allows no hints or takebacks.")
HINTS = N_("There are no hints at a league's table.")
SEALED = N_("This deal stays sealed until every table of the round has finished it.")
THREAD = N_("This thread shows a deal that is still sealed, so no other table can open here yet.")
MOVE = N_(
    "Other tables have the same deal, so this one cannot move. You can play on by DM, or from `/games` in "
    "any channel."
)
OTHER_SERVER = N_("A league's table can move only within the league's server.")


def moderates(league: int | None, people: Collection[int], person: int, *, moderator: bool) -> bool:
    """At their own league table a moderator is only a player, or they could close a game that is lost."""
    return moderator and not (league and person in people)


def forbid(league: int | None, message: str) -> None:
    if league is not None:
        raise Refusal(message)
