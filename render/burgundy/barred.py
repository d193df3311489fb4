"""What cannot be chosen now, with the rule against it, for a player who types it."""

from collections.abc import Iterator, Sequence

from render.burgundy import names
from render.burgundy.effects import KNOWLEDGE_NUMBERS
from render.burgundy.picks import typed_names
from render.burgundy.refusals import REFUSALS
from render.menu import Barred, Pick
from render.refusals import explain
from render.scene import Scene
from render.text.typed import in_every_language
from rules.burgundy import moves as m
from rules.burgundy.components import BLACK_DEPOT, CASTLE, FACES, Tile
from rules.burgundy.objections import objection
from rules.burgundy.position import View
from rules.contract import Move

#: A tile that is not in the box, and so in no depot or storage.
_ABSENT = CASTLE._replace(number=-1)


def command(scene: Scene[View], key: str) -> Barred:
    """For a command that has no choice at all. The reason is that against its likeliest move."""
    position, seat = scene.view.position, scene.seat or 0
    likeliest = next((move for _, move in _attempts(scene, key)), m.EndTurn())
    reason: str = objection(position, seat, likeliest)
    if seat in position.waiting and position.stage == "playing":
        if position.chain and not position.player.must_discard:
            reason = "effect_first"
        elif not (position.player.dice or position.player.must_discard or key == "buy"):
            reason = "no_such_die"
        elif key == "other" and reason == "dice_left":
            reason = "not_on_offer"
    return Barred(key=key, label="", reason=explain(scene, reason, REFUSALS), place="action")


def choices(scene: Scene[View], key: str, picks: Sequence[Pick]) -> list[Barred]:
    """Every other tile and colour is known by name, so that it is never taken for a typo."""
    taken, barred = {name for pick in picks for name in pick.names}, []
    for typed, move in _attempts(scene, key):
        if typed[0] not in taken:
            free = tuple(name for name in typed if name not in taken)
            reason = explain(scene, objection(scene.view.position, scene.seat or 0, move), REFUSALS)
            barred.append(Barred(label=free[0], names=free, reason=reason))
            taken.update(free)
    return barred


def _attempts(scene: Scene[View], key: str) -> Iterator[tuple[tuple[str, ...], Move]]:
    """The names that the command could be given, each with its move: what is on the table first."""
    position, say = scene.view.position, scene.say
    player = position.players[scene.seat or 0]
    die = None if position.chain else next(iter(player.dice), 0)
    if key == "sell":
        for colour in (*player.goods, *FACES):
            yield (*in_every_language(names.COLOURS[colour], say), str(colour)), m.SellGoods(die, colour)
    elif key == "workers":
        yield ("",), m.TakeWorkers(die)
    elif key == "place":
        for tile in player.storage:
            yield typed_names(tile, say), m.PlaceTile(die, tile, _likeliest_space(scene, tile))
        yield from ((typed, m.PlaceTile(die, _ABSENT, 0)) for typed in _all_types(scene))
    elif key in ("take", "buy"):
        for depot in (BLACK_DEPOT, *FACES) if key == "buy" else FACES:
            for there in filter(None, position.depots[depot]):
                move = m.Buy(depot, there) if key == "buy" else m.TakeTile(die, depot, there)
                yield typed_names(there, say), move
        absent = m.Buy(BLACK_DEPOT, _ABSENT) if key == "buy" else m.TakeTile(die, FACES[0], _ABSENT)
        yield from ((typed, absent) for typed in _all_types(scene))


def _all_types(scene: Scene[View]) -> list[tuple[str, ...]]:
    """With every knowledge tile, or "Knowledge 1" would be taken for the start of "Knowledge 12"."""
    numbered = (typed_names(Tile("knowledge", number=number), scene.say) for number in KNOWLEDGE_NUMBERS)
    return [*(in_every_language(name, scene.say) for name in names.TYPES.values()), *numbered]


def _likeliest_space(scene: Scene[View], tile: Tile) -> int:
    """The one that breaks the fewest rules."""
    position = scene.view.position
    player = position.players[scene.seat or 0]
    estate = position.estate_of(player)

    def merit(space: int) -> tuple[bool, bool, bool]:
        repeated = tile.kind == "building" and tile in (player.spaces[s] for s in estate.area_of[space])
        return space in player.open_spaces, player.spaces[space] is None, not repeated

    return max(estate.spaces_for[tile.kind], key=merit)
