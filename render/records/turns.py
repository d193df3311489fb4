"""A game's past, as one viewer saw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from render.scene import Handover, Scene, TableInfo
from render.takeback import Takeback
from render.text.language import Language
from rules.contract import Event, Outcome

V = TypeVar("V")


@dataclass(frozen=True)
class SeenTurn(Generic[V]):
    """The set-up, or the table after a turn, with what the viewer saw happen since the turn before."""

    viewer: int | None
    view: V
    events: Sequence[Event]
    waiting: tuple[int, ...]
    outcome: Outcome | None
    #: The seats that changed hands among its events, and those that did so later. Both are in order.
    handovers: Sequence[Handover] = ()
    later_handovers: Sequence[Handover] = ()
    is_set_up: bool = False
    takebacks: Sequence[Takeback] = ()

    def scene(self, table: TableInfo, say: Language, *, text_only: bool = False) -> Scene[V]:
        """With the names of its time. It offers no move."""
        for handover in reversed(self.later_handovers):
            table = table.with_name(handover.seat, handover.before)
        return Scene(
            table=table,
            say=say,
            viewer=self.viewer,
            view=self.view,
            waiting=self.waiting,
            seat=self.viewer,
            moves=(),
            recap=self.events,
            latest=self.events,
            handovers=self.handovers,
            takebacks=self.takebacks,
            outcome=self.outcome,
            text_only=text_only,
        )


#: A whole game as a seat saw it, or a spectator for None.
TurnsSeenBy = Callable[[int | None], Sequence[SeenTurn[V]]]
