"""Each move of a turn as a choice that says what it costs and what it gives."""

from collections.abc import Iterable

from render.burgundy import names, prospects
from render.burgundy.phrases import GOODS, WORKERS, Phrases, emoji_of
from render.burgundy.spaces import space_name
from render.menu import Pick
from render.text.language import Language
from render.text.typed import in_every_language
from rules.burgundy import moves as m
from rules.burgundy import turn, workers
from rules.burgundy.components import BLACK_DEPOT, PRICE, Tile
from rules.burgundy.events import Loaded, Paid, TookWorkers
from rules.burgundy.position import Position


def typed_names(tile: Tile, say: Language) -> tuple[str, ...]:
    """Its full name, then in every language its type and its kind."""
    types = in_every_language(names.TYPES[tile.variant or tile.kind], say)
    numbered = [f"{name} {tile.number}" for name in types if tile.number]
    numbered += [f"{tile.number} {name}" for name in types if tile.kind == "animal"]
    return (names.tile_name(tile, say), *numbered, *types, *in_every_language(names.KINDS[tile.kind], say))


class Picks:
    def __init__(self, position: Position, say: Language) -> None:
        self._position = position
        self._say = say
        self._phrases = Phrases(say)

    def action(self, move: m.Action) -> Pick:
        say, phrases, position = self._say, self._phrases, self._position
        match move:
            case m.TakeTile(_, depot, tile):
                return self._from_depot(move, depot, tile, self._cost(move))
            case m.PlaceTile(_, tile, space):
                name = say("{tile} on {space}", tile=phrases.tile(tile), space=space_name(space))
                typed = (*_with(typed_names(tile, say), space_name(space)), space_name(space))
                note, emoji = prospects.of_placing(position, move, say), emoji_of(tile)
            case m.SellGoods(_, colour):
                name = say(
                    "Sell {goods}", goods=phrases.goods(c for c in position.player.goods if c == colour)
                )
                typed = (*in_every_language(names.COLOURS[colour], say), str(colour))
                note, emoji = prospects.of_sale(position, move, say), GOODS
            case m.TakeWorkers():
                took = turn.tried(position, move)[1][0]
                assert isinstance(took, TookWorkers)
                name = say("Take {gains}", gains=phrases.gains(workers=took.workers, silver=took.silver))
                typed, note, emoji = (), say("Workers turn your dice to other numbers."), WORKERS
        label = self._priced(name, self._cost(move))
        return Pick(label=label, title=label, names=(name, *typed), note=note, emoji=emoji, moves=(move,))

    def purchase(self, move: m.Buy) -> Pick:
        return self._from_depot(move, move.depot, move.tile, self._phrases.silver(PRICE))

    def discard(self, move: m.Discard) -> Pick:
        say, tile = self._say, move.tile
        return Pick(
            label=say("Discard {tile}", tile=self._phrases.tile(tile)),
            names=typed_names(tile, say),
            note=prospects.of_tile(self._position, tile, say),
            emoji=emoji_of(tile),
            moves=(move,),
        )

    def load(self, move: m.Load) -> Pick:
        say, phrases = self._say, self._phrases
        loaded = turn.tried(self._position, move)[1][0]
        assert isinstance(loaded, Loaded)
        label = say(
            "{goods} from {depot}", goods=phrases.goods(loaded.goods), depot=phrases.depots(move.depots)
        )
        typed = (label, phrases.depots(move.depots), " ".join(map(str, move.depots)))
        return Pick(label=label, names=typed, emoji=GOODS, moves=(move,))

    def _from_depot(self, move: m.TakeTile | m.Buy, depot: int, tile: Tile, cost: str) -> Pick:
        say, name = self._say, self._phrases.tile(tile)
        if depot != BLACK_DEPOT:
            name = say("{tile} from {depot}", tile=name, depot=self._phrases.depot(depot))
        label, typed = self._priced(name, cost), typed_names(tile, say)
        # After a numbered tile's name, a depot's number would be read as the tile's.
        located = typed if tile.number else _with(typed, str(depot))
        return Pick(
            label=label,
            title=say("Buy {tile}", tile=label) if isinstance(move, m.Buy) else label,
            names=(name, *located),
            note=prospects.of_tile(self._position, tile, say),
            emoji=emoji_of(tile),
            moves=(move,),
        )

    def _cost(self, move: m.Action) -> str:
        if move.die is None:
            return ""
        return self._phrases.payment(Paid(move.die, workers.cost(self._position, move)))

    def _priced(self, name: str, cost: str) -> str:
        return self._say("{choice}: {gains}", choice=name, gains=cost) if cost else name


def _with(tile_names: Iterable[str], where: str) -> list[str]:
    """Each name alone, and with the depot or space that tells two such choices apart."""
    return [typed for name in tile_names for typed in (name, f"{name} {where}")]
