"""Everything that lies face up, with what the table remembers of the two decks."""

from functools import cached_property
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from rules.iberia.components import (
    COLOURS,
    TOKENS_UNDER_A_HOSPITAL,
    Colour,
    Components,
    Role,
    Route,
    components,
)
from rules.iberia.events import Ending
from rules.iberia.pending import Pending


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    difficulty: Literal["introductory", "standard", "heroic"] = "introductory"
    roles: Literal["random", "chosen"] = "random"
    pauses: Literal["smart", "always"] = "smart"
    consent: Literal["assumed", "ask"] = "assumed"
    patients: bool = False
    #: How many to draw at random, or their names.
    diseases: int | str | tuple[str, ...] = 0
    #: Whether the table may ask for the danger map.
    danger: bool = True


class Player(Struct, gc=False):
    hand: list[str]
    #: None only during set-up.
    role: Role | None = None
    #: Empty only during set-up.
    city: str = ""
    #: The card to discard at the hand limit without being asked.
    spare: str | None = None
    #: Event cards in hand that the team may play.
    offered: tuple[str, ...] = ()


class Pile(Struct, frozen=True, gc=False):
    """What is left of one of the piles that the player deck was stacked from."""

    cards: int
    epidemic: bool


class Position(Struct, kw_only=True, dict=True):
    edition: str
    options: Options
    players: list[Player]
    #: The last is done first. Empty once the game is over.
    pending: list[Pending]
    current: int
    #: 0 during set-up.
    turn: int = 0
    actions: int = 0
    built_double: bool = False
    good_season: bool = False
    #: The colours whose historical disease is in play.
    diseases: tuple[Colour, ...] = ()
    #: This turn's promises to ask although consent is assumed: who asks, and whom.
    asks_first: tuple[tuple[int, int], ...] = ()
    #: This turn's refused requests: who asked, and who declined.
    refusals: tuple[tuple[int, int], ...] = ()

    #: By colour, then city; a city with none has no entry.
    cubes: dict[Colour, dict[str, int]]
    cube_supply: dict[Colour, int]
    #: By region; a region with none has no entry.
    tokens: dict[int, int] = {}
    token_supply: int
    nurse_region: int | None = None
    railways: list[Route] = []
    hospitals: dict[Colour, str] = {}
    researched: list[Colour] = []
    outbreaks: int = 0
    #: The infection rate marker's space, from 0.
    rate_space: int = 0
    epidemics_drawn: int = 0

    #: Oldest first.
    discards: list[str] = []
    infection_discards: list[str] = []
    #: The top of the player deck as the Scientist left it, top first.
    foreseen: list[str] = []
    #: The rest of the player deck, top first.
    piles: list[Pile]
    #: The infection deck, top first. The order within a layer is unknown, so each is sorted.
    layers: list[tuple[str, ...]]
    ending: Ending | None = None

    @cached_property
    def box(self) -> Components:
        return components(self.edition)

    @property
    def rate(self) -> int:
        return self.box.rates[self.rate_space]

    @property
    def cards_left(self) -> int:
        return len(self.foreseen) + sum(pile.cards for pile in self.piles)

    @property
    def railway_supply(self) -> int:
        return self.box.railways - len(self.railways)

    @property
    def tokens_held_back(self) -> int:
        """With patients, these lie under the hospitals not yet built."""
        return TOKENS_UNDER_A_HOSPITAL * (len(COLOURS) - len(self.hospitals)) if self.options.patients else 0

    def can_be_overrun(self, city: str) -> bool:
        return self.options.patients and city in self.hospitals.values()

    def cubes_in(self, city: str) -> dict[Colour, int]:
        return {colour: cities[city] for colour, cities in self.cubes.items() if city in cities}

    def city_cards(self, seat: int, colour: Colour | None = None) -> list[str]:
        cities, cards = self.box.cities, []
        for card in self.players[seat].hand:
            if card in cities and (colour is None or cities[card].colour == colour):
                cards.append(card)
        return cards

    def holder(self, card: str) -> int:
        for seat, player in enumerate(self.players):
            if card in player.hand:
                return seat
        raise LookupError(f"Nobody holds {card}.")

    def companions(self, seat: int) -> list[int]:
        """The other seats whose pawns are in the same city."""
        city, seats = self.players[seat].city, []
        for other, player in enumerate(self.players):
            if player.city == city and other != seat:
                seats.append(other)
        return seats

    def copy(self) -> Self:
        twin = replace(self)
        twin.players = [Player(p.hand.copy(), p.role, p.city, p.spare, p.offered) for p in self.players]
        twin.pending = self.pending.copy()
        twin.cubes = {colour: cities.copy() for colour, cities in self.cubes.items()}
        twin.cube_supply = self.cube_supply.copy()
        twin.tokens = self.tokens.copy()
        twin.railways = self.railways.copy()
        twin.hospitals = self.hospitals.copy()
        twin.researched = self.researched.copy()
        twin.discards = self.discards.copy()
        twin.infection_discards = self.infection_discards.copy()
        twin.foreseen = self.foreseen.copy()
        twin.piles = self.piles.copy()
        twin.layers = self.layers.copy()
        return twin


class View(Struct, frozen=True):
    """What one seat knows; `seat` is None for a spectator."""

    seat: int | None
    position: Position
    #: The cards the Scientist is looking at, top first, in her view alone.
    looking_at: tuple[str, ...] = ()
