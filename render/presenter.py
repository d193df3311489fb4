"""What each game supplies in order to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from types import MappingProxyType
from typing import Generic, TypeVar

from render.controls import words_for
from render.menu import Menu
from render.motive import Motive
from render.records.turns import TurnsSeenBy
from render.reference import Topic
from render.scene import Scene
from render.screen import Picture
from render.text.language import N_, Language
from rules import GAMES
from rules.contract import Event, Move, TurnBegan

V = TypeVar("V")


@dataclass(frozen=True)
class Holding:
    """What a seat's DM is about. A change in any part brings the DM up to date."""

    hand: str
    #: Names the private choice before the seat; empty if there is none. A seat that is not waited for
    #: has one only if making it early saves the table a wait, and is then notified of it.
    decision: str = ""
    #: Names a choice that it may make meanwhile, until another seat's move ends that. It costs only an edit.
    optional: str = ""


class Presenter(ABC, Generic[V]):
    """The strings here are catalogue messages; the methods return translated text."""

    title: str
    #: For a table's name, if the title is long.
    short_title: str = ""
    #: The game in one sentence, for the lobby.
    pitch: str
    #: Paragraphs that teach the game in two minutes.
    guide: Sequence[str]
    #: One line on what to aim for, shown in a newcomer's first turn.
    aim: str = ""
    #: One line for a player who is not waited for. It must be true whoever is to move.
    meanwhile: str = ""
    #: Introduces the list of the best scores in `/stats`.
    best_scores: str = N_("Best scores: {scores}.")
    #: The lobby's note, if the game has `stand_ins`. Empty if only an option uses them, and says so itself.
    stand_ins: str = N_(
        "Some of this game's components are stand-ins for values that could not be confirmed."
    )
    #: A label for each of the game's `difficulties`.
    difficulty_labels: Mapping[str, str] = MappingProxyType({})

    def options(self, chosen: Mapping[str, object], say: Language) -> list[str]:
        """A sentence for each rule option, defaults included."""
        return []

    def seats(self, view: V) -> int:
        """How many are playing. The default imagines a whole state, so override it with something quicker."""
        from render import PRESENTERS  # noqa: PLC0415 - the registry imports this module

        game = next(GAMES[key] for key, presenter in PRESENTERS.items() if isinstance(presenter, type(self)))
        state = game.imagine(view, 0)
        for count in game.players:
            try:
                game.view(state, count)
            except ValueError:
                return count
        return game.players[-1]

    def chart(self, seen_by: TurnsSeenBy[V], names: Sequence[str], say: Language) -> Picture | None:
        """Of a finished game. Its alt text gives the figures, the most important first."""
        return None

    def chapter(self, view: V, say: Language) -> str:
        """What a replay calls the part of the game that the position is in. If empty, turns are numbered."""
        return ""

    def set_up(self, scene: Scene[V]) -> list[str]:
        """The log's first lines: what chance dealt for all to see. The scene is of the game as set up."""
        return []

    def motive(self, motive: Motive, names: Sequence[str], say: Language) -> str:
        """One sentence, without markup. `names` are by seat, and ready for running text."""
        return ""

    def reference(self, view: V, say: Language) -> Sequence[Topic]:
        """The chapters of `/rules`. The view is a spectator's, and serves only for its components."""
        return ()

    def brief(self, scene: Scene[V]) -> str:
        """The line or two of `summary` that the present decision needs beside the picture."""
        return self.summary(scene)

    def highlights(self, scene: Scene[V], events: Sequence[Event]) -> list[range]:
        """The runs of events that a short account may tell, the most important first.

        Each is given to `story` by itself. The default is whole turns, from the latest back.
        """
        starts = [index for index, event in enumerate(events) if index == 0 or isinstance(event, TurnBegan)]
        return [range(*ends) for ends in pairwise([*starts, len(events)])][::-1]

    def overview(self, scene: Scene[V]) -> list[str]:
        """What the present decision needs, for a screen reader: whole sentences, the most important first."""
        return [line for line in self.summary(scene).split("\n") if line]

    def board_in_words(self, scene: Scene[V]) -> Sequence[Topic]:
        """All that the picture shows, for **Look**. Every topic has at least one line."""
        return ()

    def close_up(self, scene: Scene[V]) -> Picture | None:
        """The viewer's own part of the table, shown with their controls in place of `picture`.

        A game that has one offers the whole table in its menu, as an `Exhibit`.
        """
        return None

    def picture_after(self, view: V, names: Sequence[str], turn: Sequence[Event], say: Language) -> Picture:
        """A replay's frame. It differs from `picture` only if that shows the part of whoever moves next."""
        return self.picture(view, names, turn, say)

    def step(self, scene: Scene[V], moves: Sequence[Move]) -> str:
        """A few words, without markup, for one press of a tried turn. The default is what its controls say.

        The scene is from just before it, and may be a spectator's.
        """
        return words_for(self.menu(scene), moves)

    def danger(self, view: V) -> tuple[float, ...]:
        """The figures by which a tried turn is judged. They may be slow to work out, and are stored."""
        return ()

    def danger_change(self, before: Sequence[float], after: Sequence[float], say: Language) -> str:
        """A short sentence on what a turn does to those figures. The two can be equal."""
        return ""

    def picture_with_routes(
        self,
        view: V,
        names: Sequence[str],
        changes: Sequence[Event],
        routes: Sequence[Sequence[Event]],
        say: Language,
    ) -> Picture:
        """`picture`, with the way that each of these tried turns goes. Several are numbered from 1."""
        return self.picture(view, names, changes, say)

    @abstractmethod
    def headline(self, scene: Scene[V]) -> str:
        """Whose move it is, or how the game ended. A phone's notification shows this."""

    @abstractmethod
    def story(self, scene: Scene[V], events: Sequence[Event]) -> list[str]:
        """The events as short lines."""

    @abstractmethod
    def summary(self, scene: Scene[V]) -> str:
        """The position as text, or the full scores at the end."""

    @abstractmethod
    def menu(self, scene: Scene[V]) -> Menu:
        """The choices of `scene.seat`. In private, every legal move must be reachable in it."""

    @abstractmethod
    def picture(self, view: V, names: Sequence[str], changes: Sequence[Event], say: Language) -> Picture:
        """The board, with what the events changed marked."""

    @abstractmethod
    def holding(self, view: V) -> Holding:
        """For a seat's own view."""

    @abstractmethod
    def refusal(self, scene: Scene[V], reason: str) -> str:
        """The rule behind an IllegalMove's reason code, and the way forward."""
