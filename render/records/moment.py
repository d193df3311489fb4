"""A game's past, as one viewer saw it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from render import PRESENTERS
from render.language import Language
from render.scene import Occupant, Scene, Setting
from render.screen import Picture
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

    def scene(self, setting: Setting, say: Language, *, text_only: bool = False) -> Scene[V]:
        """It offers no move."""
        return Scene(
            setting=setting,
            say=say,
            viewer=self.viewer,
            view=self.view,
            waiting=self.waiting,
            seat=self.viewer,
            moves=(),
            recap=self.events,
            latest=self.events,
            outcome=self.outcome,
            text_only=text_only,
        )

    def picture(self, game: str, names: Sequence[str], say: Language) -> Picture:
        return PRESENTERS[game].picture(self.view, names, self.events, say)


#: A whole game as a seat saw it, or a spectator for None.
Past = Callable[[int | None], Sequence[Moment[V]]]


def names_at(setting: Setting) -> list[str]:
    return [occupant.name for occupant in setting.occupants]


def nameless(game: str, players: int, say: Language) -> Setting:
    """For a finished game that is known only from its export."""
    occupants = tuple(Occupant(say("Player {number}", number=seat + 1)) for seat in range(players))
    return Setting(0, game, "finished", occupants, {}, None, "", "", "")


def story(moment: Moment[Any], setting: Setting, say: Language) -> list[str]:
    return PRESENTERS[setting.game].story(moment.scene(setting, say), moment.events)
