"""What lies face up, what each player keeps face down, and one seat's view of the two."""

from enum import IntEnum
from operator import attrgetter
from typing import Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from rules.notredame.components import (
    LAST_RAT_SPACE,
    ROUNDS_IN_A_PERIOD,
    Action,
    Components,
    Corrections,
    Reward,
    Sector,
    components,
)
from rules.notredame.moves import Choice

Source = Literal["residence", "messages", "donations", "cathedral", "persons", "park", "plague"]
PICKS = 2
_picks: "attrgetter[int]" = attrgetter("picks")


class Stage(IntEnum):
    """What a player has to do next in a round, after the draft."""

    FIRST_CARD = 0
    SECOND_CARD = 1
    HIRE = 2
    PLAGUE = 3
    DONE = 4


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    new_persons: bool = False
    #: The hotel doubles from the third piece, and the Benefactor is paid in coins.
    english_2017: bool = False


class Card(Struct, frozen=True, gc=False):
    """A deck is drawn three at a time, and `place` is the card's in it, 0 to 8.

    Of each three the first stays with its owner, the second goes to the next seat, the third on again.
    """

    owner: int
    place: int
    action: Action


class Player(Struct, gc=False):
    #: Two players take boroughs 0 and 2 of four.
    borough: int
    #: In hand, and in the general supply.
    cubes: int
    supply: int
    coins: int
    #: The market it stands on.
    carriage: int
    #: Cubes in every sector, none included.
    sectors: dict[Sector, int]
    #: How many messages of each borough's colour have been collected.
    colours: list[int]
    friend: Sector | None = None
    cathedral: int = 0
    rat: int = 0
    #: This round's: picks made in the draft, what is next, and whether the Doctor was hired.
    picks: int = 0
    stage: Stage = Stage.FIRST_CARD
    doctor: bool = False

    def pieces(self, sector: Sector) -> int:
        return self.sectors[sector] + (self.friend == sector)

    def rat_after(self, rats: int) -> int:
        """Where this many rats would take the marker; past the last space is the penalty."""
        return max(0, self.rat + (0 if self.doctor else rats) - self.pieces("hospital"))

    def overrun_by(self, rats: int) -> bool:
        return self.rat_after(rats) > LAST_RAT_SPACE

    def copy(self) -> Self:
        return replace(self, sectors=self.sectors.copy(), colours=self.colours.copy())


class Position(Struct, kw_only=True, gc=False):
    edition: str
    corrections: Corrections
    options: Options
    players: list[Player]
    #: By market. A message's colour is that of its borough.
    messages: dict[int, Reward]
    #: 1 to 9.
    round: int = 0
    #: The seat with the bell-ringer, who acts first this round.
    start: int
    #: Counts the times the game has stopped for someone new.
    turn: int = 0
    #: This round's two brown persons and one grey.
    persons: tuple[str, ...] = ()
    #: The persons still face down, sorted: the brown ones of this period, and the grey ones by period.
    brown: tuple[str, ...] = ()
    grey: tuple[tuple[str, ...], ...]
    #: The action cards shown this period.
    played: tuple[Card, ...] = ()
    #: Everyone's prestige by source, once the game is over.
    final: tuple[dict[Source, int], ...] | None = None

    @property
    def box(self) -> Components:
        return components(self.edition, self.corrections)

    @property
    def boroughs(self) -> int:
        return len(self.players[0].colours)

    @property
    def period(self) -> int:
        """0 to 2, for A to C."""
        return (self.round - 1) // ROUNDS_IN_A_PERIOD

    @property
    def rats(self) -> int:
        """This round's plague."""
        rats, total = self.box.rats, 0
        for person in self.persons:
            total += rats[person]
        return total

    @property
    def drafting(self) -> bool:
        return sum(map(_picks, self.players)) < PICKS * len(self.players)

    @property
    def stage(self) -> Stage:
        return min(player.stage for player in self.players)

    def ranks(self) -> tuple[int, ...]:
        """Of a finished game: by prestige, then by coins and cubes in hand."""
        assert self.final is not None
        merits = [
            (sum(tally.values()), p.coins + p.cubes)
            for tally, p in zip(self.final, self.players, strict=True)
        ]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    def copy(self) -> Self:
        twin = replace(self)
        twin.players = [player.copy() for player in self.players]
        twin.messages = self.messages.copy()
        twin.final = self.final and tuple(tally.copy() for tally in self.final)
        return twin


class Takings(Struct, frozen=True, omit_defaults=True):
    """What a card or a hire gives. `rats` is spaces back."""

    prestige: int = 0
    park: int = 0
    coins: int = 0
    cubes: int = 0
    rats: int = 0


class Intent(Struct, frozen=True):
    """The choices made so far for one stage. Once they are all made, `gives` is what they promised."""

    stage: Stage
    choices: tuple[Choice, ...]
    gives: Takings | None = None


class Secrets(Struct, frozen=True):
    prestige: dict[Source, int] = {}
    #: The faces of the messages collected.
    messages: tuple[Reward, ...] = ()
    plan: tuple[Intent, ...] = ()
    #: Whether the Spy has shown this player the grey deck.
    spied: bool = False
    #: No step of the plan is carried out until the player confirms it.
    paused: bool = False

    @property
    def total(self) -> int:
        return sum(self.prestige.values())

    def copy(self) -> Self:
        return type(self)(self.prestige.copy(), self.messages, self.plan, self.spied, self.paused)


class Seen(Struct, frozen=True):
    """These actions are at these places of that deck, in some order."""

    owner: int
    places: tuple[int, ...]
    actions: tuple[Action, ...]


class View(Struct, frozen=True):
    """What one seat knows. A spectator, whose `seat` is None, has the position alone."""

    seat: int | None
    position: Position
    secrets: Secrets = field(default_factory=Secrets)
    #: Kept or received this round, and not yet played.
    hand: tuple[Card, ...] = ()
    #: The cards to pick from, or to change the last pick to.
    pack: tuple[Action, ...] = ()
    #: All that the seat has learnt of the decks this period, besides the cards played.
    seen: tuple[Seen, ...] = ()
    #: What the Spy showed that is still to come, in order.
    foreseen: tuple[str, ...] = ()
