"""The markets, the messages that lie on them and the carriages that stand at them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import hypot

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, INK, PAPER, WHITE, Rgb
from render.canvas.spacing import Point, Rect, between
from render.canvas.sprites import plate
from render.canvas.text import lettering
from render.notredame.names import market_name
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext, borough_colours
from render.notredame.picture.layout import ISLAND, MAP, Layout
from render.notredame.picture.streets import PLAQUE, Streets, journey, network, plaque_at
from rules.notredame.components import MARKETS, Reward

#: The width of a market with no message.
_BARE = 72
_CLOSE = 24


def lay_markets(collage: Collage, context: PictureContext) -> None:
    position, layout = context.position, context.layout
    colours = borough_colours(position)
    width, height = PLAQUE
    plaques = [
        Rect(*layout.place_of(market), width if market in position.messages else _BARE, height, 20)
        for market in layout.markets
    ]
    _carriages(collage, context, plaques)
    for market in layout.markets:
        colour, reward = colours[market // len(MARKETS)], position.messages.get(market)
        _market(
            collage, market, plaques[market].centre, colour, reward, emptied=market in context.news.emptied
        )


@cached_part
def _market(
    collage: Collage, market: int, at: Point, colour: Rgb, reward: Reward | None, *, emptied: bool
) -> None:
    (width, height), (x, y) = PLAQUE, at
    name = lettering(market_name(market), 34, INK, width=52)
    if reward:
        collage.ground(plate(width, height, PAPER, 22, pieces.dark(colour), 3), at)
        collage.mark(name, (x - 51, y))
        collage.mark(pieces.message(reward, colour), (x + 28, y))
    else:
        collage.ground(plate(_BARE, height, FRESH if emptied else PAPER, 28, pieces.dark(colour), 3), at)
        collage.mark(name, at)


def _carriages(collage: Collage, context: PictureContext, plaques: Sequence[Rect]) -> None:
    position, origins = context.position, context.news.origins
    for seat, origin in origins.items():
        market = position.players[seat].carriage
        way = journey(context.layout, position.box.streets, origin, market, 22 + 2 * seat)
        for index, place in enumerate(way):
            # The dots grow towards where the carriage went.
            dot = 2 * round(6 + 3 * index / len(way))
            collage.ground(pieces.disc(dot, context.seats[seat].colour, WHITE, 1), place)
    for seat, (who, stand) in enumerate(zip(context.seats, _park(context, plaques), strict=True)):
        plaque = plaques[position.players[seat].carriage]
        reach = (plaque.width - plaque.height) / 2
        hitch = min(max(stand.x, plaque.x - reach), plaque.x + reach), plaque.y
        run = round(stand.x - hitch[0]), round(stand.y - hitch[1])
        collage.ground(pieces.shaft(run, who.colour), between(hitch, stand.centre, 0.5))
        size = round(stand.width), round(stand.height)
        collage.mark(pieces.carriage(who.letter, who.colour, size, fresh=seat in origins), stand.centre)


def _park(context: PictureContext, plaques: Sequence[Rect]) -> list[Rect]:
    """By seat, the best place still free. All shrink if one could not otherwise stand against its market."""
    for size in pieces.CARRIAGES:
        taken: list[Rect] = []
        close = True
        for player in context.position.players:
            plaque = plaques[player.carriage]
            places = _stands(context.layout, context.position.box.streets, player.carriage, plaque, size)
            taken.append(next((spot for spot in places if all(spot.gap(t) >= 0 for t in taken)), plaque))
            close = close and 0 <= taken[-1].gap(plaque) <= _CLOSE
        if close:
            break
    return taken


@lru_cache(maxsize=256)
def _stands(layout: Layout, streets: Streets, market: int, plaque: Rect, size: tuple[int, int]) -> list[Rect]:
    """Best first: against its own market, well away from any other, and hiding little of the streets."""
    courses, crossroads, _ = network(layout, streets)
    others = [plaque_at(layout, other) for other in layout.markets if other != market]
    others = [other for other in others if plaque.gap(other) < 160]
    fixed = [layout.title, layout.key, ISLAND, *(Rect.circle(place, 12) for place in crossroads)]
    fixed = [other for other in fixed if plaque.gap(other) < 160]
    paving = [(x, y) for course in courses for x, y in course if hypot(x - plaque.x, y - plaque.y) < 150]
    (width, height), ranked = size, []
    # The grid's lines run along the plaque's edges.
    beside, above = (plaque.width + width) / 2 + 1, (plaque.height + height) / 2 + 1
    for across, down in product(
        [*range(-3 * width, 3 * width + 1, width // 2), beside, -beside],
        [0, *(way * above * share for way in (1, -1) for share in (0.5, 0.8, 1, 1.4, 1.9))],
    ):
        spot = Rect(plaque.x + across, plaque.y + down, width, height, 6)
        own = spot.gap(plaque)
        if not 0 <= own < 80 or not MAP.holds(spot) or any(spot.gap(other) < 0 for other in fixed):
            continue
        if (room := min((spot.gap(other) for other in others), default=160)) >= 0:
            hidden = sum(abs(x - spot.x) < width / 2 and abs(y - spot.y) < height / 2 for x, y in paving)
            doubt = max(0, 26 + own - room)
            ranked.append((4 * own + 3 * doubt + 5 * hidden + hypot(across, down) / 3 + down / 20, spot))
    return [spot for _, spot in sorted(ranked)]
