"""What the map prints about a city, in sentences."""

from render.iberia.phrases import Phrases
from render.text.language import N_, Language
from rules.iberia.components import Colour, Components

GROUPS: dict[Colour, str] = {
    "blue": N_("Blue cities"),
    "red": N_("Red cities"),
    "black": N_("Black cities"),
    "yellow": N_("Yellow cities"),
}


def of_colour(colour: Colour, box: Components, phrases: Phrases) -> list[str]:
    return sorted((name for name, city in box.cities.items() if city.colour == colour), key=phrases.name)


def kind(city: str, box: Components, phrases: Phrases, say: Language) -> str:
    printed = box.cities[city]
    text = N_("**{city}** is a {colour} port.") if printed.port else N_("**{city}** is a {colour} city.")
    return say(text, city=phrases.name(city), colour=phrases.colour(printed.colour))


def surroundings(city: str, box: Components, phrases: Phrases, say: Language) -> list[str]:
    solid, regions = box.solid_neighbours[city], box.regions_at[city]
    dashed = [other for other in box.neighbours[city] if other not in solid]
    routes = (
        (N_("Routes lead to {cities}."), solid),
        (N_("Dashed routes, which take no railway, lead to {cities}."), dashed),
    )
    return [
        *(say(text, cities=say.all_of(map(phrases.name, cities))) for text, cities in routes if cities),
        say.plural(
            "It touches region {numbers}.",
            "It touches regions {numbers}.",
            len(regions),
            numbers=say.all_of(map(str, regions)),
        ),
    ]
