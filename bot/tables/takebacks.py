"""Going back past another player's move or a reveal, once everyone else has agreed.

Chance goes back with the state, so the same cards and dice come again. A takeback is then no way to a better
roll, and the game's export still follows from its seed.
"""

from bot.store.schema import TakebackRow
from bot.tables import takeback_points, tokens, undo, waiting
from bot.tables.change import Change, require_seat
from bot.tables.errors import Refusal, require_status
from bot.tables.quiet_hours import reachable_from
from bot.tables.types import Person
from bot.tables.votes import TO_TAKE_BACK
from bot.takebacks import TakenBack
from bot.types import Status
from render.takeback import Standing
from render.text.language import N_

#: For each game. An export holds every takeback, and has to stay within its own limits.
MOST_REQUESTS = 200
SETTLED = N_("That request for a takeback is settled already.")


def require_allowed(status: Status, *, allowed: bool) -> None:
    if status == "finished":
        raise Refusal(N_("A finished game cannot be taken back, since its result and its secrets are out."))
    require_status(status, "playing")
    if not allowed:
        raise Refusal(
            N_("Takebacks are off at this table. **Undo** still takes back a move that revealed nothing.")
        )


def allow(change: Change, *, allowed: bool) -> None:
    table = change.table
    if allowed and not table.takebacks and table.status != "lobby":
        raise Refusal(N_("Takebacks can be turned on only before a game begins."))
    table.takebacks = allowed


async def ask(change: Change, person: Person, key: str, token: str) -> None:
    """`token` is that of the proposal that the person was shown."""
    table, repository = change.table, change.repository
    require_allowed(table.status, allowed=table.takebacks)
    require_seat(table, person)
    steps, handovers = await repository.steps(table.id, 1), await repository.handovers(table.id)
    proposal = takeback_points.proposal(table, steps, handovers, person.id, key)
    if proposal.token != token:
        raise Refusal(takeback_points.MOVED_ON)
    if proposal.only_undo:
        while table.steps > proposal.record.kept:
            await undo.undo(change, person, None)
        return
    earlier = await repository.takebacks(table.id)
    if any(row.standing == "asked" for row in earlier):
        raise Refusal(N_("Another takeback is being asked for. `/game takeback` shows it."))
    if any((row.standing, row.token) == ("declined", token) for row in earlier):
        raise Refusal(N_("That takeback has been declined already."))
    if len(earlier) >= MOST_REQUESTS:
        raise Refusal(
            N_("This game has had {most} takebacks, which is the most allowed."), most=MOST_REQUESTS
        )
    table.takebacks_asked += 1
    repository.add(
        TakebackRow(
            table_id=table.id,
            number=table.takebacks_asked,
            version=table.version,
            seat=proposal.record.seat,
            token=token,
            standing="asked",
            record=proposal.record.dump(),
        )
    )
    TO_TAKE_BACK.cast(table, person.id)
    if others := [seat for seat in table.humans if seat.person_id != person.id]:
        change.schedule("takeback")
    for seat in others:
        # The channel's message cannot ping someone in their quiet hours, and nothing goes on without them.
        if seat.person_id and (due := reachable_from(seat.person, change.now)) > change.now:
            change.notify(seat.person_id, "takeback", due=due)


async def answer(change: Change, person: Person, number: int, *, agree: bool) -> None:
    """One refusal ends the request. The asker's own withdraws it."""
    table = change.table
    row = await _asked(change)
    if row is None or row.number != number:
        raise Refusal(SETTLED)
    seat, asker = require_seat(table, person), table.seats[row.seat].person_id
    if agree:
        TO_TAKE_BACK.cast(table, person.id)
    elif person.id == asker:
        _settle(change, row, "withdrawn")
    else:
        assert asker is not None
        row.declined_by = seat.number
        _settle(change, row, "declined")
        change.notify(asker, "takeback_declined")


async def recount(change: Change) -> bool:
    """Returns whether the open request, if there is one, has now passed or lapsed.

    A secret step leaves it open, or the table would learn of that step.
    """
    table, repository = change.table, change.repository
    row = await _asked(change)
    if row is None:
        return False
    assert row.record is not None
    kept = TakenBack.load(row.record).kept
    undone = await repository.steps(table.id, kept + 1)
    if (
        table.status != "playing"
        or not table.takebacks
        or any(seat.taken > row.version for seat in table.seats)
        or takeback_points.token_of(table, undone) != row.token
    ):
        _settle(change, row, "lapsed")
    elif TO_TAKE_BACK.tally(table).undecided:
        return False
    elif not takeback_points.can_rebuild(table, await repository.steps(table.id, 1), kept):
        _settle(change, row, "lapsed")
    else:
        _settle(change, row, "done")
        handovers = await repository.handovers(table.id)
        row.record = takeback_points.record_of(table, kept, row.seat, undone, handovers).dump()
        await _go_back(change, kept)
    return True


async def _go_back(change: Change, kept: int) -> None:
    """Whoever is waited for there is called afresh, with a full clock. Seats stay with their holders."""
    table, repository = change.table, change.repository
    table.state = change.game.dump(await tokens.state_at(change, kept))
    table.steps, table.taken_back = kept, table.version
    await repository.remove_history_after(table.id, kept)
    await repository.bar_undo(table.id)
    for handover in await repository.handovers(table.id):
        handover.step = min(handover.step, kept)
    for seat in table.seats:
        seat.motive, seat.hinted = None, []
    await waiting.start(change)


async def _asked(change: Change) -> TakebackRow | None:
    table = change.table
    row = await change.repository.takeback(table.id, table.takebacks_asked) if table.takebacks_asked else None
    return row if row and row.standing == "asked" else None


def _settle(change: Change, row: TakebackRow, standing: Standing) -> None:
    row.standing, row.record = standing, None
    TO_TAKE_BACK.withdraw(change.table.seats)
