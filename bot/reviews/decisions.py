"""A person's own decisions in a game's history, each with what they knew when they made it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from bot.records.check import as_recorded
from bot.records.history import History, Step
from rules import IllegalMove
from rules.contract import Game, Move
from rules.trial import Trial, starting_point


@dataclass(frozen=True)
class Decision:
    seat: int
    view: Any
    move: Move
    #: How many steps had been made when it was played, and how many turns had ended.
    step: int
    turn: int
    #: The seat had nothing else to choose.
    forced: bool
    #: It is part of a turn left ready, and its view is the one that it was tried on.
    ready: bool
    #: The seat's later moves of that turn.
    then: tuple[Move, ...] = ()


def decisions_of(history: History, person: int) -> tuple[list[Decision], int]:
    """In order, and the number of their steps that today's rules cannot play again."""
    game, states, turn, lost = history.game, list(_states(history)), 0, 0
    made: list[Decision] = []
    for number, step in enumerate(history.steps):
        if step.person == person:
            start = _as_known(game, states, step, number)
            if start is None:
                lost += 1
            else:
                _add(game, made, start, step, number, turn)
        turn += step.state is not None
    return [replace(one, then=_rest_of_turn(made, at)) for at, one in enumerate(made) if not one.forced], lost


def _states(history: History) -> Iterator[tuple[Any, bool]]:
    """The state before each step, and whether today's rules give what the step gave.

    After one that they do not, the state is None until the next turn's snapshot.
    """
    game = history.game
    state = game.load(history.setup)
    for step in history.steps:
        after = None if state is None else _after(game, state, step)
        yield state, after is not None
        state = after if step.state is None else game.load(step.state)


def _after(game: Game[Any, Any], before: Any, step: Step) -> Any:
    state, recorded = game.copy(before), list(game.event_codec.load(step.events))
    try:
        events = [e for move in game.move_codec.load(step.moves) for e in game.apply(state, step.seat, move)]
    except (IllegalMove, ValueError):
        return None
    same = len(events) == len(recorded) and list(map(as_recorded, events, recorded)) == recorded
    return state if same else None


def _as_known(game: Game[Any, Any], states: Sequence[tuple[Any, bool]], step: Step, number: int) -> Any:
    """A state that is imagined from the view on which the step was chosen. None if that is not known."""
    state, holds = states[number]
    if not holds:
        return None
    if step.left_at is None:
        return game.imagine(game.view(state, step.seat), 0)
    then, _ = states[min(step.left_at, number)]
    return None if then is None else starting_point(game, game.view(then, step.seat), step.seat)


def _add(game: Game[Any, Any], made: list[Decision], state: Any, step: Step, number: int, turn: int) -> None:
    """It stops at a hidden card, since the rest of that press was chosen without seeing it."""
    seat = step.seat
    trial = Trial(game, state, seat, seat)
    for move in game.move_codec.load(step.moves):
        view, forced = game.view(trial.state, seat), len(trial.moves()) < 2
        for earlier, instead in game.revised_by(view, move):
            _revise(made, seat, earlier, instead)
        if move.aside:
            continue
        if trial.follow([(move,)]):
            return
        made.append(Decision(seat, view, move, number, turn, forced, ready=step.left_at is not None))


def _revise(made: list[Decision], seat: int, earlier: Move, instead: Move | None) -> None:
    for at in reversed(range(len(made))):
        if (made[at].seat, made[at].move) == (seat, earlier):
            made[at : at + 1] = [] if instead is None else [replace(made[at], move=instead)]
            return


def _rest_of_turn(made: Sequence[Decision], at: int) -> tuple[Move, ...]:
    later = takewhile(lambda one: one.turn == made[at].turn, made[at + 1 :])
    return tuple(one.move for one in later if one.seat == made[at].seat)
