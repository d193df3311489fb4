"""Making moves."""

from collections.abc import Sequence

import msgspec

from bot.store.schema import SeatRow, SnapshotRow, StepRow
from bot.tables import clocks, ending, hints, offers, tokens, tried, tried_scenes, waiting
from bot.tables.change import Change, require_seat
from bot.tables.errors import Stale, require_status
from bot.tables.types import Person
from bot.types import EVERYONE
from render.motive import Motive
from rules.contract import Event, IllegalMove, Move, Revealed, TurnBegan
from rules.trial import flattened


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


async def _step(change: Change, seat: SeatRow, moves: Sequence[Move], left_at: int | None = None) -> None:
    """The moves are one step: all are made or none, and one undo takes them all back."""
    table, game, repository = change.table, change.game, change.repository
    before = table.state
    assert before is not None
    state = game.load(before)
    events: list[Event] = [event for move in moves for event in game.apply(state, seat.number, move)]
    revealed = next((event.cause for event in events if isinstance(event, Revealed)), None)
    new_turn = any(isinstance(event, TurnBegan) for event in events)
    aside = all(move.aside for move in moves)
    change.board_unchanged = all(move.secret for move in moves) and not any(
        event.seen_by(None) for event in events
    )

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
        left_at=left_at,
    )
    undoable = not (revealed or seat.computer or game.result(state))
    step.before, waits = before if undoable else None, [clocks.wait_of(one) for one in table.seats]
    if seat.called_at and not aside:
        step.waited, seat.called_at = max(0, int((change.now - seat.called_at).total_seconds())), None
    repository.add(step)
    if not aside:
        tried.after_step(table, seat, moves, events)
    if new_turn:
        repository.add(SnapshotRow(table_id=table.id, step=step.number, state=table.state))
    if outcome := game.result(state):
        table.outcome = msgspec.to_builtins(outcome)
        await ending.finish(change)
    else:
        together = all(move.together for move in moves)
        called = waiting.after_step(
            change, seat, game.waiting(state), new_turn=new_turn, together=together, aside=aside
        )
        if undoable:
            step.waits_before = clocks.dump_waits(clocks.changed(waits, table.seats))
        # The computers' turns are told together, on the board that next calls a person.
        if any(one.person_id for one in called) and (new_turn or not together):
            await waiting.new_board_for(change, called)
        for next_up in called if new_turn else ():
            await _play_ready(change, next_up)


async def _play_ready(change: Change, seat: SeatRow) -> None:
    """All of the seat's turn left ready, or none. One that has stopped is kept, so that it can be shown."""
    table, game = change.table, change.game
    if not (seat.ready and seat.waiting_since and table.state):
        return
    state = game.load(table.state)
    ready = tried_scenes.ready(table, state, seat.number)
    if ready is None or ready.snag or not ready.now.steps:
        return
    moves = flattened(ready.now.pressed)
    try:
        # A move that follows a hidden card in the same press has not been tried.
        for move in moves:
            game.apply(state, seat.number, move)
    except IllegalMove:
        seat.ready = None
        return
    seat.assisted |= hints.follows_hint(seat, moves)
    await _step(change, seat, moves, ready.stored.left_at)
    change.board_unchanged = False
    if seat.waiting_since:
        # Its player has yet to come, so they are called for the rest, and have left nothing half done.
        waiting.start_wait(change, seat)
