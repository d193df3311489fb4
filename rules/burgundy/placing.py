"""Placing a tile on the estate, and what that scores."""

from rules.burgundy.components import COLOUR_BONUSES, PHASE_POINTS, Kind, Tile
from rules.burgundy.depots import without
from rules.burgundy.estates import NEIGHBOURS
from rules.burgundy.events import FilledArea, Paid, PlacedTile, Sailed, ScoredAnimals, WonBonus
from rules.burgundy.knowledge_tiles import ANIMALS_SCORE_MORE, FREE_STEP_TO_PLACE, REPEATED_BUILDINGS
from rules.burgundy.moves import PlaceTile
from rules.burgundy.position import Effect, Player, Position
from rules.burgundy.workers import ANY_NUMBER, dice_for
from rules.contract import Event, Move


def spaces_for(position: Position, player: Player, tile: Tile) -> list[int]:
    """Where the tile may go, whatever the dice."""
    estate, kind, spaces = position.estate_of(player), tile.kind, []
    once_in_a_city = kind == "building" and REPEATED_BUILDINGS not in player.knowledge
    for space in player.open_spaces:
        if estate.kinds[space] != kind:
            continue
        if not (once_in_a_city and _is_in(player, tile, estate.area_of[space])):
            spaces.append(space)
    return spaces


def _is_in(player: Player, tile: Tile, area: tuple[int, ...]) -> bool:
    for space in area:  # noqa: SIM110 - any() is slower
        if player.spaces[space] == tile:
            return True
    return False


def placements(position: Position, *, free: bool = False) -> list[Move]:
    player = position.player
    numbers = position.estate_of(player).numbers
    moves: list[Move] = []
    for tile in dict.fromkeys(player.storage):
        if spaces := spaces_for(position, player, tile):
            dice = ANY_NUMBER if free else dice_for(player, FREE_STEP_TO_PLACE[tile.kind])
            for space in spaces:
                for die in dice[numbers[space]]:
                    moves.append(PlaceTile(die, tile, space))
    return moves


def place(position: Position, move: PlaceTile, paid: Paid | None, log: list[Event]) -> None:
    """The tile, then its area, then its colour, then its effect."""
    player, tile, space = position.player, move.tile, move.space
    player.storage = without(player.storage, tile)
    put(player, tile, space)
    log.append(PlacedTile(position.current, paid, tile, space))

    estate = position.estate_of(player)
    area = estate.area_of[space]
    if _all_filled(player, area):
        points = area_points(len(area), position.phase)
        player.points += points
        log.append(FilledArea(position.current, tile.kind, len(area), points))
        if _all_filled(player, estate.spaces_for[tile.kind]):
            _win_bonus(position, tile.kind, log)

    if tile.kind == "animal":
        points = animal_points(player, tile, area)
        player.points += points
        log.append(ScoredAnimals(position.current, points))
    elif tile.kind == "ship":
        _sail(position, log)
        position.chain += (Effect("ship"),)
    elif tile.kind in ("castle", "building"):
        position.chain += (Effect(tile.variant or "castle"),)  # type: ignore[arg-type]


def put(player: Player, tile: Tile, space: int) -> None:
    """With no points and no effect, as for the starting castle."""
    spaces = player.spaces = (*player.spaces[:space], tile, *player.spaces[space + 1 :])
    near = {*player.open_spaces, *NEIGHBOURS[space]}
    player.open_spaces = tuple(sorted([other for other in near if spaces[other] is None]))
    if tile.kind == "knowledge":
        player.knowledge = tuple(sorted((*player.knowledge, tile.number)))


def area_points(size: int, phase: int) -> int:
    return size * (size + 1) // 2 + PHASE_POINTS[phase]


def animal_points(player: Player, tile: Tile, pasture: tuple[int, ...]) -> int:
    """For the tiles of that species that are in the pasture."""
    herd = [one.number for space in pasture if (one := player.spaces[space]) and one.variant == tile.variant]
    return sum(herd) + (len(herd) if ANIMALS_SCORE_MORE in player.knowledge else 0)


def bonuses_left(position: Position, kind: Kind) -> tuple[int, ...]:
    """The points of the colour's bonuses that nobody has won, the next first."""
    won = sum(colour == kind for player in position.players for colour, _ in player.bonuses)
    return COLOUR_BONUSES[len(position.players)][won:]


def _all_filled(player: Player, spaces: tuple[int, ...]) -> bool:
    return all(map(player.spaces.__getitem__, spaces))


def _win_bonus(position: Position, kind: Kind, log: list[Event]) -> None:
    if left := bonuses_left(position, kind):
        position.player.points += left[0]
        position.player.bonuses += ((kind, left[0]),)
        log.append(WonBonus(position.current, kind, len(left) > 1, left[0]))


def _sail(position: Position, log: list[Event]) -> None:
    """One space on, to the top of any stack there."""
    seat, players = position.current, position.players
    players[seat].ships += 1
    on_top = (seat, *(other for other in position.track if other != seat))
    position.track = tuple(sorted(on_top, key=lambda one: -players[one].ships))
    log.append(Sailed(seat, players[seat].ships))
