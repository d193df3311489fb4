"""Tried turns as they are stored: a person's try, the table's suggestions, and a seat's turn left ready.

Each keeps the imagined state that it was tried on. That is made from a view, so it holds no secret of anybody
else, and it lets the turn be worded and compared after the real position has moved on.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import takewhile
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.store.schema import SeatRow, TableRow
from render.answer import Answer
from render.motive import Motive
from render.tried import DangerChange
from rules import GAMES
from rules.contract import Event, Game, Move, TurnBegan
from rules.trial import Step, Trial, flattened, starting_point


class Tried(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    #: See `Trial`.
    viewer: int | None
    origin: bytes
    steps: tuple[bytes, ...] = ()
    #: It is for a turn that has not begun.
    ahead: bool = False
    #: For each of its first moves that has since been made in the game, the number of that step. An undo
    #: lowers the table's count of steps, and so brings the move back.
    made: tuple[int, ...] = ()
    #: For a turn left ready: the number of steps that its player knew of.
    left_at: int = 0
    #: The rest are those of `TriedTurn`.
    author: int | None = None
    motive: Motive | None = None
    advised: bool = False
    danger: DangerChange | None = None
    answer: Answer | None = None

    @property
    def key(self) -> str:
        named = self.seat, self.author, self.origin, self.steps
        return blake2b(msgspec.msgpack.encode(named), digest_size=5).hexdigest()

    def done(self, table: TableRow) -> int:
        return sum(step <= table.steps for step in self.made)

    def pressed(self, game: Game[Any, Any]) -> list[Step]:
        return [tuple(game.move_codec.load(step)) for step in self.steps]

    def rest(self, table: TableRow) -> Trial:
        """The steps that have not been made yet, as they were tried."""
        game, done = GAMES[table.game], self.done(table)
        steps = self.pressed(game)
        made = Trial(game, game.load(self.origin), self.seat, self.viewer)
        made.follow((move,) for move in flattened(steps)[:done])
        rest = Trial(game, made.state, self.seat, self.viewer)
        if not made.end:
            rest.follow(_without_first(steps, done))
        return rest

    def present(self, game: Game[Any, Any], state: Any, *, own: bool) -> Any:
        """Where it would start now, for the seat's holder or for anybody. None if it cannot be tried."""
        return starting_point(game, game.view(state, self.seat if own else None), self.seat)


def _without_first(steps: Iterable[Step], moves: int) -> Iterable[Step]:
    for step in steps:
        if step[moves:]:
            yield step[moves:]
        moves = max(moves - len(step), 0)


def record(trial: Trial, **details: Any) -> Tried:
    steps = tuple(map(trial.game.move_codec.dump, trial.pressed))
    return Tried(trial.seat, trial.viewer, trial.game.dump(trial.origin), steps, **details)


def load(table: TableRow, data: bytes | None) -> list[Tried]:
    """Nothing, if it cannot be read, since the game must go on without it."""
    if not data:
        return []
    game = GAMES[table.game]
    try:
        turns = msgspec.msgpack.decode(data, type=list[Tried])
        for turn in turns:
            game.load(turn.origin)
            turn.pressed(game)
    except (msgspec.DecodeError, ValueError):
        return []
    return turns


def load_one(table: TableRow, data: bytes | None) -> Tried | None:
    return next(iter(load(table, data)), None)


def dump(turns: Iterable[Tried]) -> bytes | None:
    listed = list(turns)
    return msgspec.msgpack.encode(listed) if listed else None


def after_step(table: TableRow, mover: SeatRow, moves: Sequence[Move], events: Sequence[Event]) -> None:
    """Notes the moves as made. A new turn ends the suggestions, and the tries of the turn before it."""
    began = [event.seat for event in events if isinstance(event, TurnBegan)]

    def followed(data: bytes | None) -> bytes | None:
        turns = [_followed(table, turn, mover.number, moves) for turn in load(table, data)]
        if began:
            # A computer's answer is shown until its next turn.
            answered = [turn for turn in turns if turn.answer and turn.seat not in began]
            turns = answered + [replace(turn, ahead=turn.seat not in began) for turn in turns if turn.ahead]
        return dump(turns)

    mover.ready = None
    table.suggestions = followed(table.suggestions)
    for seat in table.seats:
        seat.tried = followed(seat.tried)


def _followed(table: TableRow, turn: Tried, seat: int, moves: Sequence[Move]) -> Tried:
    made = tuple(step for step in turn.made if step < table.steps)
    to_come = flattened(turn.pressed(GAMES[table.game]))[len(made) :] if seat == turn.seat else []
    same = takewhile(lambda pair: pair[0] == pair[1], zip(moves, to_come, strict=False))
    return replace(turn, made=made + tuple(table.steps for _ in same))


def after_undo(table: TableRow) -> None:
    """The step that takes the undone one's number will be news to whoever has left a turn ready."""
    for seat in table.seats:
        if (turn := load_one(table, seat.ready)) and turn.left_at > table.steps:
            seat.ready = dump([replace(turn, left_at=table.steps)])


def vacate(table: TableRow, seat: SeatRow) -> None:
    """What its occupant tried, suggested or left ready does not pass to the next one."""
    seat.tried = seat.ready = None
    if table.suggestions:
        table.suggestions = dump(t for t in load(table, table.suggestions) if t.author != seat.number)


def clear(table: TableRow) -> None:
    """For when the position that they were made for is gone."""
    table.suggestions = None
    for seat in table.seats:
        seat.tried = seat.ready = None
