"""Making moves and taking them back, and the other things a seated player can do to a table."""

from collections.abc import Sequence

import msgspec

from bot.store.schema import EVERYONE, NoteRow, SeatRow, SnapshotRow, StepRow
from bot.tables import waits
from bot.tables.change import Change, meet, name_of, require, require_seat
from bot.tables.guests import Person, Refusal, Stale
from render.language import N_
from render.markup import one_line
from render.motive import Motive
from rules.contract import Event, Move, Revealed, TurnBegan

PLAN_LENGTH = 100
NOTES_LENGTH = 1000

_REVEALED = {
    "draw": N_("Your last move cannot be undone, because it turned cards face up."),
    "look": N_("Your last move cannot be undone, because hidden cards were seen."),
    "picks": N_("Your last move cannot be undone, because it showed someone a secret pick."),
    "chance": N_("Your last move cannot be undone, because a die was rolled or cards were shuffled."),
}


async def play(change: Change, person: Person, moves: Sequence[Move], token: str | None) -> None:
    require(change.table.status, "playing")
    seat = require_seat(change.table, person)
    if token not in (None, seat.token):
        raise Stale
    await meet(change.ledger, person)
    if seat.offer_votes:
        # They are not absent after all.
        waits.withdraw_offer(seat)
    await _step(change, seat, moves)


async def play_for_computer(change: Change, number: int, move: Move, motive: Motive, token: str) -> None:
    seat = change.table.seats[number]
    if token != seat.token:
        raise Stale
    if motive.code:
        seat.motive = msgspec.json.encode(motive)
    change.schedule("computer", claimed=True)
    await _step(change, seat, [move])


async def _step(change: Change, seat: SeatRow, moves: Sequence[Move]) -> None:
    """The moves are one step: all are made or none, and one undo takes them all back."""
    table, game, ledger = change.table, change.game, change.ledger
    before = table.state
    assert before is not None
    state = game.load(before)
    events: list[Event] = [event for move in moves for event in game.apply(state, seat.number, move)]
    revealed = next((event.cause for event in events if isinstance(event, Revealed)), None)
    new_turn = any(isinstance(event, TurnBegan) for event in events)
    aside = all(move.aside for move in moves)
    change.secret = all(move.secret for move in moves) and not any(event.seen_by(None) for event in events)

    await ledger.bar_undo(table.id, but=EVERYONE if revealed else seat.number)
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
        before=None if revealed or seat.computer else before,
        made_at=change.now,
    )
    if seat.called_at and not aside:
        step.waited, seat.called_at = max(0, int((change.now - seat.called_at).total_seconds())), None
    ledger.add(step)
    if new_turn:
        ledger.add(SnapshotRow(table_id=table.id, step=step.number, state=table.state))
    if outcome := game.result(state):
        table.outcome = msgspec.to_builtins(outcome)
        await waits.close(change, "finished")
    else:
        together = all(move.together for move in moves)
        await waits.after_step(
            change, seat, game.waiting(state), new_turn=new_turn, together=together, aside=aside
        )


async def undo(change: Change, person: Person, token: str | None) -> None:
    table, game, ledger = change.table, change.game, change.ledger
    require(table.status, "playing")
    seat = require_seat(table, person)
    step = await ledger.last_step(table.id, seat, asides=True)
    if step is None:
        raise Refusal(N_("You have no move to undo."))
    if step.revealed:
        raise Refusal(_REVEALED[step.revealed])
    if step.number != table.steps:
        later = table.seats[(await ledger.steps(table.id, table.steps))[0].seat]
        raise Refusal(
            N_("Your last move cannot be undone, because {name} has moved since."), name=name_of(later)
        )
    if step.before is None:
        raise Refusal(N_("Your last move cannot be undone, because another player has acted on it."))
    if token not in (None, seat.token):
        raise Stale
    table.state = step.before
    table.steps -= 1
    table.recap_from = min(table.recap_from, step.number)
    await ledger.remove(step)
    await ledger.remove_snapshot(table.id, step.number)
    waits.after_undo(change, seat, game.waiting(game.load(table.state)))


async def set_plan(change: Change, person: Person, plan: str) -> None:
    require(change.table.status, "playing")
    seat = require_seat(change.table, person)
    plan = one_line(plan)
    if len(plan) > PLAN_LENGTH:
        raise Refusal(N_("A plan can be at most {most} characters long."), most=PLAN_LENGTH)
    seat.plan = plan


async def write_notes(change: Change, person: Person, text: str, *, append: bool) -> None:
    ledger, table = change.ledger, change.table
    require(table.status, "playing", "shelved")
    require_seat(table, person)
    change.unseen = True
    old = await ledger.note(table.id, person.id)
    lines = [*([old.text] if old and append else []), *map(one_line, text.splitlines())]
    notes = "\n".join(lines).strip()
    if len(notes) > NOTES_LENGTH:
        raise Refusal(
            N_(
                "Your notes would be {length} characters long, and can be at most {most}. They are unchanged."
            ),
            length=len(notes),
            most=NOTES_LENGTH,
        )
    await ledger.keep(NoteRow(table_id=table.id, person_id=person.id, text=notes))


async def vote_to_abandon(change: Change, person: Person, *, vote: bool, moderator: bool) -> None:
    """It takes a moderator, or a majority of the people seated, without those whose clocks are out."""
    table = change.table
    require(table.status, "lobby", "playing", "shelved")
    # A game that only computers are left in is the last person's to end.
    moderator |= not table.humans and [seat.kept_for for seat in table.seats if seat.kept_for] == [person.id]
    if not moderator or table.seat_of(person.id):
        seat = require_seat(table, person)
        if vote and not seat.votes_to_abandon and table.status == "playing":
            # Nobody notices an edit, and the others have to learn of the vote.
            change.new_board()
        seat.votes_to_abandon = vote
    votes = [seat.votes_to_abandon for seat in table.humans if seat.votes_to_abandon or not seat.overdue]
    if vote and (moderator or 2 * sum(votes) > len(votes)):
        await waits.close(change, "abandoned")
