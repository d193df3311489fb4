"""Everything that can happen in Iberia, as the log tells it. The cards called events are in `event_cards`."""

from typing import ClassVar, Literal

from msgspec import Struct

from rules.contract import Event, Reveal
from rules.iberia.components import Colour, Role, Route

Ending = Literal["researched", "outbreaks", "cubes", "cards"]
Means = Literal["carriage", "train", "ship", "event"]


class IberiaEvent(Event, frozen=True, gc=False):
    pass


class RoleChosen(IberiaEvent, frozen=True):
    seat: int
    role: Role


class Started(IberiaEvent, frozen=True):
    seat: int
    city: str


class Moved(IberiaEvent, frozen=True):
    seat: int
    origin: str
    city: str
    by: Means
    card: str | None = None
    passenger: int | None = None


class NursePlaced(IberiaEvent, frozen=True):
    region: int


class RailwayBuilt(IberiaEvent, frozen=True):
    seat: int
    route: Route


class HospitalBuilt(IberiaEvent, frozen=True):
    seat: int
    colour: Colour
    city: str
    origin: str | None


class CubeRemoved(IberiaEvent, frozen=True):
    seat: int
    city: str
    colour: Colour


class CardGiven(IberiaEvent, frozen=True):
    giver: int
    receiver: int
    card: str


class CardRecovered(IberiaEvent, frozen=True):
    """From the discards; the Politician pays for it with `paid`."""

    seat: int
    card: str
    paid: str | None = None


class Researched(IberiaEvent, frozen=True):
    seat: int
    colour: Colour
    cards: tuple[str, ...]


class Purified(IberiaEvent, frozen=True):
    seat: int
    region: int
    tokens: int
    card: str | None = None


class Looked(IberiaEvent, frozen=True):
    reveals: ClassVar[Reveal] = "look"
    seat: int


class Reordered(IberiaEvent, frozen=True):
    reveals: ClassVar[Reveal] = "look"
    seat: int
    cards: tuple[str, ...]


class ActionsEnded(IberiaEvent, frozen=True):
    seat: int
    unused: int


class CardsDrawn(IberiaEvent, frozen=True):
    reveals: ClassVar[Reveal] = "draw"
    seat: int
    cards: tuple[str, ...]


class Discarded(IberiaEvent, frozen=True):
    seat: int
    card: str
    marked: bool = False


class EpidemicStruck(IberiaEvent, frozen=True):
    reveals: ClassVar[Reveal] = "draw"
    city: str
    rate: int


class Intensified(IberiaEvent, frozen=True):
    cards: int


class InfectionDrawn(IberiaEvent, frozen=True):
    reveals: ClassVar[Reveal] = "draw"
    city: str
    good_season: bool = False


class CubeAdded(IberiaEvent, frozen=True):
    """`count` is how many of that colour the city now has."""

    city: str
    colour: Colour
    count: int


class TokenSpent(IberiaEvent, frozen=True):
    city: str
    colour: Colour
    region: int


class NurseProtected(IberiaEvent, frozen=True):
    city: str
    colour: Colour


class Outbreak(IberiaEvent, frozen=True):
    """`count` is where the outbreak marker now stands. An overrun moves it after its patients have fled."""

    city: str
    colour: Colour
    count: int
    overrun: bool = False


class DiseaseSpread(IberiaEvent, frozen=True):
    """A historical disease sends extra cubes from, or for malaria to, these cities."""

    colour: Colour
    cities: tuple[str, ...]


class TokensReleased(IberiaEvent, frozen=True):
    tokens: int


class PatientMoved(IberiaEvent, frozen=True):
    colour: Colour
    origin: str
    city: str
    by_train: bool = False
    #: It found no room, and went back to the supply.
    turned_away: bool = False


class Overrun(IberiaEvent, frozen=True):
    city: str
    colour: Colour


class PatientFled(IberiaEvent, frozen=True):
    colour: Colour
    origin: str
    city: str
    turned_away: bool = False


class EventPlayed(IberiaEvent, frozen=True):
    seat: int
    holder: int
    card: str


class EventRepeated(IberiaEvent, frozen=True):
    seat: int
    card: str


class EventReturned(IberiaEvent, frozen=True):
    holder: int
    card: str


class Asked(IberiaEvent, frozen=True):
    seat: int
    holder: int


class Passed(IberiaEvent, frozen=True):
    seat: int


class Proposal(Struct, frozen=True):
    """What `seat` asks consent for. `others` are whose pawn or cards it concerns, a giver first."""

    seat: int
    kind: Literal["give", "take", "bring", "send", "swap"]
    others: tuple[int, ...]
    #: The cards, or the city that a pawn is brought to.
    cards: tuple[str, ...]


class Answered(IberiaEvent, frozen=True):
    optional: ClassVar[tuple[str, ...]] = ("declined",)
    seat: int
    agreed: bool
    declined: Proposal | None = None


class DiscardMarked(IberiaEvent, frozen=True):
    seat: int
    card: str | None


class EventMarked(IberiaEvent, frozen=True):
    seat: int
    card: str
    team: bool


class AsksFirst(IberiaEvent, frozen=True):
    seat: int
    other: int


class GameEnded(IberiaEvent, frozen=True):
    ending: Ending
