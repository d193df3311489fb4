"""What stands along the route: names and fares, then the chips, the travellers and the detective."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from render.canvas.collage import Collage
from render.canvas.palette import FRESH, GOLD, INK, NIGHT, PAPER, SEPIA, Rgb
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Point, Rect
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, icon, plate, put, row
from render.canvas.text import largest_size, lettering
from render.eighty_days import names
from render.eighty_days.picture import pieces
from render.eighty_days.picture.cards import ticket
from render.eighty_days.picture.layout import LANES, SIGN_HEIGHT, SIGN_WIDTH, STATIONS, Station
from render.eighty_days.picture.news import News
from render.eighty_days.picture.pieces import column, mounted, shrunk
from render.eighty_days.picture.terrain import draw_trail
from render.text.language import Language
from rules.eighty_days.components import ABROAD, ELEPHANT_DAYS, HOME, OVERLAND_DAYS, STOPS, Fare
from rules.eighty_days.position import Position

#: The height of the figures in a city, by how many they are. More stand in two ranks.
FIGURE_HEIGHTS = {1: 104, 2: 104, 3: 86, 4: 64}
CROWDED_HEIGHT = 64


class Placed(NamedTuple):
    sprite: Sprite
    at: Point


def arrange(position: Position, seats: Sequence[Seat], news: News, say: Language) -> list[Placed]:
    """Each thing has room of its own, so none touches another."""
    placed = [*_fares(position.box.legs, say), *_chips(position, seats, news)]
    for stop, city in enumerate(STOPS[:HOME]):
        station = STATIONS[city]
        here = [seat for seat, player in enumerate(position.players) if player.stop % HOME == stop]
        lit = position.phase != "over" and position.current in here
        placed.append(Placed(pieces.city(), station.at))
        placed.append(Placed(_sign(say(names.CITIES[city]), lit=lit), station.sign))
        placed += _figures(station, here, position, seats, news, watched=position.detective == stop)
    return placed


@cached_sprite
def _sign(name: str, *, lit: bool) -> Sprite:
    """That of the current player's city is dark."""
    room = SIGN_WIDTH - 12
    words = lettering(name, largest_size(name, range(30, 43), room), PAPER if lit else INK, width=room)
    width = max(words.width + 12, 132) // 2 * 2
    return mounted(plate(width, SIGN_HEIGHT, NIGHT if lit else PAPER, 8, GOLD if lit else INK), words)


@cached_sprite
def _fares(legs: tuple[tuple[Fare, ...], ...], say: Language) -> list[Placed]:
    """A leg with as many routes as lanes has one on each; otherwise each lane lists them all."""
    placed = []
    for city, routes in zip(STOPS, legs, strict=False):
        lanes = LANES[city]
        for index, lane in enumerate(lanes):
            shown = [routes[index]] if len(routes) == len(lanes) else routes
            rows = [row([ticket(kind) for kind in fare], -2) for fare in shown if fare]
            sprite = column(rows, 2) if rows else _overland(lane.fare, say)
            placed.append(Placed(shrunk(sprite, lane.fare.width, lane.fare.height), lane.fare.centre))
    return placed


def draw_trails(collage: Collage, position: Position, seats: Sequence[Seat], news: News) -> None:
    """Where a leg forks, only the route that was paid for, if the cards tell which."""
    for (leg, fare), seat in news.legs.items():
        lanes, routes = LANES[STOPS[leg]], position.box.legs[leg]
        forked = len(routes) == len(lanes) and fare in routes
        for lane in [lanes[routes.index(fare)]] if forked else lanes:
            draw_trail(collage, lane, seats[seat].colour)


def _overland(spot: Rect, say: Language) -> Sprite:
    width = round(spot.width)
    on_foot = lettering(say.plural("{count} day", "{count} days", OVERLAND_DAYS), 34, width=width - 16)
    riding = row([icon("elephant", 40, SEPIA), lettering(f"{ELEPHANT_DAYS}+", 34), pieces.die(5, 28)], 4)
    return mounted(plate(width, round(spot.height), PAPER, 9, INK, 1), column([on_foot, riding], -8))


def _chips(position: Position, seats: Sequence[Seat], news: News) -> Iterator[Placed]:
    for colour, side in zip(pieces.CHIP_COLOURS, (-1, 1), strict=True):
        left = position.chips(colour)
        for stop in ABROAD:
            at = STATIONS[STOPS[stop]].socket(side)
            if stop in left:
                yield Placed(pieces.chip(colour, left[stop]), at)
            elif (stop, colour) in news.chips:
                yield Placed(pieces.socket(colour, seats[news.chips[stop, colour]]), at)


def _figures(
    station: Station, here: list[int], position: Position, seats: Sequence[Seat], news: News, *, watched: bool
) -> Iterator[Placed]:
    count = len(here) + watched
    height = FIGURE_HEIGHTS.get(count, CROWDED_HEIGHT)
    figures = [
        _traveller(who.letter, who.colour, height, home=position.players[seat].home, fresh=seat in news.moved)
        for seat, who in ((seat, seats[seat]) for seat in here)
    ]
    figures += [pieces.detective(height, fresh=news.detective)] * watched
    front = count if count in FIGURE_HEIGHTS else (count + 1) // 2
    x, y = station.sign
    for rank, abreast in enumerate((figures[:front], figures[front:])):
        out = SIGN_HEIGHT / 2 + 1 + height * (rank + 0.5)
        for index, figure in enumerate(abreast):
            across = (index - (len(abreast) - 1) / 2) * (figure.width + 1)
            yield Placed(figure, (x + across, y + out * station.outward))


@cached_sprite
def _traveller(letter: str, colour: Rgb, height: int, *, home: bool, fresh: bool) -> Sprite:
    sprite, size = pawn(letter, colour, height).copy(), height * 2 // 5
    if home:
        put(sprite, pieces.tick(size), (sprite.width / 2, height - size / 2))
    elif fresh:
        put(sprite, icon("sparkle", size * 3 // 4, FRESH), (sprite.width / 2, height * 0.76))
    return sprite
