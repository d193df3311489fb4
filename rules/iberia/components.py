"""What is in the box. A game names its edition, so a corrected component is a new edition."""

from functools import cache, cached_property
from importlib.resources import files
from typing import Literal, get_args

import msgspec
from msgspec import Struct

EDITION = "2016"

Colour = Literal["blue", "red", "black", "yellow"]
Role = Literal["agronomist", "nurse", "politician", "railwayman", "rural_doctor", "sailor", "scientist"]
#: Two cities, in alphabetical order.
Route = tuple[str, str]

COLOURS: tuple[Colour, ...] = get_args(Colour)
ROLES: tuple[Role, ...] = get_args(Role)
EPIDEMIC = "epidemic"
EVENT_CARDS = (
    "good_season",
    "government_mobilization",
    "hospital_founding",
    "mail_correspondence",
    "new_rails",
    "one_more_day",
    "overseas_migration",
    "purify_water",
    "ring_railroads",
    "science_triumph",
    "second_chance",
    "ships_arrive",
    "telegraph_message",
    "travel_day_and_night",
    "when_the_plans_were_good",
)

ACTIONS = 4
HAND_LIMIT = 7
CARDS_TO_RESEARCH = 5
CUBES_IN_A_CITY = 3
TOKENS_UNDER_A_HOSPITAL = 2


class City(Struct, frozen=True):
    colour: Colour
    port: bool
    #: The year on its card, negative for BC.
    founded: int


class Components(Struct, dict=True):
    """A card is named by its city, its event or `EPIDEMIC`; a region by its number."""

    cubes: int
    railways: int
    tokens: int
    outbreaks: int
    rates: tuple[int, ...]
    epidemics: dict[str, int]
    event_cards: dict[int, int]
    starting_cards: dict[int, int]
    cities: dict[str, City]
    solid: tuple[Route, ...]
    dashed: tuple[Route, ...]
    regions: dict[int, tuple[str, ...]]

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return self._linked_by(self.solid + self.dashed)

    @cached_property
    def solid_neighbours(self) -> dict[str, tuple[str, ...]]:
        return self._linked_by(self.solid)

    @cached_property
    def regions_at(self) -> dict[str, tuple[int, ...]]:
        return {
            city: tuple(number for number, corners in self.regions.items() if city in corners)
            for city in self.cities
        }

    @cached_property
    def region_colours(self) -> dict[int, frozenset[Colour]]:
        return {
            number: frozenset(self.cities[city].colour for city in corners)
            for number, corners in self.regions.items()
        }

    @cached_property
    def nearby(self) -> dict[str, tuple[str, ...]]:
        """The other cities of the regions that a city touches."""
        return {
            city: tuple(sorted({other for region in regions for other in self.regions[region]} - {city}))
            for city, regions in self.regions_at.items()
        }

    @cached_property
    def ports(self) -> tuple[str, ...]:
        return tuple(name for name, city in self.cities.items() if city.port)

    @cached_property
    def solid_between_ports(self) -> tuple[Route, ...]:
        return tuple((a, b) for a, b in self.solid if self.cities[a].port and self.cities[b].port)

    def _linked_by(self, routes: tuple[Route, ...]) -> dict[str, tuple[str, ...]]:
        return {
            city: tuple(sorted(b if a == city else a for a, b in routes if city in (a, b)))
            for city in self.cities
        }


def route(a: str, b: str) -> Route:
    return (a, b) if a < b else (b, a)


@cache
def components(edition: str = EDITION) -> Components:
    data = files(__package__).joinpath("components.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Components])[edition]
