"""A player's own ground: their name and goods, a row of seven houses for the sectors, and the harbour."""

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, INK, NIGHT, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import CARD_EDGE
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, icon, plate, put, row
from render.canvas.text import lettering
from render.notredame import names
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext, borough_colours
from render.notredame.picture.harbour import QUAY, lay_harbour
from render.notredame.picture.layout import Zoom
from rules.notredame.components import SECTORS, Sector

HEADER = 64
HOUSE = 160
ROOF = 52
#: A narrower panel has its goods on a line of their own, and houses known only by their signs.
WIDE = 600
#: A wider panel than this has everything in it larger.
USUAL = 764


def lay_borough(collage: Collage, context: PictureContext, seat: int, spot: Rect, *, own: bool) -> None:
    """The viewer's own is dark and framed in gold, to be found at once among the pale ones."""
    who, px = context.seats[seat], Zoom(max(1, spot.width / USUAL))
    left, top, right, bottom = edges(spot)
    width, wide = right - left, spot.width > WIDE
    waited_on = seat in context.waiting
    band = who.colour if waited_on else mix(who.colour, PAPER, 0.6)
    _panel(collage, spot, px(HEADER), band, pieces.dark(who.colour), own=own)
    y = top + px(HEADER) // 2 + 1
    end = _goods(collage, context, seat, right - 9, y if wide else y + 56, px)
    end = end - 4 if wide else right - 8
    signs = [icon("hourglass", px(36), WHITE)] * waited_on
    signs += [pieces.badge("bell", px(44), pieces.COIN, INK)] * (seat == context.position.start)
    for each in signs:
        collage.mark(each, (end, y), "right")
        end -= each.width + 4
    collage.mark(pawn(who.letter, who.colour, px(58)), (left + px(32), y + 1))
    room = end - left - px(62)
    name = (
        _you(context.say("You"), room, px)
        if own
        else lettering(who.name, px(38), WHITE if waited_on else INK, width=room)
    )
    collage.mark(name, (left + px(60), y), "left")
    lay_harbour(collage, context, seat, Rect(spot.x, bottom - 3 - px(28), width - 6, px(QUAY)))
    pitch = (width - 12) // len(SECTORS)
    for index, sector in enumerate(SECTORS):
        plot = Rect(spot.x + pitch * (index - 3), bottom - px(80) - px(HOUSE) / 2, pitch - 3, px(HOUSE))
        _sector(collage, context, seat, sector, plot, named=wide)


@cached_part
def _panel(collage: Collage, spot: Rect, header: int, band: Rgb, edge: Rgb, *, own: bool) -> None:
    width, height = round(spot.width), round(spot.height)
    if own:
        collage.ground(plate(width + 24, height + 24, FRESH, 22, NIGHT, 3), spot.centre)
    sprite = plate(width, height, NIGHT if own else PAPER, 12, edge, 3).copy()
    sprite.paste(plate(width, 2 * header, band, 12, edge, 3).crop((0, 0, width, header)))
    collage.ground(sprite, spot.centre)


@cached_sprite
def _you(word: str, room: int, px: Zoom) -> Sprite:
    text = lettering(word, px(38), FRESH, width=room - 24)
    sprite = plate(text.width + 24, px(48), NIGHT, 10).copy()
    put(sprite, text, (sprite.width / 2, px(24)))
    return sprite


def _goods(collage: Collage, context: PictureContext, seat: int, right: int, y: int, px: Zoom) -> int:
    """Coins, cubes in hand and messages, from the right. Returns where they begin."""
    player, news, colour = context.position.players[seat], context.news, context.seats[seat].colour
    held = zip(names.BOROUGHS, borough_colours(context.position), player.colours, strict=False)
    goods = (
        (_messages(tuple(held), px), news.messages),
        (_cubes(player.cubes, colour, px), news.cubes),
        (_coins(player.coins, px), news.coins),
    )
    for sprite, changed in goods:
        fill, edge = (FRESH, INK) if seat in changed else (PAPER, CARD_EDGE)
        collage.ground(plate(sprite.width + 10, px(48), fill, 9, edge, 2), (right, y), "right")
        collage.mark(sprite, (right - 5, y), "right")
        right -= sprite.width + 14
    return right


@cached_sprite
def _messages(held: tuple[tuple[str, Rgb, int], ...], px: Zoom) -> Sprite:
    return row([pieces.message_back(*each, px(38)) for each in held], 2)


@cached_sprite
def _cubes(count: int, colour: Rgb, px: Zoom) -> Sprite:
    return row([pieces.cube(colour, px(32)), lettering(str(count), px(38))], 3)


@cached_sprite
def _coins(count: int, px: Zoom) -> Sprite:
    return row([pieces.coin(px(32)), lettering(str(count), px(38))], 3)


def _sector(
    collage: Collage, context: PictureContext, seat: int, sector: Sector, plot: Rect, *, named: bool
) -> None:
    player, colour = context.position.players[seat], context.seats[seat].colour
    px, (_, top, _, bottom) = Zoom(plot.height / HOUSE), edges(plot)
    fresh = (seat, sector) in context.news.pieces
    name = context.say(names.ACTIONS[sector]) if named else ""
    _building(collage, plot, sector, name, used=player.pieces(sector) > 0, fresh=fresh)
    cubes, has_friend = player.sectors[sector], player.friend == sector
    standing = [pieces.cube(colour, px(56), cubes)] * (cubes > 0)
    if has_friend and cubes and not named:
        collage.mark(pieces.friend(colour, 46), (plot.x, top + ROOF + 23))
    elif has_friend:
        standing.append(pieces.friend(colour, px(56)))
    if standing:
        collage.mark(row(standing, 1), (plot.x, bottom - px(32)))
    if fresh:
        collage.mark(pieces.tag(context.news.pieces[seat, sector], px(28)), (plot.x, bottom + px(10)))


@cached_part
def _building(collage: Collage, plot: Rect, sector: Sector, name: str, *, used: bool, fresh: bool) -> None:
    px, top, width = Zoom(plot.height / HOUSE), edges(plot)[1], round(plot.width)
    roof = pieces.ROOFS[sector] if used else faded(pieces.ROOFS[sector])
    collage.ground(_house(width, roof, FRESH if fresh else WHITE if used else PAPER, px), plot.centre)
    collage.mark(pieces.sign(sector, px(42), WHITE), (plot.x, top + px(29)))
    if name:
        words = paragraph(name, px(21), (width - 8, px(48)), INK if used else SEPIA, "centre")
        collage.mark(words, (plot.x, top + px(76)))


def faded(roof: Rgb) -> Rgb:
    """An empty sector is faded, so that the occupied ones stand out."""
    return mix(roof, PAPER, 0.5)


@cached_sprite
def _house(width: int, roof: Rgb, wall: Rgb, px: Zoom) -> Sprite:
    height, eaves = px(HOUSE), px(ROOF)
    sketch = Sketch(width, height)
    sketch.box((1, eaves - 8, width - 1, height), INK if wall == FRESH else roof, 5)
    sketch.box((3, eaves - 8, width - 3, height - 2), wall, 3)
    hip = width * 0.17
    sketch.polygon([(2, eaves - 2), (hip, 7), (width - hip, 7), (width - 2, eaves - 2)], roof, 2)
    sketch.box((width - hip - 14, 0, width - hip - 5, 8), roof)
    return sketch.finish()
