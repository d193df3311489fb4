"""One player's estate, with their dice, silver, workers, storage and hold."""

from render.burgundy.picture import pieces, tiles
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.depots import lay_goods
from render.burgundy.picture.layout import HOLD, LAND, OWNER, PITCH, STORAGE, TILE, space_at
from render.burgundy.spaces import space_name
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import DANGER, FRESH, INK, PARCHMENT, SEPIA, WHITE, Rgb
from render.canvas.seats import pawn
from render.canvas.spacing import Point, Rect, edges
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, plate, put
from render.canvas.text import fit, lettering
from rules.burgundy.components import STORAGE_SPACES, Kind, Tile
from rules.burgundy.estates import Estate
from rules.burgundy.position import Player


def lay_estate(collage: Collage, context: PictureContext) -> None:
    player, say = context.player, context.say
    lay_owner(collage, context, OWNER, say("Estate {number}", number=player.estate))
    lay_spaces(collage, context.position.estate_of(player), player, context.news.seats[context.shown].spaces)
    _purse(collage, context)
    _storage(collage, context)
    _hold(collage, context)


def lay_owner(collage: Collage, context: PictureContext, spot: Rect, note: str) -> None:
    who = context.owner
    left, _, right, _ = edges(spot)
    _band(collage, spot, who.colour)
    collage.mark(pawn(who.letter, who.colour, 58), (left + 38, spot.y + 1))
    title = context.say("{name}’s estate", name=fit(who.name, 44, 380)[0])
    collage.mark(lettering(title, 44, WHITE, width=right - left - 270), (left + 70, spot.y), "left")
    collage.mark(lettering(note, 28, WHITE, width=170), (right - 18, spot.y), "right")


@cached_part
def _band(collage: Collage, spot: Rect, colour: Rgb) -> None:
    width, height = round(spot.width), round(spot.height)
    collage.ground(plate(width, height + 14, colour, 12).crop((0, 0, width, height)), spot.centre)


def lay_spaces(collage: Collage, estate: Estate, player: Player, fresh: set[int]) -> None:
    for space, tile in enumerate(player.spaces):
        at = space_at(space)
        if tile:
            lay_tile(collage, tile, PITCH - 2, at, fresh=space in fresh)
        else:
            lay_space(collage, estate, space, at, PITCH, named=space in player.open_spaces)


def lay_space(collage: Collage, estate: Estate, space: int, at: Point, pitch: int, *, named: bool) -> None:
    _lay_space(
        collage, estate.kinds[space], estate.numbers[space], space_name(space) if named else "", at, pitch
    )


@cached_part
def _lay_space(collage: Collage, kind: Kind, number: int, name: str, at: Point, pitch: int) -> None:
    collage.ground(_space(kind, number, pitch - 2, named=bool(name)), at)
    if name:
        collage.mark(lettering(name, round(pitch * 0.34)), (at[0], at[1] + pitch * 0.245))


@cached_part
def lay_tile(collage: Collage, tile: Tile, width: int, at: Point, *, fresh: bool) -> None:
    collage.mark(_fresh_tile(tile, width) if fresh else tiles.tile(tile, width), at)


@cached_sprite
def _fresh_tile(tile: Tile, width: int) -> Sprite:
    sprite = tiles.hexagon(width, (INK, 0), (FRESH, 3)).copy()
    put(sprite, tiles.tile(tile, width - 18), (sprite.width / 2, sprite.height / 2))
    put(sprite, pieces.spark(30), (width - 17, sprite.height * 0.3))
    return sprite


@cached_sprite
def _space(kind: Kind, number: int, width: int, *, named: bool) -> Sprite:
    """One that a tile can go on has a firm outline and a bright die, and leaves room for its name."""
    fill, ink, unit = tiles.tint(kind), tiles.dark(tiles.KIND_COLOURS[kind]), width / 120
    if named:
        sprite = tiles.hexagon(width, (INK, 0), (fill, 4)).copy()
        face = pieces.die(number, round(52 * unit))
    else:
        sprite, (pale, ink) = tiles.hexagon(width, (fill, 1)).copy(), tiles.faded(kind)
        face = pieces.die(number, round(52 * unit), pale, ink, fill)
    x, y = sprite.width / 2, sprite.height / 2 - 14 * unit * named
    put(sprite, tiles.sign(kind, round(46 * unit), ink), (x - 29 * unit, y))
    put(sprite, face, (x + 22 * unit, y))
    return sprite


def _purse(collage: Collage, context: PictureContext) -> None:
    player, news = context.player, context.news.seats[context.shown]
    left, top, right, _ = edges(LAND)
    if context.position.stage == "playing":
        collage.mark(
            pieces.dice(player.rolled, player.dice, 82, context.owner.colour), (left + 12, top + 56), "left"
        )
    workers = pieces.counter("workers", 50, player.workers, 124, fresh=news.workers)
    collage.mark(workers, (right - 10, top + 43), "right")
    silver = pieces.counter("silver", 50, player.silver, 124, fresh=news.silver)
    collage.mark(silver, (right - 10, top + 111), "right")


def _storage(collage: Collage, context: PictureContext) -> None:
    player, say = context.player, context.say
    left, top, right, _ = edges(STORAGE)
    words, ink = (say("Storage: one must go"), DANGER) if player.must_discard else (say("Storage"), SEPIA)
    collage.mark(lettering(words, 28, ink, width=right - left - 40), (left + 18, top + 23), "left")
    fresh = context.news.seats[context.shown].stored
    for index in range(max(STORAGE_SPACES, len(player.storage))):
        at = left + 68 + (TILE + 6) * index + 12 * (index == STORAGE_SPACES), top + 103
        if index < len(player.storage):
            tile = player.storage[index]
            lay_tile(collage, tile, TILE, at, fresh=player.storage[index:].count(tile) <= fresh.count(tile))
        else:
            collage.ground(tiles.hexagon(TILE - 8, (PARCHMENT, 0)), at)


def _hold(collage: Collage, context: PictureContext) -> None:
    player, say = context.player, context.say
    left, top, right, _ = edges(HOLD)
    collage.mark(lettering(say("Goods"), 28, SEPIA, width=150), (left + 2, top + 23), "left")
    sold = say("{count} sold", count=len(player.sold))
    collage.mark(lettering(sold, 28, SEPIA, width=170), (right - 16, top + 23), "right")
    lay_goods(
        collage,
        player.goods,
        Rect.bounded(left, top + 44, right - 10, top + 158),
        fresh=context.news.seats[context.shown].hold,
    )
