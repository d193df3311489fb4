"""Taking back a step, and with it what the step did to the seats' clocks, reminders and hints."""

from bot.store.schema import StepRow, TableRow
from bot.tables import clocks, tokens, tried, waiting
from bot.tables.change import Change, name_of, require_seat
from bot.tables.errors import Refusal, Stale, require_status
from bot.tables.types import Person
from render.text.language import N_, Language

_REVEALED = {
    "draw": N_("Your last move cannot be undone, because it turned cards face up."),
    "look": N_("Your last move cannot be undone, because hidden cards were seen."),
    "picks": N_("Your last move cannot be undone, because it showed someone a secret pick."),
    "chance": N_("Your last move cannot be undone, because a die was rolled or cards were shuffled."),
}


class _PastUndo(Refusal):
    """It also names the way forward, where the table allows takebacks."""

    def __init__(self, table: TableRow, message: str, **values: object) -> None:
        super().__init__(message, **values)
        self._takebacks = table.takebacks

    def text(self, say: Language) -> str:
        further = [say("`/game takeback` goes further back, if everyone agrees.")] * self._takebacks
        return "\n".join([super().text(say), *further])


async def restart_turn(change: Change, person: Person, token: str) -> None:
    """Takes back every step that `undo` could, one after another."""
    await undo(change, person, token)
    while await change.repository.undoable_steps(change.table.id):
        await undo(change, person, None)


async def undo(change: Change, person: Person, token: str | None) -> None:
    """Takes back the last step of any of the person's seats."""
    table, game, repository = change.table, change.game, change.repository
    step = await _undoable(change, person)
    mover = table.seats[step.seat]
    if token not in (None, mover.token):
        raise Stale
    assert step.before is not None
    table.state = step.before
    table.steps -= 1
    table.recap_from = min(table.recap_from, step.number)
    tried.after_undo(table)
    await repository.remove(step)
    await repository.remove_snapshot(table.id, step.number)
    tokens.revoke(change, [mover])
    others = [seat for seat in table.seats if seat is not mover]
    if all(move.together for move in game.move_codec.load(step.moves)):
        # Such a move left the others' controls alone, but for those whom it called.
        others = [seat for seat in others if seat.token_step > table.steps]
    tokens.renew(change, others)
    # Nobody is pinged: whoever is waited for again had their ping the first time.
    waiting.sync_waits(change, game.waiting(game.load(table.state)))
    for wait in clocks.load_waits(step.waits_before):
        clocks.restore(change, table.seats[wait.number], wait)
    if mover.waiting_since and not step.aside:
        change.cancel("half_done", seat=mover.number)
        if not mover.called_at:
            waiting.expect_rest_of_turn(change, mover)


async def _undoable(change: Change, person: Person) -> StepRow:
    table, repository = change.table, change.repository
    require_status(table.status, "playing")
    require_seat(table, person)
    lasts = [await repository.last_step(table.id, seat, asides=True) for seat in table.seats_of(person.id)]
    step = max(filter(None, lasts), key=lambda step: step.number, default=None)
    if step is None:
        raise Refusal(N_("You have no move to undo."))
    if step.revealed:
        raise _PastUndo(table, _REVEALED[step.revealed])
    later = await repository.steps(table.id, step.number + 1)
    for other in reversed(later):
        # The maker of a step that the table did not see is not named.
        if any(event.seen_by(None) for event in change.game.event_codec.load(other.events)):
            raise _PastUndo(
                table,
                N_("Your last move cannot be undone, because {name} has moved since."),
                name=name_of(table.seats[other.seat]),
            )
    if later or step.before is None:
        raise _PastUndo(table, N_("Your last move cannot be undone, because the game has gone on from it."))
    return step
