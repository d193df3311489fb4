"""The 26 knowledge tiles, by number, and what tiles 15 to 26 score."""

from rules.burgundy.components import Building, Kind
from rules.burgundy.position import Player

REPEATED_BUILDINGS = 1
MINES_PAY_WORKERS = 2
SALES_PAY_MORE_SILVER = 3
SALES_PAY_A_WORKER = 4
SHIPS_LOAD_TWO_DEPOTS = 5
BUY_FROM_ANY_DEPOT = 6
ANIMALS_SCORE_MORE = 7
WORKERS_STEP_TWICE = 8
FREE_STEP_TO_PLACE: dict[Kind, int] = {
    "building": 9,
    "ship": 10,
    "animal": 10,
    "castle": 11,
    "mine": 11,
    "knowledge": 11,
}
FREE_STEP_TO_TAKE = 12
WORKERS_BRING_SILVER = 13
TWICE_THE_WORKERS = 14
COLOURS_SOLD = 15
BUILDINGS_COUNTED: dict[int, Building] = {
    16: "warehouse",
    17: "watchtower",
    18: "carpenter",
    19: "church",
    20: "market",
    21: "boarding_house",
    22: "bank",
    23: "city_hall",
}
SPECIES_KEPT = 24
GOODS_SOLD = 25
BONUSES_WON = 26

#: For each tile that scores at the end, the points for each thing that it counts.
POINTS_EACH = {
    COLOURS_SOLD: 3,
    **dict.fromkeys(BUILDINGS_COUNTED, 4),
    SPECIES_KEPT: 4,
    GOODS_SOLD: 1,
    BONUSES_WON: 2,
}


def points_for(number: int, player: Player) -> int:
    """What the tile would score at the end for the player as they stand."""
    return POINTS_EACH[number] * _counted(number, player) if number in POINTS_EACH else 0


def _counted(number: int, player: Player) -> int:
    if number == COLOURS_SOLD:
        return len(set(player.sold))
    if number == SPECIES_KEPT:
        return len({tile.variant for tile in player.placed if tile.kind == "animal"})
    if number == GOODS_SOLD:
        return len(player.sold)
    if number == BONUSES_WON:
        return len(player.bonuses)
    return sum(tile.variant == BUILDINGS_COUNTED[number] for tile in player.placed)
