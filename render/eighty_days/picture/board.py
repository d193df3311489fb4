"""Draws the picture in layers, from the printed background up to the viewer's hand."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

from PIL import Image

from render.canvas import palette
from render.canvas.background import Background
from render.canvas.collage import Collage
from render.canvas.palette import GOLD, INK, NIGHT, PAPER, SEPIA, WHITE, mix
from render.canvas.panels import cartouche
from render.canvas.press import Press
from render.canvas.sea_map import SEA_INK, SHALLOWS, SHORE
from render.canvas.seats import seats
from render.canvas.sprites import put
from render.canvas.text import lettering
from render.eighty_days.picture import pieces
from render.eighty_days.picture.cards import LIVERIES
from render.eighty_days.picture.hand import draw_hand
from render.eighty_days.picture.layout import ATLANTIC, HEIGHT, HEIGHT_WITH_HAND, KEY, PACIFIC, TITLE
from render.eighty_days.picture.news import gather
from render.eighty_days.picture.players import draw_players
from render.eighty_days.picture.result import draw_result
from render.eighty_days.picture.route import arrange, draw_trails
from render.eighty_days.picture.row import FAINT, WELL, draw_row, draw_supplies
from render.eighty_days.picture.terrain import ROUTE, terrain
from render.eighty_days.picture.track import SLEEPER, fill_track, print_track
from render.text.language import Language
from rules.contract import Event
from rules.eighty_days.position import View

# Two first calls at once would each draw the background, and both take twice as long.
_PRINTING = Lock()


def draw_board(
    view: View, names: Sequence[str], waiting: Sequence[int], changes: Sequence[Event], say: Language
) -> bytes:
    """The board as a PNG, with `changes` marked. `names` are by seat. Any thread may call it."""
    with _PRINTING:
        background = _background()
    position, seated, news = view.position, seats(names, say), gather(changes)
    collage, height = Collage(), HEIGHT
    # A traveller who is home has handed in every card.
    if view.seat is not None and not position.players[view.seat].home:
        height = HEIGHT_WITH_HAND
        draw_hand(collage, view, view.seat, seated[view.seat], news, say)
    draw_trails(collage, position, seated, news)
    for sprite, at in arrange(position, seated, news, say):
        collage.ground(sprite, at)
    fill_track(collage, position, seated, news)
    if position.phase == "over":
        draw_result(collage, position, seated, say)
    else:
        draw_row(collage, position, seated, news, say)
        draw_supplies(collage, position, news, say)
    draw_players(collage, position, seated, waiting, news, say)
    return background.png(collage, say, height)


def _print_words(sheet: Image.Image, say: Language) -> None:
    _title(sheet, say)
    _key(sheet, say)
    print_track(sheet, say)


@cache
def _background() -> Background:
    inks = [
        INK,
        SEPIA,
        PAPER,
        WHITE,
        NIGHT,
        GOLD,
        palette.FRESH,
        palette.DANGER,
        palette.GOOD,
        *palette.SEATS,
    ]
    inks += [ROUTE, SHORE, SEA_INK, pieces.BAIZE, WELL, FAINT, SLEEPER, palette.PARCHMENT]
    inks += [pieces.RED, pieces.BLUE, pieces.COIN, pieces.BRASS, mix(SHORE, SHALLOWS[-1], 0.5)]
    inks += [livery.ground for livery in LIVERIES.values()]
    inks += [mix(colour, to, share) for colour in palette.SEATS for to, share in ((PAPER, 0.8), (INK, 0.25))]
    ground = terrain()
    return Background(ground, Press(ground, inks), _print_words)


def _title(sheet: Image.Image, say: Language) -> None:
    put(sheet, cartouche(TITLE, NIGHT), TITLE.centre)
    room = round(TITLE.width) - 44
    # One message, so that a translation can break the title where it likes.
    small, _, large = say("Around the World in\nEighty Days").rpartition("\n")
    put(sheet, lettering(small, 33, GOLD, width=room, face="italic"), (TITLE.x, TITLE.y - 30))
    put(sheet, lettering(large, 58, PAPER, width=room, face="serif"), (TITLE.x, TITLE.y + 16))
    for name, spot in ((say("Pacific Ocean"), PACIFIC), (say("Atlantic Ocean"), ATLANTIC)):
        put(sheet, lettering(name, 32, SEA_INK, width=round(spot.width), face="italic"), spot.centre)


def _key(sheet: Image.Image, say: Language) -> None:
    put(sheet, cartouche(KEY), KEY.centre)
    entries = (
        (pieces.blank_chip("red", 30), say("first there")),
        (pieces.blank_chip("blue", 30), say("last there")),
        (pieces.small_card(28, "travel"), say("travel card")),
        (pieces.small_card(28, "event"), say("event card")),
        (lettering("+1", 22), say("day for rivals")),
        (pieces.tag(size=28), say("new")),
    )
    pitch = round(KEY.width - 28) // 3
    for index, (sign, word) in enumerate(entries):
        x, y = KEY.x + pitch * (index // 2 - 1.5) + 14, KEY.y + (15 if index % 2 else -15)
        put(sheet, sign, (x, y))
        put(sheet, lettering(word, 21, SEPIA, width=pitch - 35), (x + 18, y), "left")
