"""The tracks, research markers and supplies, in a plate at the map's corner."""

from PIL import Image

from render.canvas.collage import Collage
from render.canvas.palette import DANGER, FRESH, GOLD, GOOD, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import CARD_EDGE, cartouche
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, icon, plate, put, row
from render.canvas.text import lettering
from render.iberia.picture import pieces
from render.iberia.picture.layout import TRACKS
from render.iberia.picture.news import News
from render.text.language import Language
from rules.iberia.components import COLOURS, Colour
from rules.iberia.position import Position

LEFT = round(TRACKS.x - TRACKS.width / 2) + 20
ROOM = round(TRACKS.width) - 40
TOP = round(TRACKS.y - TRACKS.height / 2)
OUTBREAKS, RATE, DISEASES, SUPPLIES = TOP + 28, TOP + 106, TOP + 184, TOP + 320
#: A supply this small is printed as a warning.
FEW_CUBES = 5
FEW_CARDS = 6


def print_tracks(sheet: Image.Image, say: Language) -> None:
    """The parts that never change."""
    put(sheet, cartouche(TRACKS), TRACKS.centre)
    headings = (
        (say("Outbreaks"), OUTBREAKS, ROOM),
        (say("Infection rate"), RATE, ROOM // 2 - 10),
        (say("Research and cubes left"), DISEASES, ROOM),
    )
    for heading, y, room in headings:
        put(sheet, lettering(heading, 22, SEPIA, width=room), (LEFT, y), "left")
    sheet.paste(CARD_EDGE, (LEFT, SUPPLIES - 25, LEFT + ROOM, SUPPLIES - 24))
    captions = (say("cards left"), say("epidemics"), say("railways"), say("tokens"))
    signs = (
        icon("cards", 36, INK),
        icon("skull", 36, INK),
        icon("locomotive", 38, INK),
        pieces.drop(None, 38),
    )
    for index, (caption, sign) in enumerate(zip(captions, signs, strict=True)):
        x, y = _supply_place(index)
        put(sheet, sign, (x + 19, y + 9))
        put(sheet, lettering(caption, 18, SEPIA, width=ROOM // 2 - 48), (x + 44, y + 25), "left")


def _supply_place(index: int) -> tuple[int, int]:
    return LEFT + index % 2 * (ROOM // 2 + 4), SUPPLIES - 2 + index // 2 * 53


def fill_tracks(collage: Collage, position: Position, news: News, say: Language) -> None:
    box = position.box
    collage.ground(_outbreak_track(position.outbreaks, box.outbreaks), (LEFT, OUTBREAKS + 37), "left")
    collage.ground(_rate_track(position.rate_space, box.rates), (LEFT, RATE + 37), "left")
    if position.good_season:
        collage.ground(_good_season(say("Good Season")), (LEFT + ROOM, RATE - 1), "right")
    for index, colour in enumerate(COLOURS):
        x = LEFT + ROOM * (index + 0.5) / len(COLOURS)
        collage.ground(_research(colour, done=colour in position.researched), (x, DISEASES + 43))
        if colour in news.researched:
            collage.ground(pieces.tag(), (x - 26, DISEASES + 30))
        collage.ground(_cubes_left(colour, position.cube_supply[colour]), (x, DISEASES + 88))
    epidemics = box.epidemics[position.options.difficulty]
    figures = (
        (str(position.cards_left), position.cards_left <= FEW_CARDS),
        (f"{position.epidemics_drawn}/{epidemics}", False),
        (str(position.railway_supply), not position.railway_supply),
        (str(position.token_supply), not position.token_supply),
    )
    for index, (figure, scarce) in enumerate(figures):
        x, y = _supply_place(index)
        collage.ground(_figure(figure, scarce=scarce), (x + 44, y - 1), "left")


@cached_sprite
def _figure(figure: str, *, scarce: bool) -> Sprite:
    if not scarce:
        return lettering(figure, 28, INK)
    words = lettering(figure, 26, WHITE)
    sprite = plate(words.width + 14, 28, DANGER, 8).copy()
    put(sprite, words, (sprite.width // 2, 14))
    return sprite


@cached_sprite
def _cubes_left(colour: Colour, cubes: int) -> Sprite:
    return row([pieces.cube(colour, 30), _figure(str(cubes), scarce=cubes <= FEW_CUBES)], 3)


def _track(spaces: list[tuple[Sprite, Rgb, Rgb]], marker: int) -> Sprite:
    """Each space is its sign, fill and rim. The marker's is larger."""
    pitch = (ROOM - 4) / len(spaces)
    places = [(2 + pitch * (index + 0.5), 23) for index in range(len(spaces))]
    sketch = Sketch(ROOM, 46)
    sketch.line([places[0], places[-1]], CARD_EDGE, 4)
    for index, (at, (_, fill, rim)) in enumerate(zip(places, spaces, strict=True)):
        radius = 22 if index == marker else 17.5
        sketch.disc(at, radius, rim)
        sketch.disc(at, radius - 2, fill)
    sprite = sketch.finish()
    for at, (sign, _, _) in zip(places, spaces, strict=True):
        put(sprite, sign, at)
    return sprite


@cached_sprite
def _outbreak_track(outbreaks: int, last: int) -> Sprite:
    spaces = []
    for number in range(1, last + 1):
        reached = number <= outbreaks
        ink = WHITE if reached else DANGER if number == last else SEPIA
        size = 29 if number == outbreaks else 22
        sign = icon("skull", size + 4, ink) if number == last else lettering(str(number), size, ink)
        spaces.append((sign, DANGER, DANGER) if reached else (sign, WHITE, CARD_EDGE))
    return _track(spaces, outbreaks - 1)


@cached_sprite
def _rate_track(space: int, rates: tuple[int, ...]) -> Sprite:
    spaces = [
        (lettering(str(rate), 29, WHITE), INK, INK)
        if index == space
        else (lettering(str(rate), 22, SEPIA), WHITE, CARD_EDGE)
        for index, rate in enumerate(rates)
    ]
    return _track(spaces, space)


@cached_sprite
def _good_season(name: str) -> Sprite:
    words = row([icon("sun", 24, INK), lettering(name, 20, INK, width=ROOM // 2 - 34)], 3)
    sprite = plate(words.width + 14, 28, FRESH, 14, INK).copy()
    put(sprite, words, (sprite.width // 2, 14))
    return sprite


@cached_sprite
def _research(colour: Colour, *, done: bool) -> Sprite:
    """An empty flask until the disease is researched; then a full one on a medal, ticked."""
    sketch = Sketch(68, 58)
    if done:
        sketch.disc((34, 29), 28, GOLD)
        sketch.disc((34, 29), 25, pieces.DISEASES[colour])
    else:
        sketch.disc((34, 29), 25, CARD_EDGE)
        sketch.disc((34, 29), 23, PAPER)
    sprite = sketch.finish()
    glass = (INK if colour == "yellow" else WHITE) if done else mix(PAPER, SEPIA, 0.4)
    put(sprite, icon("flask", 34, glass), (34, 27))
    if done:
        put(sprite, plate(26, 26, GOOD, 13, WHITE), (55, 44))
        put(sprite, icon("check", 17, WHITE), (55, 44))
    return sprite
