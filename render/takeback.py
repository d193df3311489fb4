"""What one viewer may know of a takeback."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rules.contract import Event, Revealed, TurnBegan

#: Of a request for one. The values are stored.
Standing = Literal["asked", "done", "declined", "withdrawn", "lapsed"]


@dataclass(frozen=True)
class UndoneRun:
    """Steps in a row that were made under the same names, and of which all or none revealed something."""

    events: Sequence[Event]
    revealed: bool
    #: By seat. Empty if they are the scene's own.
    names: Sequence[str] = ()


@dataclass(frozen=True)
class Takeback:
    #: Of the player who asked for it, and their name then. It is empty if it is the scene's own.
    seat: int
    name: str
    #: How many of the moves that it undoes were public.
    moves: int
    #: Empty where it is only mentioned. `view` is the position that they led to.
    runs: Sequence[UndoneRun] = ()
    view: Any = None
    #: How many events the viewer has seen since.
    since: int = 0


@dataclass(frozen=True)
class TakebackRequest:
    number: int
    standing: Standing
    #: Of the player who asked, and of the one who declined.
    seat: int
    declined_by: int | None


@dataclass(frozen=True)
class Point:
    """A position that a player can ask to go back to."""

    #: Names it in a control. A step's number would tell how many secret steps there have been.
    key: str
    kind: Literal["move", "turn", "game"]
    #: For a turn: whose it is, or None for everyone's, and how many turns have begun since.
    seat: int | None = None
    turns_back: int = 0


def before_heading(events: Sequence[Event], end: int) -> int:
    """Where `events[:end]` stops if the beginning of a turn that has had no move yet is left out."""
    while end and isinstance(events[end - 1], TurnBegan | Revealed):
        end -= 1
    return end
