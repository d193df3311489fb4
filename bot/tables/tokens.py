"""A seat's token, which its controls carry, and which tells whether a press is still what it seemed.

The seat's own move ends all its tokens, so two presses make one move. Another seat's move only makes the
token an older one, whose moves are accepted if they are still legal and give the same.
"""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from bot.store.schema import SeatRow
from bot.tables.change import Change
from bot.tables.errors import Stale
from rules.contract import IllegalMove, Move, Revealed

#: More than the steps that the other seats make in a round of any game.
_OLDER_TOKENS_KEPT = 64


def new_token() -> str:
    return secrets.token_hex(5)


def revoke(change: Change, seats: Iterable[SeatRow]) -> None:
    """Every control that the seats were given stops working."""
    for seat in seats:
        seat.token, seat.token_step, seat.older_tokens = new_token(), change.table.steps, {}


def renew(change: Change, seats: Iterable[SeatRow]) -> None:
    """For seats whose position another seat has changed. Tokens from steps since undone are dropped."""
    steps = change.table.steps
    for seat in seats:
        older = {**seat.older_tokens, seat.token: seat.token_step} if seat.person_id else {}
        kept = [(token, step) for token, step in older.items() if step <= steps]
        seat.token, seat.token_step, seat.older_tokens = new_token(), steps, dict(kept[-_OLDER_TOKENS_KEPT:])


async def require_valid(change: Change, seat: SeatRow, token: str, moves: Sequence[Move]) -> None:
    """Raises Stale unless the moves give what they gave when the seat had that token."""
    if token == seat.token:
        return
    if token not in seat.older_tokens:
        raise Stale
    game, number = change.game, seat.number
    assert change.table.state is not None
    states = await state_at(change, seat.older_tokens[token]), game.load(change.table.state)
    for move in moves:
        if any(move not in game.moves(state, number) for state in states):
            raise Stale
        then, now = (game.preview(game.view(state, number), move) for state in states)
        if then != now:
            raise Stale
        events = [event for state in states for event in game.apply(state, number, move)]
        # Comparing what follows a reveal would tell the player something about the hidden cards.
        if any(isinstance(event, Revealed) for event in events):
            return


async def state_at(change: Change, step: int) -> Any:
    """Replayed from the snapshot of its turn. Raises Stale if the rules no longer allow those moves."""
    repository, table, game = change.repository, change.table, change.game
    snapshot = await repository.last_snapshot(table.id, step)
    if snapshot is None:
        raise Stale
    state = game.load(snapshot.state)
    try:
        for made in (await repository.steps(table.id, snapshot.step + 1))[: step - snapshot.step]:
            for move in game.move_codec.load(made.moves):
                game.apply(state, made.seat, move)
    except IllegalMove:
        raise Stale from None
    return state
