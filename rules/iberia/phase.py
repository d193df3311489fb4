"""The shape of a rule for one kind of pending step."""

from typing import ClassVar, Generic, TypeVar

from rules.contract import Event, Move
from rules.iberia.events import Ending
from rules.iberia.position import Position
from rules.iberia.state import State

P = TypeVar("P")
Log = list[Event]


class GameOver(Exception):
    """The game ends at once, whatever was in progress."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class Phase(Generic[P]):
    """Runs while its step `P` is on top of the stack. A step that needs nobody has only `proceed`."""

    #: Whether event cards may be played while the game waits here.
    open_to_events: ClassVar[bool] = False

    def proceed(self, state: State, step: P, log: Log) -> bool:
        """Do the next thing that nobody has to decide. False if the game must wait."""
        return False

    def waiting(self, position: Position, step: P) -> list[int]:
        return [position.current]

    def moves(self, state: State, step: P, seat: int) -> list[Move]:
        """The moves of a seat that is waited for."""
        return []

    def allows(self, state: State, step: P, seat: int, move: Move) -> bool:
        """Whether the move is among those."""
        return move in self.moves(state, step, seat)

    def concerned(self, position: Position, step: P, move: Move) -> set[int]:
        """The seats whose pawns or cards the move would touch."""
        return set()

    def play(self, state: State, step: P, seat: int, move: Move, log: Log) -> None:
        raise AssertionError(f"{type(self).__name__} offers no move")
