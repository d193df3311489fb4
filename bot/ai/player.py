"""What each game's computer player offers."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, TypeVar

from render.motive import Motive
from rules.contract import Move

Level = Literal["casual", "strong"]
V = TypeVar("V")


@dataclass(frozen=True)
class Brief:
    """The settings for one decision."""

    level: Level
    #: The engine steps that it may take. Nothing reads a clock, so the same brief gives the same move.
    budget: int
    #: The computer's own chance, unrelated to the game's.
    random: Random
    #: The seats that people hold, so that a player can avoid moves that would annoy them.
    humans: Collection[int] = ()


class Player(ABC, Generic[V]):
    """It is given a seat's view and never a state, so it cannot cheat. It keeps nothing between calls."""

    #: For one decision. At the strong level's, a whole turn takes about a second of one core.
    budgets: Mapping[Level, int]
    #: Moves that `weigh` puts no further apart than this are about as good as each other.
    tolerance: float = 0

    @abstractmethod
    def decide(self, view: V, brief: Brief) -> tuple[Move | None, Motive]:
        """A legal move of the view's seat. None only if the game does not wait for that seat."""

    def may_interject(self, view: V) -> bool:
        """Whether a seat that is not waited for is worth asking now. It must be quick."""
        return False

    def weigh(self, view: V, moves: Sequence[Move], brief: Brief) -> list[float] | None:
        """What each of these legal moves is worth to the seat, if it plays its best afterwards.

        More is better, in one unit throughout a game. None if it cannot judge this decision.
        """
        return None
