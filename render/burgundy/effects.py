"""What each tile does, short enough to stand under a choice in a list."""

from render.burgundy import names
from render.text.language import N_, Language
from rules.burgundy.components import Bonus, Tile
from rules.burgundy.knowledge_tiles import BUILDINGS_COUNTED, POINTS_EACH

BONUSES: dict[Bonus, str] = {
    "castle": N_("One more action, with any number."),
    "warehouse": N_("Sell one colour of goods."),
    "carpenter": N_("Take a building from depots 1-6."),
    "church": N_("Take a castle, mine or knowledge from depots 1-6."),
    "market": N_("Take a ship or animal from depots 1-6."),
    "boarding_house": N_("Gain 4 workers."),
    "bank": N_("Gain 2 silver."),
    "city_hall": N_("Place another tile, on any number."),
    "watchtower": N_("Gain 4 points."),
}
_TILES: dict[str, str] = {
    "mine": N_("1 silver as each phase ends."),
    "ship": N_("Load one depot's goods, and move up in turn order."),
    "animal": N_("1 point for each animal of its species in its pasture."),
}
_TILES.update(BONUSES.items())
_KNOWLEDGE = {
    1: N_("Your towns may repeat buildings."),
    2: N_("Each mine also pays 1 worker."),
    3: N_("A sale pays 2 silver, not 1."),
    4: N_("A sale also pays 1 worker."),
    5: N_("A ship loads from two neighbouring depots."),
    6: N_("You may buy from any depot."),
    7: N_("1 more point for each animal tile that scores."),
    8: N_("A worker turns a die by 1 or 2."),
    9: N_("Turn a die by 1 for free to place a building."),
    10: N_("Turn a die by 1 for free to place a ship or animal."),
    11: N_("Turn a die by 1 for free to place a castle, mine or knowledge."),
    12: N_("Turn a die by 1 for free to take a tile."),
    13: N_("Taking workers also pays 1 silver."),
    14: N_("Taking workers gives 4, not 2."),
    15: N_("At the end: 3 points for each colour sold."),
    24: N_("At the end: 4 points for each species."),
    25: N_("At the end: 1 point for each good sold."),
    26: N_("At the end: 2 points for each colour bonus."),
}
KNOWLEDGE_NUMBERS = sorted({*_KNOWLEDGE, *BUILDINGS_COUNTED})


def effect_of(tile: Tile, say: Language) -> str:
    if tile.kind != "knowledge":
        return say(_TILES[tile.variant if tile.kind == "building" else tile.kind])
    if building := BUILDINGS_COUNTED.get(tile.number):
        return say(
            "At the end: {points} points for each {building}.",
            points=POINTS_EACH[tile.number],
            building=say(names.BUILDINGS[building]),
        )
    return say(_KNOWLEDGE[tile.number])
