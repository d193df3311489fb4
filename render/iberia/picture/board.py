"""Laying the picture down, from the printed background up to the tags."""

from collections.abc import Sequence
from functools import cache
from math import dist
from threading import Lock

from PIL import Image

from render.canvas import palette
from render.canvas.background import Background
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import INK, NIGHT, PAPER, PARCHMENT, SEPIA, WHITE, mix
from render.canvas.panels import CARD_EDGE, cartouche
from render.canvas.press import Press
from render.canvas.sea_map import SHALLOWS, SHORE
from render.canvas.seats import Seat, seats
from render.canvas.spacing import Point, Rect, between
from render.canvas.sprites import icon, put, row
from render.canvas.text import lettering, text_width
from render.iberia.picture import patients, pieces, routes
from render.iberia.picture.arrangement import Arrangement, in_danger
from render.iberia.picture.challenges import draw_challenges
from render.iberia.picture.labels import NAVY
from render.iberia.picture.layout import FRANCE, HEIGHT, KEY, TITLE, place_of
from render.iberia.picture.news import News, gather
from render.iberia.picture.team import draw_team
from render.iberia.picture.terrain import ABROAD, terrain, wash_region
from render.iberia.picture.tracks import fill_tracks, print_tracks
from render.text.language import Language
from rules.contract import Event
from rules.iberia.components import COLOURS, Colour
from rules.iberia.position import Position

PURIFIED = (170, 226, 230)
HATCHING = 0.62

# Stops two threads from both drawing the cached background on first use.
_PRINTING = Lock()


def draw_board(
    position: Position, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> bytes:
    """The board as a PNG, with `changes` marked. `names` are by seat. Any thread may call it."""
    return draw_board_with_routes(position, names, waiting, changes, (), say)


def draw_board_with_routes(
    position: Position,
    names: Sequence[str],
    waiting: Sequence[int],
    changes: Sequence[Event],
    tried: Sequence[Sequence[Event]],
    say: Language,
) -> bytes:
    """With the way that the pawns go in each tried turn."""
    with _PRINTING:
        background = _background()
    collage, team, news = Collage(), seats(names, say), gather(changes)
    arrangement = Arrangement(position, team, news, say)
    _wash_regions(collage, position, team)
    for city in in_danger(position):
        collage.ground(pieces.alarm(), place_of(city))
    for a, b in position.railways:
        run, middle = _span(place_of(a), place_of(b))
        collage.ground(pieces.railway(run, fresh=(a, b) in news.railways), middle)
    # Beside a tried route, the trails of past moves would be taken for part of it.
    if not routes.draw(collage, arrangement, team, tried):
        _trails(collage, arrangement, team, news)
    _patients(collage, arrangement, news)
    for stem in arrangement.stems():
        run, middle = _span(stem.start, stem.end)
        collage.ground(pieces.stem(run, stem.colour), middle)
    for thing in (*arrangement.labels.placed.values(), *arrangement.pieces):
        collage.ground(thing.sprite, thing.spot.centre)
    fill_tracks(collage, position, news, say)
    strip = draw_challenges(collage, position, say)
    draw_team(collage, position, team, waiting, news, strip, say)
    return background.png(collage, say, HEIGHT + strip)


@cache
def _background() -> Background:
    inks = [INK, SEPIA, PAPER, WHITE, NIGHT, NAVY, CARD_EDGE, PURIFIED, mix(PURIFIED, WHITE, 0.5)]
    inks += [palette.GOLD, palette.FRESH, palette.DANGER, palette.GOOD, *palette.SEATS]
    inks += [
        *pieces.DISEASES.values(),
        *map(pieces.edge_of, COLOURS),
        pieces.WATER,
        pieces.DEEP_WATER,
        pieces.EMBER,
    ]
    inks += [mix(colour, PAPER, share) for colour in palette.SEATS for share in (HATCHING, 0.8)]
    inks += [mix(ground, pieces.ALARM, share) for ground in (PARCHMENT, SHALLOWS[2]) for share in pieces.GLOW]
    ground = terrain()
    return Background(ground, Press(ground, inks), _print_words)


def _print_words(sheet: Image.Image, say: Language) -> None:
    print_tracks(sheet, say)
    put(sheet, cartouche(TITLE, NIGHT), TITLE.centre)
    title = lettering(say("Iberia").upper(), 70, PAPER, width=round(TITLE.width) - 40, face="serif")
    put(sheet, title, (TITLE.x, TITLE.y - 2))
    put(sheet, cartouche(KEY), KEY.centre)
    entries = (
        (icon("anchor", 24, NAVY), say("port")),
        (pieces.burst(26, palette.DANGER), say("outbreak")),
        (pieces.tag(), say("new")),
    )
    # The words share the room by their lengths, since one may be several times as long as another.
    share = (KEY.width - 144) / sum(text_width(word, 21) for _, word in entries)
    words = [lettering(word, 21, SEPIA, width=round(share * text_width(word, 21))) for _, word in entries]
    key = row([row([sign, word], 5) for (sign, _), word in zip(entries, words, strict=True)], 12)
    put(sheet, key, KEY.centre)
    france = lettering(say("France"), 36, mix(ABROAD, SHORE, 0.7), width=round(FRANCE.width), face="italic")
    put(sheet, france, FRANCE.centre)


def _span(start: Point, end: Point) -> tuple[Point, Point]:
    """The vector from start to end, and its middle."""
    return (end[0] - start[0], end[1] - start[1]), between(start, end, 0.5)


def _wash_regions(collage: Collage, position: Position, team: Sequence[Seat]) -> None:
    for region in position.tokens:
        wash_region(collage, region, PURIFIED)
    for player, seat in zip(position.players, team, strict=True):
        if player.role == "nurse" and position.nurse_region is not None:
            wash_region(collage, position.nurse_region, mix(seat.colour, PAPER, HATCHING), hatched=True)


def _trails(collage: Collage, arrangement: Arrangement, team: Sequence[Seat], news: News) -> None:
    """Dots that grow towards where the pawn went, on an arc so that they show beside the route."""
    for seat, origin, city in dict.fromkeys(news.steps):
        start, end = place_of(origin), place_of(city)
        (across, down), (x, y) = _span(start, end)
        length = dist(start, end)
        dots = round(length / 17)
        for dot in range(1, dots):
            share, bow = dot / dots, (34 + 9 * seat + length / 12) / length
            bend = x + down * bow, y - across * bow
            at = between(between(start, bend, share), between(bend, end, share), share)
            radius = round(3 + 3 * share)
            if arrangement.is_free(Rect.circle(at, radius + 1)):
                collage.ground(pieces.footstep(team[seat].colour, radius), at)


def _patients(collage: Collage, arrangement: Arrangement, news: News) -> None:
    """Small cubes along the way that each went, then the shafts of the arrows."""
    for colour, origin, city in dict.fromkeys(news.patients):
        points = patients.arc(place_of(origin), place_of(city), -44, step=21)
        for index, at in enumerate(points):
            size = 12 + 2 * round(4 * index / len(points))
            if arrangement.is_free(Rect.circle(at, size / 2)):
                collage.ground(pieces.card_sign(colour, size), at)
    for arrow in arrangement.arrows:
        for run in arrow.runs:
            _shaft(collage, tuple(run), arrow.colour, tied=arrow.tied)


@cached_part
def _shaft(collage: Collage, run: tuple[Point, ...], colour: Colour, *, tied: bool) -> None:
    collage.ground(*patients.shaft(run, colour, tied=tied))
