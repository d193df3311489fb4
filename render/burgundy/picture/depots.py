"""The six numbered depots and the black one, with their tiles and goods."""

from render.burgundy.picture import pieces, tiles
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.layout import TILE, depot_spot
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, INK, PAPER, PARCHMENT, SEPIA, WHITE, mix
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.spacing import Point, Rect, edges
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, plate, put
from render.canvas.text import lettering
from rules.burgundy.components import BLACK_DEPOT, FACES, PRICE, Kind

#: The width of the end that carries the die.
POST = 88
TIMBER = SEPIA
BLACK = INK
BLACK_SPACE = mix(INK, PAPER, 0.18)
_PITCH = TILE + 2


def lay_depots(collage: Collage, context: PictureContext) -> None:
    position = context.position
    players = len(position.players)
    for depot in FACES:
        spot = depot_spot(depot)
        left, _, right, _ = edges(spot)
        collage.mark(pieces.die(depot, 74), (left + POST / 2, spot.y))
        first = left + POST + 3
        places = [(first + _PITCH * (index + 0.5), spot.y) for index in range(players)]
        _tiles(collage, context, depot, places)
        quay = Rect.bounded(first + _PITCH * players + 1, spot.y - 61, right - 3, spot.y + 61)
        lay_goods(collage, position.depot_goods[depot], quay, fresh=depot in context.news.heaps)
    _black_depot(collage, context)


@cached_part
def lay_goods(collage: Collage, goods: tuple[int, ...], spot: Rect, *, fresh: bool = False) -> None:
    width, height = round(spot.width), round(spot.height)
    collage.ground(
        plate(width, height, FRESH, 8, INK) if fresh and goods else plate(width, height, PARCHMENT, 8),
        spot.centre,
    )
    if goods:
        collage.mark(pieces.heap(goods, width - 2, height), spot.centre)
    elif fresh:
        collage.mark(pieces.spark(44), spot.centre)


def _black_depot(collage: Collage, context: PictureContext) -> None:
    spot, across = depot_spot(BLACK_DEPOT), len(context.position.players)
    left, _, right, _ = edges(spot)
    first = left + POST + 3
    collage.mark(pieces.silver(62), (left + POST / 2 + 2, spot.y + 32))
    collage.mark(lettering(str(PRICE), 62, WHITE), (left + POST / 2 + 2, spot.y - 36))
    places = [(first + _PITCH * (index + 0.5), spot.y + y) for y in (-61, 61) for index in range(across)]
    _tiles(collage, context, BLACK_DEPOT, places)
    start = first + _PITCH * across
    name = paragraph(context.say("Black depot"), 34, (right - start - 20, 130), PAPER, "centre")
    collage.mark(name, ((start + right) / 2, spot.y))


def _tiles(collage: Collage, context: PictureContext, depot: int, places: list[Point]) -> None:
    """A space that has just been emptied shows who took its tile."""
    position, taken = context.position, context.news.taken[depot].copy()
    kinds: tuple[Kind | None, ...] = (None,) * len(places)
    if depot != BLACK_DEPOT:
        kinds = position.box.depot_spaces(depot, len(position.players), position.phase)
    for tile, kind, at in zip(position.depots[depot], kinds, places, strict=True):
        if tile:
            collage.mark(tiles.tile(tile, TILE), at)
        elif taking := next((each for each in taken if kind in (None, each[0].kind)), None):
            taken.remove(taking)
            who = context.seats[taking[1]]
            collage.ground(
                tiles.hexagon(TILE - 8, (FRESH, 0), (BLACK_SPACE if kind is None else PAPER, 6)), at
            )
            collage.mark(pawn(who.letter, who.colour, 66), at)
        else:
            collage.ground(_space(kind), at)


@cached_sprite
def _space(kind: Kind | None) -> Sprite:
    if kind is None:
        return tiles.hexagon(TILE - 8, (BLACK_SPACE, 0))
    sprite = tiles.hexagon(TILE - 8, (PARCHMENT, 0)).copy()
    put(sprite, tiles.sign(kind, 44, pieces.FAINT), (sprite.width / 2, sprite.height / 2))
    return sprite
