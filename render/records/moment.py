"""A game's past, as one viewer saw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from render import PRESENTERS
from render.scene import Handover, Occupant, Scene, TableInfo
from render.screen import Picture
from render.screens import story as stories
from render.text.language import Language
from rules.contract import Event, Outcome

V = TypeVar("V")


@dataclass(frozen=True)
class Moment(Generic[V]):
    """The set-up, or the table after a turn, with what the viewer saw happen since the moment before."""

    viewer: int | None
    view: V
    events: Sequence[Event]
    waiting: tuple[int, ...]
    outcome: Outcome | None
    #: The seats that changed hands among its events, and those that did so later. Both are in order.
    handovers: Sequence[Handover] = ()
    later_handovers: Sequence[Handover] = ()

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
            outcome=self.outcome,
            text_only=text_only,
        )

    def picture(self, game: str, names: Sequence[str], say: Language) -> Picture:
        return PRESENTERS[game].picture(self.view, names, self.events, say)


#: A whole game as a seat saw it, or a spectator for None.
Past = Callable[[int | None], Sequence[Moment[V]]]


def names_at(table: TableInfo) -> list[str]:
    return [occupant.name for occupant in table.occupants]


def nameless(game: str, players: int, say: Language) -> TableInfo:
    """For a finished game that is known only from its export."""
    occupants = tuple(Occupant(say("Player {number}", number=seat + 1)) for seat in range(players))
    return TableInfo(0, game, "finished", occupants, {}, None, "", "", "")


def story(moment: Moment[Any], table: TableInfo, say: Language) -> list[str]:
    return stories.story(moment.scene(table, say), moment.events)
