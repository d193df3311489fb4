"""Trying a turn on a state that is imagined from a view, as far as nothing hidden is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rules.contract import Event, Game, IllegalMove, Move, TurnBegan

#: The moves of one press.
Step = tuple[Move, ...]
#: Why a trial goes no further: something hidden comes next, the turn is over, or another seat must answer.
End = Literal["hidden", "turn", "others"]

#: More than any turn has. A choice that can be changed at will would otherwise make a turn of any length.
_MOST_STEPS = 40


def starting_point(game: Game[Any, Any], view: Any, seat: int) -> Any:
    """An imagined state in which the seat can move: the present one, or its next turn. None if neither."""
    state = game.imagine(view, 0)
    if game.result(state):
        return None
    if seat in game.waiting(state) or game.skip_to_turn(state, seat):
        return state
    return state if any(not move.aside for move in game.moves(state, seat)) else None


@dataclass(frozen=True)
class TriedStep:
    moves: Step
    #: The state before each move, up to and with the first that shows something hidden.
    before: tuple[Any, ...]
    #: What the viewer sees of the moves before that one.
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Snag:
    """The first step of a turn that no longer holds."""

    index: int
    #: The code of the rule that it breaks; None if it is legal but gives something else.
    reason: str | None


class Trial:
    """`viewer` is the seat, or None for someone who knows only what is public and has no secret move."""

    def __init__(self, game: Game[Any, Any], origin: Any, seat: int, viewer: int | None) -> None:
        self.game = game
        self.origin = origin
        self.seat = seat
        self.viewer = viewer
        self.steps: list[TriedStep] = []
        #: After the last move that showed nothing hidden.
        self.state = origin
        self.end: End | None = None

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def pressed(self) -> list[Step]:
        return [step.moves for step in self.steps]

    def moves(self, state: Any = None) -> list[Move]:
        """Those that can be tried now, or in another of its states."""
        legal = self.game.moves(self.state if state is None else state, self.seat)
        return [move for move in legal if self._may_try(move)]

    def add(self, moves: Step) -> None:
        """Raises IllegalMove, and then changes nothing."""
        game, state = self.game, self.state
        before: list[Any] = []
        events: list[Event] = []
        end = self.end
        for move in moves:
            if end or not self._may_try(move):
                raise IllegalMove("not_on_offer")
            before.append(state)
            after = game.copy(state)
            made = game.apply(after, self.seat, move)
            if after.chance.uses != state.chance.uses or any(map(self._is_hidden, made)):
                end = "hidden"
                break
            state, end = after, self._end_after(state, after, made)
            events += (e for e in made if e.seen_by(self.viewer) and not isinstance(e, TurnBegan))
        self.steps.append(TriedStep(moves, tuple(before), tuple(events)))
        self.state, self.end = state, end or ("turn" if len(self.steps) == _MOST_STEPS else None)

    def follow(self, steps: Iterable[Step]) -> Snag | None:
        """Adds the steps for as long as they are legal."""
        for moves in steps:
            try:
                self.add(moves)
            except IllegalMove as illegal:
                return Snag(len(self.steps), illegal.reason)
        return None

    def again(self, origin: Any) -> tuple["Trial", Snag | None]:
        """The same steps from another position, and the first that is illegal there or previews otherwise."""
        trial = Trial(self.game, origin, self.seat, self.viewer)
        illegal = trial.follow(self.pressed)
        for index, (then, now) in enumerate(zip(self.steps, trial.steps, strict=False)):
            if then.before != now.before and self._previews(then) != self._previews(now):
                return trial, Snag(index, None)
        return trial, illegal

    def _previews(self, step: TriedStep) -> list[object]:
        pairs = zip(step.before, step.moves, strict=False)
        return [self.game.preview(self.game.view(state, self.viewer), move) for state, move in pairs]

    def _may_try(self, move: Move) -> bool:
        return not move.aside and (self.viewer is not None or not move.secret)

    def _is_hidden(self, event: Event) -> bool:
        return bool(event.reveals) and not (self.viewer is not None and event.known_to(self.viewer))

    def _end_after(self, before: Any, after: Any, events: Sequence[Event]) -> End | None:
        game = self.game
        if game.result(after) or any(isinstance(event, TurnBegan) for event in events):
            return "turn"
        if self.seat in game.waiting(after):
            return None if self.moves(after) else "hidden"
        if self.seat in game.waiting(before):
            return "others"
        return None if self.moves(after) else "turn"


def flattened(steps: Iterable[Step]) -> list[Move]:
    return [move for step in steps for move in step]
