"""Everything that can happen in Notre Dame, as the log tells it."""

from typing import ClassVar, Literal

from rules.contract import Event, Reveal
from rules.notredame.components import Action, Reward, Site

#: "hand" is the player's own supply, and "supply" the general one.
Whence = Site | Literal["hand", "supply"]


class NotreDameEvent(Event, frozen=True, gc=False):
    pass


class RoundBegan(NotreDameEvent, frozen=True):
    reveals: ClassVar[Reveal] = "draw"
    round: int
    persons: tuple[str, ...]
    rats: int


class Picked(NotreDameEvent, frozen=True):
    seat: int


class Kept(NotreDameEvent, frozen=True):
    """For that seat alone."""

    seat: int
    card: Action


class Received(NotreDameEvent, frozen=True):
    """For that seat alone: a pack of two, or the last card."""

    reveals: ClassVar[Reveal] = "picks"
    seat: int
    giver: int
    cards: tuple[Action, ...]


class Played(NotreDameEvent, frozen=True):
    reveals: ClassVar[Reveal] = "picks"
    seat: int
    card: Action

    def known_to(self, seat: int) -> bool:
        return seat == self.seat


class Forwent(NotreDameEvent, frozen=True):
    """The card was played without its action."""

    seat: int


class Hired(NotreDameEvent, frozen=True):
    seat: int
    person: str


class HiredNobody(NotreDameEvent, frozen=True):
    seat: int
    penniless: bool


class PiecesMoved(NotreDameEvent, frozen=True):
    seat: int
    source: Whence
    target: Whence
    cubes: int
    friend: bool = False


class Drove(NotreDameEvent, frozen=True):
    """`message` is the one collected, whose colour is that of the market's borough."""

    seat: int
    origin: int
    market: int
    message: Reward | None = None


class Repeated(NotreDameEvent, frozen=True):
    """The Coachman shows face-down messages."""

    reveals: ClassVar[Reveal] = "look"
    seat: int
    reward: Reward
    messages: int


class Paid(NotreDameEvent, frozen=True):
    seat: int
    coins: int = 0
    prestige: int = 0


class Gained(NotreDameEvent, frozen=True):
    """`rats` is spaces back. The Manager's gain is for his hirer alone, since it is their total."""

    seat: int
    prestige: int = 0
    park: int = 0
    coins: int = 0
    cubes: int = 0
    rats: int = 0


class Spied(NotreDameEvent, frozen=True):
    """For that seat alone: the grey persons still to come, in order."""

    reveals: ClassVar[Reveal] = "look"
    seat: int
    persons: tuple[str, ...]


class PlagueStruck(NotreDameEvent, frozen=True):
    """`overrun` costs two prestige, or what there is; the amount would betray a low total."""

    seat: int
    before: int
    rat: int
    overrun: bool


class CathedralScored(NotreDameEvent, frozen=True):
    cubes: int
    each: int


class PlanRan(NotreDameEvent, frozen=True):
    """For that seat alone."""

    reveals: ClassVar[Reveal] = "picks"
    seat: int


class PlanStopped(NotreDameEvent, frozen=True):
    """For that seat alone: the step had become illegal, or would have given something else.

    It bars no undo, since that would tell the last mover that there had been a plan.
    """

    seat: int
    illegal: bool


class GameEnded(NotreDameEvent, frozen=True):
    """Everyone's prestige is shown."""

    reveals: ClassVar[Reveal] = "look"
