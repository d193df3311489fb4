"""Closing a table: finished, abandoned or shelved."""

from collections.abc import Collection

from bot.store import lobbies
from bot.tables import league_guards, milestones, offers, tokens, tried, votes, waiting
from bot.tables.change import Change, require_seat
from bot.tables.errors import require_status
from bot.tables.types import Person
from bot.types import UNFINISHED, NoticeKind, Status


async def vote_to_abandon(change: Change, person: Person, *, moderator: bool) -> None:
    """A moderator needs no majority. Nor does the one person who is left of a game of computers."""
    table = change.table
    require_status(table.status, *UNFINISHED)
    if league_guards.moderates(table.league_id, table.people, person.id, moderator=moderator):
        await abandon(change, "ended_by_moderator", by={person.id})
    elif not table.humans and _kept_for(change) == {person.id}:
        await abandon(change, "ended", by={person.id})
    else:
        league_guards.forbid(table.league_id, league_guards.ABANDON)
        if votes.TO_ABANDON.key not in require_seat(table, person).votes and table.status == "playing":
            # An edit notifies nobody, and the others have to learn of the vote.
            change.new_board()
        votes.TO_ABANDON.cast(table, person.id)


async def close_as_operator(change: Change) -> None:
    require_status(change.table.status, *UNFINISHED)
    await abandon(change, "ended_by_operator", by=())


async def keep_playing(change: Change, person: Person) -> None:
    require_status(change.table.status, *UNFINISHED)
    if not change.table.seats_kept_for(person.id):
        require_seat(change.table, person)
    votes.TO_ABANDON.withdraw(change.table.seats_of(person.id))


async def abandon(change: Change, notice: NoticeKind, *, by: Collection[int | None]) -> None:
    """Everyone with a seat or a kept seat is told, but for those who did it."""
    for person in (change.table.people | _kept_for(change)).difference(by):
        change.notify(person, notice)
    await close(change, "abandoned")


async def finish(change: Change) -> None:
    """The last board pings the players. Those whose seats computers keep get a notice."""
    table = change.table
    await close(change, "finished")
    for seat in table.seats:
        change.owe_ping(seat)
    for person in _kept_for(change) - table.people:
        change.notify(person, "ended")
    await waiting.new_board_for(change, table.seats)


async def close(change: Change, status: Status) -> None:
    table, repository = change.table, change.repository
    if table.state is not None and table.status != status:
        change.logged.append(milestones.ENDINGS[status])
    table.status, table.paused_at = status, None
    change.nothing_to_deliver = change.board_unchanged = False
    waiting.sync_waits(change, ())
    change.jobs.clear()
    await repository.jobs.cancel_all(table.id)
    await repository.bar_undo(table.id)
    await lobbies.clear(repository, table.id)
    tokens.revoke(change, table.seats)
    tried.clear(table)
    for seat in table.seats:
        seat.call = 0
        offers.withdraw(change, seat)
        if status != "shelved":
            table.ended_at, seat.holders, seat.votes = change.now, [], []
    if table.state is not None:
        change.new_board()


def _kept_for(change: Change) -> set[int]:
    return {seat.kept_for for seat in change.table.seats if seat.kept_for}
