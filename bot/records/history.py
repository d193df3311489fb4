"""A game's stored past. Its states are secret, and stay inside: only views and events come out."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import msgspec

from bot.takebacks import PastNames, TakenBack, placed
from render.records.turns import SeenTurn
from render.scene import Handover
from render.takeback import Takeback
from rules import GAMES
from rules.contract import Event, Game, Revealed, TurnBegan

#: The seat whose secrets a viewer knew once that many steps had been made, if any.
ViewerAt = Callable[[int], int | None]


@dataclass(frozen=True)
class Step:
    """One press. Moves, events and state are as the game's codecs wrote them."""

    seat: int
    revision: int
    moves: bytes
    events: bytes
    #: The state after it, if it began a turn.
    state: bytes | None = None
    person: int | None = None
    #: For a turn left ready: the number of steps that had been made when it was left.
    left_at: int | None = None


@dataclass(frozen=True)
class History:
    key: str
    players: int
    options: Mapping[str, object]
    #: Of the rules that set it up.
    revision: int
    setup: bytes
    steps: Sequence[Step]
    #: The state after the last step.
    latest: bytes
    #: In the order in which they were made.
    takebacks: Sequence[TakenBack] = ()

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.key]

    def require_readable(self, *, finished: bool) -> None:
        """Raises ValueError if any part is damaged."""
        msgspec.convert(self.options, self.game.options)
        for step in self.steps:
            # Moves of an earlier revision need not be today's, so they need only be JSON.
            msgspec.json.decode(step.moves)
        _ = self._states, self._events
        for takeback in self.takebacks:
            takeback.require_readable(self.game)
        if self.game.result(self._latest) is None and finished:
            raise ValueError("The game is marked as finished, and its state is not.")

    def seen_by(self, seat: int | None) -> list[SeenTurn[Any]]:
        return self.turns(lambda _: seat)

    def turns(
        self, viewer_at: ViewerAt, handovers: Sequence[tuple[int, Handover]] = (), names: PastNames = ()
    ) -> list[SeenTurn[Any]]:
        """The set-up, the table after each turn, and the turn in progress if the viewer saw any of it.

        Each handover comes with the number of steps that had been made by then. What was taken back is
        told as a spectator saw it, since the viewer may not have held their seat through those steps.
        """
        game, turns, last = self.game, [], len(self.steps)
        told: list[Event] = []
        ahead = list(handovers)
        # Those since the turn before, each with the number of events told before it.
        passed: list[tuple[int, Handover]] = []
        takebacks = [(step, one.told(game, None, names)) for step, one in placed(self.takebacks)]
        taken_back: list[tuple[int, Takeback]] = []
        for number in range(last + 1):
            seat, state = viewer_at(number), self._states[number]
            while ahead and ahead[0][0] < number:
                passed.append((len(told), ahead.pop(0)[1]))
            while takebacks and takebacks[0][0] < number:
                taken_back.append((len(told), takebacks.pop(0)[1]))
            if number:
                told += [event for event in self._events[number - 1] if event.seen_by(seat)]
            # An extra turn for a step that the viewer did not see would tell them of that step.
            if state is None and number == last and (_any_to_tell(told) or game.result(self._latest)):
                state = self._latest
            if state is not None:
                # A turn's heading goes with its moves, in the next turn.
                heading = [event for event in told[-1:] if isinstance(event, TurnBegan)]
                events = told[: len(told) - len(heading)]
                turns.append(
                    SeenTurn(
                        seat,
                        game.view(state, seat),
                        events,
                        tuple(game.waiting(state)),
                        game.result(state),
                        [replace(handover, since=max(len(events) - at, 0)) for at, handover in passed],
                        [handover for _, handover in ahead],
                        is_set_up=not number,
                        takebacks=[replace(one, since=max(len(events) - at, 0)) for at, one in taken_back],
                    )
                )
                told, passed, taken_back = [*heading], [], []
        # No move that the viewer saw has followed these.
        latest = [*turns[-1].takebacks, *(one for _, one in (*taken_back, *takebacks))]
        turns[-1] = replace(turns[-1], takebacks=latest)
        return turns

    def viewer_of(self, person: int, seat: int | None) -> ViewerAt:
        """Whose secrets a person knew at each step. `seat` is the one that they hold now, if any.

        A seat can change hands at any time between two of its steps, so its secrets are theirs only from
        one step of their own to the next, and up to the present if they still hold it.
        """
        held = (
            next((step.seat for step in self.steps if step.person == person), None) if seat is None else seat
        )
        made = [(n, step.person == person) for n, step in enumerate(self.steps, 1) if step.seat == held]
        numbers = [number for number, _ in made]

        def viewer_at(number: int) -> int | None:
            done = bisect_right(numbers, number)
            since, had = made[done - 1] if done else (None, True)
            kept = made[done][1] if done < len(made) else seat is not None
            return held if had and (kept or since == number) else None

        return viewer_at

    @cached_property
    def _states(self) -> list[Any]:
        """By the number of steps made; None within a turn."""
        saved = (self.setup, *(step.state for step in self.steps))
        return [None if data is None else self.game.load(data) for data in saved]

    @cached_property
    def _latest(self) -> Any:
        return self.game.load(self.latest)

    @cached_property
    def _events(self) -> list[list[Event]]:
        loaded = (self.game.event_codec.load(step.events) for step in self.steps)
        return [[event for event in events if not isinstance(event, Revealed)] for events in loaded]


def _any_to_tell(events: Sequence[Event]) -> bool:
    return any(not isinstance(event, TurnBegan) for event in events)
