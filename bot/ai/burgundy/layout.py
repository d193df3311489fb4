"""An estate as it is built, worked out once for all the positions of a search that share it."""

from collections import Counter
from typing import NamedTuple

from bot.ai.burgundy.outlook import Outlook
from rules.burgundy import placing
from rules.burgundy.components import KINDS, Kind, Tile
from rules.burgundy.knowledge_tiles import REPEATED_BUILDINGS
from rules.burgundy.position import Position


class Area(NamedTuple):
    """One that is not full yet."""

    spaces: tuple[int, ...]
    tiles: list[Tile]
    missing: int
    #: Whether any of its empty spaces touches a filled one.
    is_open: bool
    #: For filling it in the next turn.
    points: int


class Layout:
    def __init__(self, position: Position, outlook: Outlook) -> None:
        self.position, self.player, self.outlook = position, position.player, outlook
        self.estate = position.estate_of(self.player)
        self.areas: dict[Kind, list[Area]] = {kind: [] for kind in KINDS}
        self.empty = dict.fromkeys(KINDS, 0)
        self.variants = Counter([tile.variant for tile in self.player.spaces if tile and tile.variant])
        self._numbers: dict[Tile, frozenset[int]] = {}
        built, reached = self.player.spaces, set(self.player.open_spaces)
        for spaces in self.estate.areas:
            tiles = [tile for space in spaces if (tile := built[space])]
            if missing := len(spaces) - len(tiles):
                kind, points = (
                    self.estate.kinds[spaces[0]],
                    placing.area_points(len(spaces), outlook.next_phase),
                )
                self.areas[kind].append(Area(spaces, tiles, missing, not reached.isdisjoint(spaces), points))
                self.empty[kind] += missing
        self.mines = len(self.estate.spaces_for["mine"]) - self.empty["mine"]

    def numbers_for(self, tile: Tile) -> frozenset[int]:
        """The die numbers that place the tile now."""
        if (numbers := self._numbers.get(tile)) is None:
            spaces = placing.spaces_for(self.position, self.player, tile)
            numbers = self._numbers[tile] = frozenset([self.estate.numbers[space] for space in spaces])
        return numbers

    def areas_for(self, tile: Tile) -> list[Area]:
        """Those that could take the tile, now or later."""
        if tile.kind != "building" or REPEATED_BUILDINGS in self.player.knowledge:
            return self.areas[tile.kind]
        return [town for town in self.areas["building"] if tile not in town.tiles]
