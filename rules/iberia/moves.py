"""Every decision a player of Iberia can make."""

from typing import ClassVar

from rules.contract import Move
from rules.iberia.components import Colour, Role, Route


class IberiaMove(Move, frozen=True, gc=False):
    """None can be part of a cycle, so the garbage collector is spared them."""


# Set-up


class ChooseRole(IberiaMove, frozen=True):
    together: ClassVar[bool] = True
    role: Role


class StartAt(IberiaMove, frozen=True):
    together: ClassVar[bool] = True
    city: str


class StartNurse(IberiaMove, frozen=True):
    together: ClassVar[bool] = True
    region: int


# Actions


class Carriage(IberiaMove, frozen=True):
    city: str


class Train(IberiaMove, frozen=True):
    city: str
    passenger: int | None = None


class Ship(IberiaMove, frozen=True):
    city: str
    card: str | None = None
    passenger: int | None = None


class BuildRailway(IberiaMove, frozen=True):
    """From the pawn's city to `city`; the Railwayman may go on to `then`."""

    city: str
    then: str | None = None


class BuildHospital(IberiaMove, frozen=True):
    pass


class Treat(IberiaMove, frozen=True):
    """`also` is the Rural Doctor's second cube: its city and colour."""

    colour: Colour
    also: tuple[str, Colour] | None = None


class Give(IberiaMove, frozen=True):
    """The card of the pawn's city goes to that seat."""

    seat: int


class Take(IberiaMove, frozen=True):
    """The card of the pawn's city comes from that seat."""

    seat: int


class Research(IberiaMove, frozen=True):
    cards: tuple[str, ...]


class Purify(IberiaMove, frozen=True):
    """`extra` is the Agronomist's third token."""

    region: int
    card: str
    extra: bool = False


class Irrigate(IberiaMove, frozen=True):
    """The Agronomist's one token for no card."""

    region: int


class Exchange(IberiaMove, frozen=True):
    """The Politician swaps a card in hand for one in the discards."""

    card: str
    discarded: str


class Look(IberiaMove, frozen=True):
    """The Scientist looks at the top of the player deck."""


class EndTurn(IberiaMove, frozen=True):
    pass


# Choices that an action or the end of a turn leaves open


class Reorder(IberiaMove, frozen=True):
    """The cards the Scientist saw, top first."""

    secret: ClassVar[bool] = True
    cards: tuple[str, ...]


class PlaceNurse(IberiaMove, frozen=True):
    region: int


class SpendToken(IberiaMove, frozen=True):
    city: str
    region: int


class MovePatient(IberiaMove, frozen=True):
    colour: Colour
    origin: str
    city: str


class Flee(IberiaMove, frozen=True):
    """One patient leaves the overrun hospital for this city."""

    city: str


class Discard(IberiaMove, frozen=True):
    card: str


class Continue(IberiaMove, frozen=True):
    pass


class Ask(IberiaMove, frozen=True):
    """The `others` are later seats that are asked at the same time."""

    seat: int
    others: tuple[int, ...] = ()


class Agree(IberiaMove, frozen=True):
    pass


class Decline(IberiaMove, frozen=True):
    pass


# Event cards


class PlayEvent(IberiaMove, frozen=True):
    card: str


class ChooseCity(IberiaMove, frozen=True):
    city: str


class ChooseRegion(IberiaMove, frozen=True):
    region: int


class ChooseRoute(IberiaMove, frozen=True):
    route: Route


class ChooseCube(IberiaMove, frozen=True):
    city: str
    colour: Colour


class ChooseCard(IberiaMove, frozen=True):
    card: str


class ChoosePlayer(IberiaMove, frozen=True):
    seat: int


class Stay(IberiaMove, frozen=True):
    """The mobilized pawn does not move."""


class Done(IberiaMove, frozen=True):
    """The rest of an "up to" is not used."""


# Standing instructions


class MarkDiscard(IberiaMove, frozen=True):
    """The card to discard at the hand limit without being asked; None asks again."""

    together: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    card: str | None


class MarkEvent(IberiaMove, frozen=True):
    """Whether the team may play this event card."""

    together: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    card: str
    team: bool


class AskFirst(IberiaMove, frozen=True):
    """Until the turn ends, the maker asks that seat before touching its pawn or cards."""

    together: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    seat: int


Travel = Carriage | Train | Ship
#: The moves that can touch a team-mate's pawn or cards.
Request = Train | Ship | Give | Take | ChooseCity | ChooseCard | ChoosePlayer
