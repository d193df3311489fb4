"""What an estate and its stored tiles promise: areas, colour bonuses, herds and knowledge."""

from bot.ai.burgundy.layout import Area, Layout
from bot.ai.burgundy.outlook import Features
from rules.burgundy import knowledge_tiles as tiles
from rules.burgundy.components import FACES, SPECIES, Kind, Tile
from rules.burgundy.placing import animal_points

#: For these knowledge tiles, the kinds of empty space that give them something to do.
_KINDS_HELPED: dict[int, tuple[Kind, ...]] = {
    tiles.REPEATED_BUILDINGS: ("building",),
    tiles.SALES_PAY_MORE_SILVER: ("ship",),
    tiles.SALES_PAY_A_WORKER: ("ship",),
    tiles.SHIPS_LOAD_TWO_DEPOTS: ("ship",),
    tiles.ANIMALS_SCORE_MORE: ("animal",),
    tiles.GOODS_SOLD: ("ship",),
}
_KINDS_HELPED |= {
    number: tuple(kind for kind, helper in tiles.FREE_STEP_TO_PLACE.items() if helper == number)
    for number in tiles.FREE_STEP_TO_PLACE.values()
}


def of_estate(layout: Layout) -> Features:
    player, outlook = layout.player, layout.outlook
    # These two change no choice. They are large so that tuning gives them what the rounds alone are worth.
    yield f"{outlook.rounds_left} rounds left", 50
    yield f"{outlook.players} players", 50
    yield f"estate {player.estate}", 1
    yield "tiles placed", (len(player.spaces) - sum(layout.empty.values())) / 4
    yield "open spaces", len(player.open_spaces) / 4
    yield "mine income", layout.mines * outlook.paydays / 4
    if not outlook.rounds_left_in_phase:
        yield "mines about to pay", layout.mines
    for number in player.knowledge:
        yield from _of_knowledge(layout, number, "placed")
    if layout.empty["knowledge"]:
        yield "buildings alike", sum(n - 1 for name, n in layout.variants.items() if name not in SPECIES)
        yield "species", sum(name in layout.variants for name in SPECIES)
    for kind, areas in layout.areas.items():
        if areas:
            yield from _of_colour(layout, kind)
        for area in areas:
            yield from _of_area(layout, kind, area)


def of_start(layout: Layout) -> Features:
    yield f"start {layout.player.estate} {layout.player.spaces.index(Tile('castle'))}", 1


def _of_colour(layout: Layout, kind: Kind) -> Features:
    empty, outlook = layout.empty[kind], layout.outlook
    yield f"{kind} spaces", empty / 2
    yield f"{kind} spaces {min(empty, 7)}", 1
    numbers = {layout.estate.numbers[s] for s in layout.player.open_spaces if layout.estate.kinds[s] == kind}
    yield f"{kind} numbers {min(len(numbers), 3)}", 1
    if (bonuses := outlook.bonuses[kind]) and empty <= 5:
        lead = outlook.nearest_rival[kind] - empty if outlook.nearest_rival[kind] else 2
        yield f"bonus in {empty}", _bonus(layout, kind)
        yield f"bonus in {min(empty, 3)} lead {max(-2, min(lead, 2))}", (bonuses[0] - sum(bonuses[1:])) / 4


def _bonus(layout: Layout, kind: Kind) -> float:
    counted = tiles.POINTS_EACH[tiles.BONUSES_WON] * (tiles.BONUSES_WON in layout.player.knowledge)
    return (layout.outlook.bonuses[kind][0] + counted) / 4


def _of_area(layout: Layout, kind: Kind, area: Area) -> Features:
    few = min(area.missing, 3)
    yield f"area in {area.missing}", 1
    yield f"area points in {area.missing}", area.points / 10
    yield f"{kind} area points in {few}", area.points / 10
    if not area.is_open:
        yield f"closed area in {few}", 1
    if kind == "animal" and area.tiles:
        yield (
            f"herd with room for {few}",
            max(animal_points(layout.player, t, area.spaces) for t in area.tiles) / 4,
        )
    elif kind == "building" and tiles.REPEATED_BUILDINGS not in layout.player.knowledge:
        yield f"types barred from town in {few}", len(area.tiles) / 2


def _of_knowledge(layout: Layout, number: int, where: str) -> Features:
    name = f"{where} knowledge {'for buildings' if number in tiles.BUILDINGS_COUNTED else number}"
    yield name, 1
    if scope := _scope(layout, number):
        yield f"{name} scope", scope / 2


def _scope(layout: Layout, number: int) -> float:
    """How much is left for a knowledge tile to work on."""
    if number in tiles.BUILDINGS_COUNTED:
        towns = layout.areas_for(Tile("building", tiles.BUILDINGS_COUNTED[number]))
        return sum(min(town.missing, 3) + 1 for town in towns) / 3
    if number == tiles.MINES_PAY_WORKERS:
        return layout.mines * layout.outlook.paydays / 2
    if number == tiles.BUY_FROM_ANY_DEPOT:
        return layout.mines
    if number == tiles.SPECIES_KEPT:
        return min(layout.empty["animal"], sum(name not in layout.variants for name in SPECIES))
    if number == tiles.COLOURS_SOLD:
        return min(layout.empty["ship"], len(FACES))
    return sum(layout.empty[kind] for kind in _KINDS_HELPED.get(number, ())) / 2


def of_stored(layout: Layout, kind: Kind, stored: tuple[Tile, ...]) -> Features:
    """The stored tiles of one kind."""
    usable = _usable(layout, kind, stored)
    yield "stored with no space", len(stored) - len(usable)
    if len(usable) > 1:
        yield (
            "stored twins" if len(set(usable)) == 1 and kind == "building" else "stored of a kind",
            len(usable) - 1,
        )
    if usable and layout.outlook.bonuses[kind] and (empty := layout.empty[kind]) <= 4:
        yield f"stored for bonus in {empty}", _bonus(layout, kind) * len(usable)
    for tile in usable:
        yield "tiles stored", 1
        yield f"stored {kind}", 1
        yield f"stored with numbers {min(len(layout.numbers_for(tile)), 4)}", 1
        if areas := [area for area in layout.areas_for(tile) if area.is_open]:
            best = max(areas, key=lambda area: area.points / area.missing)
            yield f"stored for area in {min(best.missing, 4)}", best.points / 10
        yield from _of_tile(layout, tile)


def _usable(layout: Layout, kind: Kind, stored: tuple[Tile, ...]) -> list[Tile]:
    return [tile for tile in stored if layout.areas_for(tile)][: layout.empty[kind]]


def _of_tile(layout: Layout, tile: Tile) -> Features:
    player = layout.player
    if tile.kind == "building":
        yield f"stored {tile.variant}", 1
        yield (
            "stored building counted",
            any(tiles.BUILDINGS_COUNTED.get(n) == tile.variant for n in player.knowledge),
        )
    elif tile.kind == "animal":
        herd, room = max((animal_points(player, tile, a.spaces), a.missing) for a in layout.areas["animal"])
        yield "stored animals", tile.number / 2
        yield "stored animals' herd", herd / 4
        yield "stored animals' room", (herd + tile.number) * min(room - 1, 3) / 8
        if tiles.SPECIES_KEPT in player.knowledge and tile.variant not in layout.variants:
            yield "stored species counted", 1
    elif tile.kind == "knowledge":
        yield from _of_knowledge(layout, tile.number, "stored")
    elif tile.kind == "mine":
        yield "stored mine income", (layout.outlook.paydays - (not layout.outlook.rounds_left_in_phase)) / 2


def of_phase(layout: Layout, kind: Kind, stored: tuple[Tile, ...], on_offer: int) -> Features:
    """What the tiles of one kind, stored or still in the depots, can finish before the phase ends."""
    rounds = layout.outlook.rounds_left_in_phase
    if not (areas := [area for area in layout.areas[kind] if area.is_open]):
        return
    if rounds:
        yield f"{kind} on offer", min(on_offer, layout.empty[kind])
    for area in sorted(areas, key=lambda area: area.missing):
        fitting = [tile for tile in stored if area in layout.areas_for(tile)][: area.missing]
        to_take = area.missing - len(fitting)
        if to_take > on_offer:
            if rounds and to_take == 1:
                yield "area that must wait", area.points / 10
            return
        if (actions := area.missing + to_take) > 4:
            return
        yield f"area in {actions} actions with {rounds} rounds", 1
        yield f"area points in {actions} actions", area.points / 10
        stored, on_offer = tuple(tile for tile in stored if tile not in fitting), on_offer - to_take
