"""The names of the components. Each value is a catalogue message."""

from render.text.language import N_, NC_, Language
from rules.burgundy.components import Bonus, Building, Kind, Species, Tile

TITLE = N_("The Castles of Burgundy")

KINDS: dict[Kind, str] = {
    "castle": NC_("tile", "Castle"),
    "mine": NC_("tile", "Mine"),
    "ship": NC_("tile", "Ship"),
    "animal": NC_("tile", "Animal"),
    "building": NC_("tile", "Building"),
    "knowledge": NC_("tile", "Knowledge"),
}
BUILDINGS: dict[Building, str] = {
    "warehouse": NC_("tile", "Warehouse"),
    "carpenter": NC_("tile", "Carpenter"),
    "church": NC_("tile", "Church"),
    "market": NC_("tile", "Market"),
    "boarding_house": NC_("tile", "Boarding House"),
    "bank": NC_("tile", "Bank"),
    "city_hall": NC_("tile", "City Hall"),
    "watchtower": NC_("tile", "Watchtower"),
}
SPECIES: dict[Species, str] = {
    "cow": NC_("tile", "Cows"),
    "sheep": NC_("tile", "Sheep"),
    "pig": NC_("tile", "Pigs"),
    "chicken": NC_("tile", "Chickens"),
}
BONUSES: dict[Bonus, str] = {"castle": KINDS["castle"]}
BONUSES.update(BUILDINGS.items())
#: The colours of goods, by their die number.
COLOURS = {
    1: NC_("goods", "turquoise"),
    2: NC_("goods", "purple"),
    3: NC_("goods", "pink"),
    4: NC_("goods", "red"),
    5: NC_("goods", "brown"),
    6: NC_("goods", "orange"),
}
#: By a tile's variant, or by its kind if it has none.
TYPES: dict[str, str] = dict([*KINDS.items(), *BUILDINGS.items(), *SPECIES.items()])


def tile_name(tile: Tile, say: Language) -> str:
    name = say(TYPES[tile.variant or tile.kind])
    if tile.kind == "animal":
        return say("{count} {animals}", count=tile.number, animals=name)
    return say("Knowledge {number}", number=tile.number) if tile.kind == "knowledge" else name
