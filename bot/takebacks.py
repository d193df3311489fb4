"""The record of a takeback, which tables keep and exports hold, and what each viewer is told of it."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Any

import msgspec
from msgspec import Raw, Struct

from render.takeback import Takeback, UndoneRun, before_heading
from rules.contract import Event, Game, Revealed, TurnBegan

#: The seats' names at the start of a game, and after each of its handovers. Empty if they are not known.
PastNames = Sequence[Sequence[str]]


class UndoneStep(Struct, frozen=True):
    seat: int
    revision: int
    #: As the game's codecs wrote them.
    moves: Raw
    events: Raw
    #: How many times a seat had changed hands by then.
    handovers: int = 0


class TakenBack(Struct, frozen=True):
    #: The number of steps that were kept.
    kept: int
    #: Of the player who asked for it.
    seat: int
    undone: Sequence[UndoneStep]
    #: After the last of those. The games word their events from a position that has had them.
    state: Raw
    handovers: int = 0

    def dump(self) -> bytes:
        return msgspec.json.encode(self)

    @staticmethod
    def load(data: bytes) -> "TakenBack":
        """Raises ValueError if it is damaged."""
        try:
            return msgspec.json.decode(data, type=TakenBack)
        except msgspec.DecodeError as error:
            raise ValueError(f"A takeback is damaged: {error}") from error

    def require_readable(self, game: Game[Any, Any]) -> None:
        """Raises ValueError if any part is damaged."""
        self.told(game, None, ())

    def told(
        self, game: Game[Any, Any], viewer: int | None, names: PastNames, *, in_full: bool = True
    ) -> Takeback:
        steps = [(step, game.event_codec.load(bytes(step.events))) for step in self.undone]
        moves = sum(is_public(events) for _, events in steps)
        name = names[self.handovers][self.seat] if names else ""
        if not in_full:
            return Takeback(self.seat, name, moves)
        runs, heading = [], list[Event]()
        seen = [(step, own) for step, events in steps if (own := [e for e in events if e.seen_by(viewer)])]
        for (handovers, revealed), run in groupby(seen, lambda one: (one[0].handovers, _reveals(one[1]))):
            events = [*heading, *(event for _, own in run for event in own)]
            # A turn's heading goes with its moves, in the next run.
            end = before_heading(events, len(events))
            heading = [event for event in events[end:] if isinstance(event, TurnBegan)]
            told = [*events[:end], *(event for event in events[end:] if isinstance(event, Revealed))]
            runs.append(UndoneRun(told, revealed, names[handovers] if names else ()))
        return Takeback(self.seat, name, moves, runs, game.view(game.load(bytes(self.state)), viewer))


def placed(takebacks: Sequence[TakenBack]) -> list[tuple[int, TakenBack]]:
    """Each with the number of present steps before it. A later one can undo what an earlier one kept."""
    lowest = list(accumulate((takeback.kept for takeback in reversed(takebacks)), min))
    return list(zip(reversed(lowest), takebacks, strict=True))


def is_public(events: Sequence[Event]) -> bool:
    """Whether the table saw that the step was made."""
    return any(event.seen_by(None) for event in events)


def _reveals(events: Sequence[Event]) -> bool:
    return any(isinstance(event, Revealed) for event in events)
