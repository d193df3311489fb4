"""Making moves and taking them back."""

from collections.abc import Sequence

import msgspec

from bot.store.schema import SeatRow, SnapshotRow, StepRow
from bot.tables import clocks, ending, hints, offers, tokens, waiting
from bot.tables.change import Change, name_of, require_seat
from bot.tables.errors import Refusal, Stale, require_status
from bot.tables.types import Person
from bot.types import EVERYONE
from render.motive import Motive
from render.text.language import N_
from rules.contract import Event, Move, Revealed, TurnBegan

_REVEALED = {
    "draw": N_("Your last move cannot be undone, because it turned cards face up."),
    "look": N_("Your last move cannot be undone, because hidden cards were seen."),
    "picks": N_("Your last move cannot be undone, because it showed someone a secret pick."),
    "chance": N_("Your last move cannot be undone, because a die was rolled or cards were shuffled."),
}


async def play(
    change: Change, person: Person, number: int | None, moves: Sequence[Move], token: str | None
) -> None:
    """Raises IllegalMove, or Stale if the moves are not what they were when the seat had that token."""
    require_status(change.table.status, "playing")
    seat = require_seat(change.table, person, number)
    if token is not None:
        await tokens.require_valid(change, seat, token, moves)
    if seat.person:
        seat.person.locale = person.locale
    for own in change.table.seats_of(person.id):
        if own.offer_by_vote:
            # The vote was about their absence, which has ended.
            offers.withdraw(change, own)
    seat.assisted |= hints.follows_hint(seat, moves)
    await _step(change, seat, moves)


async def play_for_computer(change: Change, number: int, move: Move, motive: Motive, token: str) -> None:
    seat = change.table.seats[number]
    if token != seat.token:
        raise Stale
    if motive.code:
        seat.motive = msgspec.json.encode(motive)
    seat.assisted = True
    change.schedule("computer", claimed=True)
    await _step(change, seat, [move])


async def _step(change: Change, seat: SeatRow, moves: Sequence[Move]) -> None:
    """The moves are one step: all are made or none, and one undo takes them all back."""
    table, game, repository = change.table, change.game, change.repository
    before = table.state
    assert before is not None
    state = game.load(before)
    events: list[Event] = [event for move in moves for event in game.apply(state, seat.number, move)]
    revealed = next((event.cause for event in events if isinstance(event, Revealed)), None)
    new_turn = any(isinstance(event, TurnBegan) for event in events)
    aside = all(move.aside for move in moves)
    change.secret = all(move.secret for move in moves) and not any(event.seen_by(None) for event in events)

    await repository.bar_undo(table.id, but=EVERYONE if revealed else seat.number)
    table.state = game.dump(state)
    table.steps += 1
    step = StepRow(
        table_id=table.id,
        number=table.steps,
        seat=seat.number,
        person_id=seat.person_id,
        moves=game.move_codec.dump(moves),
        events=game.event_codec.dump(events),
        revision=game.revision,
        aside=aside,
        revealed=revealed,
        made_at=change.now,
    )
    if not (revealed or seat.computer):
        step.before, step.waits_before = before, clocks.dump_waits(table.seats)
    if seat.called_at and not aside:
        step.waited, seat.called_at = max(0, int((change.now - seat.called_at).total_seconds())), None
    repository.add(step)
    if new_turn:
        repository.add(SnapshotRow(table_id=table.id, step=step.number, state=table.state))
    if outcome := game.result(state):
        table.outcome = msgspec.to_builtins(outcome)
        await ending.finish(change)
    else:
        together = all(move.together for move in moves)
        await waiting.after_step(
            change, seat, game.waiting(state), new_turn=new_turn, together=together, aside=aside
        )


async def undo(change: Change, person: Person, token: str | None) -> None:
    """Takes back the last step of any of the person's seats."""
    table, game, repository = change.table, change.game, change.repository
    require_status(table.status, "playing")
    require_seat(table, person)
    lasts = [await repository.last_step(table.id, seat, asides=True) for seat in table.seats_of(person.id)]
    step = max(filter(None, lasts), key=lambda step: step.number, default=None)
    if step is None:
        raise Refusal(N_("You have no move to undo."))
    if step.revealed:
        raise Refusal(_REVEALED[step.revealed])
    if step.number != table.steps:
        later = table.seats[(await repository.steps(table.id, table.steps))[0].seat]
        raise Refusal(
            N_("Your last move cannot be undone, because {name} has moved since."), name=name_of(later)
        )
    if step.before is None:
        raise Refusal(N_("Your last move cannot be undone, because another player has acted on it."))
    mover = table.seats[step.seat]
    if token not in (None, mover.token):
        raise Stale
    table.state = step.before
    table.steps -= 1
    table.recap_from = min(table.recap_from, step.number)
    await repository.remove(step)
    await repository.remove_snapshot(table.id, step.number)
    tokens.revoke(change, [mover])
    tokens.renew(change, (seat for seat in table.seats if seat is not mover))
    _restore_waits(change, step, game.waiting(game.load(table.state)))


def _restore_waits(change: Change, step: StepRow, waited: list[int]) -> None:
    """Nobody is pinged: whoever is waited for again had their ping the first time."""
    table = change.table
    mover = table.seats[step.seat]
    newly = waiting.update(change, waited)
    if step.waits_before:
        for seat, wait in zip(table.seats, clocks.load_waits(step.waits_before), strict=True):
            # A seat whose wait the step left alone may have been reminded or given more time since.
            if seat.waiting_since and (seat in newly or seat.waiting_since >= step.made_at):
                clocks.restore(change, seat, wait)
    if mover.waiting_since and not step.aside:
        change.cancel("half_done", seat=mover.number)
        if not mover.called_at:
            waiting.expect_rest_of_turn(change, mover)
