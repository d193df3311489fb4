"""The markets, the messages that lie on them and the carriages that stand at them."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist, hypot

from render.canvas.palette import FRESH, INK, PAPER, WHITE, Rgb
from render.canvas.spacing import Point, Spot, between
from render.canvas.sprites import plate
from render.canvas.text import lettering
from render.notredame.names import market_name
from render.notredame.picture import pieces
from render.notredame.picture.collage import Collage
from render.notredame.picture.layout import ISLAND, MAP, Layout
from render.notredame.picture.streets import PLAQUE, network, plaque_at
from render.notredame.picture.table import Table, borough_colours
from rules.notredame.components import MARKETS

_BARE = 72


def lay_markets(collage: Collage, table: Table) -> None:
    position, layout = table.position, table.layout
    colours = borough_colours(position)
    width, height = PLAQUE
    plaques = []
    for market in layout.markets:
        colour, (x, y) = colours[market // len(MARKETS)], layout.place_of(market)
        name = lettering(market_name(market), 34, INK, width=52)
        if reward := position.messages.get(market):
            collage.ground(plate(width, height, PAPER, 22, pieces.dark(colour), 3), (x, y))
            collage.mark(name, (x - 44, y))
            collage.mark(pieces.message(reward, colour), (x + 27, y))
        else:
            fill = FRESH if market in table.news.emptied else PAPER
            collage.ground(plate(_BARE, height, fill, 28, pieces.dark(colour), 3), (x, y))
            collage.mark(name, (x, y))
        plaques.append(Spot(x, y, width if reward else _BARE, height, 20))
    stands = _park(table, plaques)
    for seat, (who, stand) in enumerate(zip(table.seats, stands, strict=True)):
        origin = table.news.origins.get(seat)
        if origin is not None:
            _trail(collage, plaques[origin].centre, stand.centre, who.colour, [*plaques, *stands])
        collage.mark(pieces.carriage(who.letter, who.colour, fresh=origin is not None), stand.centre)


def _park(table: Table, plaques: Sequence[Spot]) -> list[Spot]:
    """By seat, the best place still free beside the carriage's market."""
    crossroads = network(table.layout, table.position.box.streets).crossroads
    taken: list[Spot] = []
    for player in table.position.players:
        places = _stands(table.layout, plaques[player.carriage], player.carriage, crossroads)
        taken.append(next((spot for spot in places if all(spot.gap(t) >= 0 for t in taken)), places[0]))
    return taken


@lru_cache(maxsize=256)
def _stands(layout: Layout, plaque: Spot, market: int, crossroads: tuple[Point, ...]) -> list[Spot]:
    """Best first: against its own market, above it if possible, and well away from any other."""
    others = [plaque_at(layout, other) for other in layout.markets if other != market]
    others = [other for other in others if plaque.gap(other) < 220]
    fixed = [layout.title, layout.key, ISLAND._replace(corner=120), *(Spot.circle(c, 12) for c in crossroads)]
    ranked = []
    for across in range(-168, 169, 6):
        for down in range(-130, 131, 13):
            spot = Spot(plaque.x + across, plaque.y + down, *pieces.CARRIAGE, 6)
            own = spot.gap(plaque)
            if own >= 0 and MAP.holds(spot) and all(spot.gap(other) >= 0 for other in fixed):
                room = min(spot.gap(other) for other in others)
                if room >= 0:
                    cost = 4 * own + 3 * max(0, 26 + own - room) + hypot(across, down) / 3 + down / 20
                    ranked.append((cost, spot))
    return [spot for _, spot in sorted(ranked)]


def _trail(collage: Collage, start: Point, end: Point, colour: Rgb, avoid: Sequence[Spot]) -> None:
    """Dots that grow towards where the carriage went."""
    dots = round(dist(start, end) / 20)
    for dot in range(1, dots):
        size = 2 * round(5 + 3 * dot / dots)
        spot = Spot.circle(between(start, end, dot / dots), size / 2)
        if all(spot.gap(other) > 0 for other in (*avoid, ISLAND._replace(corner=120))):
            collage.ground(pieces.disc(size, colour, WHITE, 2), spot.centre)
