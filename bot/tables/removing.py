"""Putting a person out of a lobby."""

from datetime import timedelta

from bot.store import lobbies
from bot.tables import lobby
from bot.tables.change import Change
from bot.tables.errors import Refusal, require_status
from bot.tables.types import Person
from render.text.language import N_

#: Long enough for the game to begin without them, and short enough that a mistake mends itself.
BARRED_FOR = timedelta(days=1)
NOT_ALLOWED = N_("Only {name}, who started this table, or a moderator can remove a player.")


async def remove(change: Change, person: Person, removed: int, *, moderator: bool) -> None:
    table = change.table
    _require_right(change, person, moderator=moderator)
    if removed not in table.people:
        raise Refusal(N_("That player has left the table."))
    await lobby.leave(change, Person(removed, ""))
    change.notify(removed, "removed")
    if table.status == "lobby":
        await lobbies.bar(change.repository, table.id, removed, change.now + BARRED_FOR)


async def withdraw_invitations(change: Change, person: Person, *, moderator: bool) -> None:
    """Frees the seats that are kept for those who have not answered."""
    table, repository = change.table, change.repository
    _require_right(change, person, moderator=moderator)
    await repository.uninvite(table.id, await repository.invited(table.id))


def _require_right(change: Change, person: Person, *, moderator: bool) -> None:
    require_status(change.table.status, "lobby")
    if not moderator:
        lobby.require_starter(change.table, person, NOT_ALLOWED)
