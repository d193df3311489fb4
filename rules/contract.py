"""What every game offers the host, and the events they all share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import takewhile
from operator import or_
from types import GenericAlias, MappingProxyType
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

import msgspec
from msgspec import Struct

from rules.chance import Chance
from rules.codec import Codec

Reveal = Literal["draw", "look", "picks", "chance"]
#: How often a preview repeats a move that uses chance. One face of a die is missed once in 100,000 times.
_RETRIALS = 64


class IllegalMove(Exception):
    """The move is not among the seat's legal moves. `reason` is a code that names the rule."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Move(Struct, frozen=True, tag=True, omit_defaults=True):
    """One small decision. The class name is its stored tag."""

    #: Made while other seats decide too, so it leaves their controls and the board message in place.
    together: ClassVar[bool] = False
    #: A standing instruction that is no part of a turn, so it starts and stops no reminder.
    aside: ClassVar[bool] = False
    #: That it is legal gives away a hidden card, so no public screen offers it.
    secret: ClassVar[bool] = False


#: An earlier move that is taken back, and the move that now stands in its place, if any.
Revision = tuple[Move, Move | None]


class Event(Struct, frozen=True, tag=True, omit_defaults=True, kw_only=True):
    """Something that happened. The class name is its stored tag."""

    #: Set on events that show a seat something new, so that the move cannot be undone.
    reveals: ClassVar[Reveal | None] = None
    #: Fields that a record made under the same revision may lack. Each has None as its default.
    optional: ClassVar[tuple[str, ...]] = ()
    #: The seats that may know of it; None is everyone, spectators too.
    audience: tuple[int, ...] | None = None

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def known_to(self, seat: int) -> bool:
        """Whether all that it reveals comes from that seat's own hand, so that a try can go on past it."""
        return False


class TurnBegan(Event, frozen=True):
    """The host posts a new board and keeps a snapshot. `seat` is None when all play at once."""

    seat: int | None
    number: int


class Revealed(Event, frozen=True):
    """The move cannot be taken back. Only `Game.apply` makes this event."""

    cause: Reveal


class Outcome(Struct, frozen=True):
    """How a game ended. Ranks (1 is best) and scores are by seat; `reason` is the game's own code."""

    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class HasChance(Protocol):
    chance: Chance


S = TypeVar("S", bound=HasChance)
V = TypeVar("V")


class Game(ABC, Generic[S, V]):
    """The rules of one game, over its state `S` and a seat's view `V`."""

    key: str
    players: range
    #: Raised whenever the same moves could lead to another result.
    revision: int
    #: A struct of the start command's rule options, all with defaults.
    options: type = NoOptions
    #: Whether any component is a guess at a value that could not be confirmed.
    stand_ins: bool = False
    #: Whether all seats win or lose together.
    team: bool = False
    #: Whether no seat is dealt anything that the others may not see, so that one person may hold several.
    open_hands: bool = False
    #: Whether a lower score is better. Only a winner's then counts as a record, since others may stop early.
    low_score_wins: bool = False
    #: False if every win has the same score, so that there is no list of the best.
    winning_scores_vary: bool = True
    #: For each value of the option named below, the skill that a team is rated against. A newcomer's is 25.
    difficulties: Mapping[str, float] = MappingProxyType({})
    difficulty_option: str = "difficulty"
    state_codec: Codec[S]
    move_codec: Codec[Sequence[Move]]
    event_codec: Codec[Sequence[Event]]

    def setup(self, players: int, seed: int, **options: Any) -> S:
        """A new game. Raises ValueError for a player count, option or correction that the game lacks."""
        if players not in self.players:
            raise ValueError(
                f"{self.key} is for {self.players[0]} to {self.players[-1]} players, not {players}."
            )
        corrections = options.pop("corrections", None)
        if corrections and not self.stand_ins:
            raise ValueError(f"{self.key} has no stand-in component to correct: {', '.join(corrections)}")
        try:
            chosen: Any = msgspec.convert(options, self.options)
        except msgspec.ValidationError as error:
            raise ValueError(f"Bad option for {self.key}: {error}") from error
        return self._set_up(players, Chance.seeded(seed), chosen, {} if corrections is None else corrections)

    @abstractmethod
    def waiting(self, state: S) -> list[int]:
        """The seats the game cannot go on without; empty only when it is over."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> list[Move]:
        """Every legal move of the seat, optional out-of-turn ones too."""

    def apply(self, state: S, seat: int, move: Move) -> list[Event]:
        """Make the move and every step it forces. Raises IllegalMove and changes nothing otherwise."""
        if not isinstance(move, Move):
            raise IllegalMove("not_a_move")
        uses = state.chance.uses
        events = self._perform_if_legal(state, seat, move)
        if events is None:
            raise IllegalMove(self._objection(state, seat, move))
        for event in events:
            if event.reveals:
                return [*events, Revealed(event.reveals)]
        return events if state.chance.uses == uses else [*events, Revealed("chance")]

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What the seat may know, or a spectator for None. It shares nothing with the state.

        Raises ValueError for a seat that the game lacks.
        """

    @abstractmethod
    def preview(self, view: V, move: Move) -> object:
        """What the move would give, as a comparable value."""

    @abstractmethod
    def imagine(self, view: V, seed: int) -> S:
        """A full state that fits the view, with the hidden parts dealt afresh."""

    @abstractmethod
    def result(self, state: S) -> Outcome | None:
        """None until the game is over."""

    @abstractmethod
    def copy(self, state: S) -> S:
        """An independent copy, quick enough for search."""

    def has_secrets(self, view: V) -> bool:
        """Whether a seat may now know more than a spectator. If so, nobody tries its secret moves for it."""
        return True

    def skip_to_turn(self, state: S, seat: int) -> bool:
        """Changes an imagined state to the start of the seat's next turn, as if nobody else did anything.

        It uses no chance and shows nothing hidden. False, with no change, if that turn cannot be known yet.
        """
        return False

    def revised_by(self, view: V, move: Move) -> list[Revision]:
        """The seat's earlier moves that this one takes back or changes, so that a review leaves them out."""
        return []

    def components_of(self, view: V) -> object:
        """For an export: the components that the game is played with, as a struct or a mapping."""
        return {}

    def corrections_of(self, view: V) -> Mapping[str, object]:
        """For an export: the corrections with which `setup` makes the same components again."""
        return {}

    def dump(self, state: S) -> bytes:
        return self.state_codec.dump(state)

    def load(self, data: bytes) -> S:
        return self.state_codec.load(data)

    @abstractmethod
    def _set_up(self, players: int, chance: Chance, options: Any, corrections: Mapping[str, object]) -> S:
        """`options` is an instance of `self.options`. A bad correction raises ValueError with its key."""

    def _is_legal(self, state: S, seat: int, move: Move) -> bool:
        """A game may answer more quickly, but for any seat and any move just as `moves` does."""
        return move in self.moves(state, seat)

    @abstractmethod
    def _perform(self, state: S, seat: int, move: Move) -> list[Event]:
        """Carry out a move known to be legal."""

    def _perform_if_legal(self, state: S, seat: int, move: Move) -> list[Event] | None:
        """None, with nothing changed, for an illegal move. A game may do both at once if they share work."""
        return self._perform(state, seat, move) if self._is_legal(state, seat, move) else None

    @abstractmethod
    def _objection(self, state: S, seat: int, move: Move) -> str:
        """The reason code for a move known to be illegal. It must depend only on the seat's view."""

    def _certain(self, view: V, seat: int, move: Move) -> tuple[tuple[Event, ...], V | None]:
        """For previews: the events that the seat is sure to see, and its view after if nothing is revealed.

        They end before the first event that reveals something or that a die or a shuffle decides.
        """
        state = self.imagine(view, 0)
        uses = state.chance.uses
        events = self.apply(state, seat, move)
        certain = _before_reveal(events, seat)
        if not (events and isinstance(events[-1], Revealed)):
            return certain, self.view(state, seat)
        if state.chance.uses != uses:
            # Nothing records where among the events chance was used, so keep what other luck gives too.
            before = self.imagine(view, 0)
            for seed in range(1, _RETRIALS + 1):
                if not certain:
                    break
                state = self.copy(before)
                state.chance = Chance.seeded(seed)
                pairs = zip(certain, _before_reveal(self.apply(state, seat, move), seat), strict=False)
                certain = tuple(event for event, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return certain, None


def _before_reveal(events: Sequence[Event], seat: int) -> tuple[Event, ...]:
    known = takewhile(lambda event: not (event.reveals or isinstance(event, Revealed)), events)
    return tuple(event for event in known if event.seen_by(seat))


def check_viewer(seat: int | None, players: int) -> None:
    """As an index, -1 would quietly show the last seat's secrets."""
    if seat is not None and not 0 <= seat < players:
        raise ValueError(
            f"There is no seat {seat}; the seats are 0 to {players - 1}, and None is a spectator."
        )


def list_of(base: type, *others: type) -> Any:
    """The type of a list of a game's own move or event classes, for its codec."""
    return GenericAlias(list, reduce(or_, (*base.__subclasses__(), *others)))
