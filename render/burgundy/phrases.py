"""The short phrases that menus, the story and the text board share."""

from collections import Counter
from collections.abc import Iterable

from render.burgundy import names
from render.reference import noted
from render.speech import Signs
from render.text.language import NC_, Language
from rules.burgundy.components import BLACK_DEPOT, PHASES, RouteSpace, Tile
from rules.burgundy.events import Paid

DICE, GOODS, WORKERS = "🎲", "📦", "👷"
_NOTHING, _HEAP = NC_("goods", "nothing"), NC_("goods", "{count} {colour}")
_EMOJI = {
    "castle": "🏰", "mine": "⛏️", "ship": "⛵", "building": "🏠", "knowledge": "📜",
    "cow": "🐄", "sheep": "🐑", "pig": "🐖", "chicken": "🐔",
}  # fmt: skip


def emoji_of(tile: Tile) -> str:
    return _EMOJI[tile.variant if tile.kind == "animal" else tile.kind]


def signs(say: Language) -> Signs:
    """These emoji are dropped, since each stands beside its word."""
    return {f"{DICE} ": "", "🏁 ": ""}


class Phrases:
    def __init__(self, say: Language) -> None:
        self._say = say

    def tile(self, tile: Tile) -> str:
        return names.tile_name(tile, self._say)

    def tiles(self, tiles: Iterable[Tile | None]) -> str:
        return self._say.series(self.tile(tile) for tile in tiles if tile) or self._say(_NOTHING)

    def depot(self, depot: int) -> str:
        say = self._say
        return say("the black depot") if depot == BLACK_DEPOT else say("depot {number}", number=depot)

    def depots(self, depots: Iterable[int]) -> str:
        return self._say.all_of(map(self.depot, depots))

    def colour(self, colour: int) -> str:
        """With the die number that sells it, which is also its mark in the picture."""
        return noted(self._say(names.COLOURS[colour]), str(colour), self._say)

    def goods(self, goods: Iterable[int]) -> str:
        say, counts = self._say, sorted(Counter(goods).items())
        heaps = (say(_HEAP, count=count, colour=self.colour(colour)) for colour, count in counts)
        return say.series(heaps) or say(_NOTHING)

    def points(self, count: int) -> str:
        return self._say.plural("{count} point", "{count} points", count)

    def silver(self, count: int) -> str:
        return self._say("{count} silver", count=count)

    def workers(self, count: int) -> str:
        return self._say.plural("{count} worker", "{count} workers", count)

    def gains(self, *, points: int = 0, silver: int = 0, workers: int = 0) -> str:
        amounts = ((self.points, points), (self.silver, silver), (self.workers, workers))
        return self._say.all_of(phrase(count) for phrase, count in amounts if count)

    def payment(self, paid: Paid) -> str:
        if paid.workers:
            return self._say("die {die} + {workers}", die=paid.die, workers=self.workers(paid.workers))
        return self._say("die {die}", die=paid.die)

    def dice(self, dice: Iterable[int]) -> str:
        return self._say.all_of(map(str, dice))

    def rolls(self, rolls: Iterable[tuple[str, Iterable[int]]]) -> str:
        return self._say.series(noted(name, "·".join(map(str, dice)), self._say) for name, dice in rolls)

    def round(self, phase: int, number: int) -> str:
        return self._say("Phase {phase}, round {number}", phase=PHASES[phase], number=number)

    def route(self, spaces: Iterable[RouteSpace]) -> str:
        say = self._say
        return say.series(
            say("{colour} for {bonus}", colour=self.colour(colour), bonus=say(names.BONUSES[bonus]))
            for colour, bonus in spaces
        )
