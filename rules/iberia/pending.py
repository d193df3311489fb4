"""What is still to be done. These stack up in the position, so a game can stop anywhere for days."""

from typing import Literal

from msgspec import Struct

from rules.iberia.components import Colour
from rules.iberia.moves import Request

PauseCause = Literal["actions", "patients", "overrun", "draw", "event", "epidemic", "infection", "outbreak"]


class _Pending(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    pass


class SettingUp(_Pending, frozen=True):
    """Everyone chooses a role, a starting city and the Nurse's region at once."""


class Acting(_Pending, frozen=True):
    """The action phase. It lasts until End turn, even with no action left."""


class PlacingNurse(_Pending, frozen=True):
    seat: int


class Looking(_Pending, frozen=True):
    """The Scientist holds the top cards of the player deck."""


class Discarding(_Pending, frozen=True):
    seat: int


class MovingPatients(_Pending, frozen=True):
    """`outbreaks` is where the marker stood before any of them `moved`."""

    outbreaks: int
    moved: tuple[Colour, ...] = ()


class Drawing(_Pending, frozen=True):
    pass


class Epidemic(_Pending, frozen=True):
    pass


class Intensifying(_Pending, frozen=True):
    pass


class Infecting(_Pending, frozen=True):
    """`cards` still to turn; None until the first is, because Good Season can change it."""

    cards: int | None = None


class Spreading(_Pending, frozen=True):
    """The cubes of one infection card or patient, through its whole chain of outbreaks."""

    colour: Colour
    #: A city for each cube on its way.
    due: tuple[str, ...]
    #: Cities that have broken out or are about to, in order.
    chain: tuple[str, ...] = ()
    #: How many of them have.
    broken: int = 0
    #: Whether the last of those is a hospital whose patients are fleeing.
    fleeing: bool = False
    #: Where cholera or yellow fever spreads from once the cubes due have arrived.
    sources: tuple[str, ...] = ()
    #: Whether the cubes due are such a spread, which goes no further.
    extra: bool = False


class BetweenInfections(_Pending, frozen=True):
    """`outbreaks` is where the marker stood before the last card."""

    outbreaks: int


class Pause(_Pending, frozen=True):
    """A chance to play an event card. With `asked`, the game waits for that holder and the `others`."""

    cause: PauseCause
    asked: int | None = None
    others: tuple[int, ...] = ()

    @property
    def holders(self) -> tuple[int, ...]:
        """Those who are asked and have not answered."""
        return () if self.asked is None else (self.asked, *self.others)


class Playing(_Pending, frozen=True):
    """An event card with choices left. `effect` differs from `card` when the card repeats another."""

    card: str
    effect: str
    holder: int
    #: Who plays it: the holder, or a team-mate if the holder allowed that.
    seat: int
    #: How many of its parts have taken effect.
    done: int = 0
    finished: bool = False
    cards: tuple[str, ...] = ()
    cities: tuple[str, ...] = ()
    pawn: int | None = None
    region: int | None = None


class Requesting(_Pending, frozen=True):
    """`seat` wants to make `move`, and those `asked` have yet to agree."""

    seat: int
    move: Request
    asked: tuple[int, ...]


class PassingTurn(_Pending, frozen=True):
    pass


Pending = (
    SettingUp
    | Acting
    | PlacingNurse
    | Looking
    | Discarding
    | MovingPatients
    | Drawing
    | Epidemic
    | Intensifying
    | Infecting
    | Spreading
    | BetweenInfections
    | Pause
    | Playing
    | Requesting
    | PassingTurn
)
