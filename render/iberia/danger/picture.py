"""The danger map as a picture: the board's sheet, with a badge on each city and the deck below."""

from functools import cache
from threading import Lock

from PIL import Image

from render.canvas.background import Background
from render.canvas.collage import Collage
from render.canvas.palette import DANGER, FRESH, GOLD, INK, NIGHT, PAPER, PARCHMENT, SEPIA, WHITE, mix
from render.canvas.palette import SEATS as SEAT_COLOURS
from render.canvas.panels import cartouche, columns, lay_banner, lay_plate
from render.canvas.press import Press
from render.canvas.sea_map import SHALLOWS
from render.canvas.spacing import Rect
from render.canvas.sprites import Sprite, icon, put, row
from render.canvas.text import lettering
from render.iberia.danger.badges import Shape, alarming, badge, badge_of
from render.iberia.danger.report import REMOTE, percent
from render.iberia.picture import pieces, regions
from render.iberia.picture.board import HATCHING, PURIFIED
from render.iberia.picture.labels import IN_DANGER, NAVY, Labels
from render.iberia.picture.layout import BANNER, HEIGHT, PANELS, TITLE, TRACKS, place_of
from render.iberia.picture.space import Placed, Space
from render.iberia.picture.terrain import terrain, wash_region
from render.text.language import Language
from rules.iberia.components import COLOURS
from rules.iberia.danger import Danger
from rules.iberia.position import Position

# Stops two threads from both drawing the cached background on first use.
_PRINTING = Lock()


def draw_danger(position: Position, danger: Danger, say: Language) -> bytes:
    """As a PNG. Any thread may call it."""
    with _PRINTING:
        background = _background()
    collage = Collage()
    lay_banner(collage, BANNER, "skull", DANGER, say("Danger"), say("At the end of this turn"))
    space, cities = Space(), {}
    things = _guards(collage, position)
    alarms = [threat.city for threat in danger.threats if alarming(threat)]
    for city in alarms:
        collage.ground(pieces.alarm(), place_of(city))
    for threat in danger.threats:
        colour = position.box.cities[threat.city].colour
        sprite = badge_of(threat, colour, position.cubes[colour].get(threat.city, 0))
        cities[threat.city] = Rect.circle(place_of(threat.city), sprite.width / 2)
        things.append(Placed(sprite, cities[threat.city]))
    for thing in things:
        space.add(thing)
    labels = Labels(space, cities, (), say)
    labels.close_up()
    labels.enlarge(dict.fromkeys(alarms, IN_DANGER))
    space.settle()
    for thing in (*labels.placed.values(), *things):
        collage.ground(thing.sprite, thing.spot.centre)
    _deck(collage, danger, say)
    return background.png(collage, say, HEIGHT)


def _print_words(sheet: Image.Image, say: Language) -> None:
    put(sheet, cartouche(TITLE, NIGHT), TITLE.centre)
    title = lettering(say("Iberia").upper(), 70, PAPER, width=round(TITLE.width) - 40, face="serif")
    put(sheet, title, (TITLE.x, TITLE.y - 2))
    _key(sheet, say)


@cache
def _background() -> Background:
    inks = [INK, SEPIA, PAPER, WHITE, NIGHT, NAVY, GOLD, FRESH, DANGER, PURIFIED, mix(PURIFIED, WHITE, 0.5)]
    inks += [*pieces.DISEASES.values(), *map(pieces.edge_of, COLOURS), pieces.WATER, pieces.DEEP_WATER]
    inks += [mix(colour, PAPER, share) for colour in SEAT_COLOURS for share in (0, HATCHING)]
    inks += [mix(ground, pieces.ALARM, share) for ground in (PARCHMENT, SHALLOWS[2]) for share in pieces.GLOW]
    ground = terrain()
    return Background(ground, Press(ground, inks), _print_words)


def _key(sheet: Image.Image, say: Language) -> None:
    put(sheet, cartouche(TRACKS), TRACKS.centre)
    left, top, room = TRACKS.x - TRACKS.width / 2 + 20, TRACKS.y - TRACKS.height / 2, round(TRACKS.width) - 40
    meanings: dict[Shape, str] = {
        "square": say("Its card loses"),
        "burst": say("It breaks out"),
        "disc": say("It is drawn"),
        "shield": say("It is guarded"),
    }
    for index, (shape, meaning) in enumerate(meanings.items()):
        entry = row([badge(shape, "%", large=True), lettering(meaning, 34, INK, width=room - 98)], 10)
        put(sheet, entry, (left, top + 67 + 96 * index), "left")


def _guards(collage: Collage, position: Position) -> list[Placed]:
    """Washes the guarded regions, and returns their signs."""
    signs: dict[int, list[Sprite]] = {}
    for region, tokens in position.tokens.items():
        wash_region(collage, region, PURIFIED)
        signs[region] = [pieces.drop(tokens)]
    for player, colour in zip(position.players, SEAT_COLOURS, strict=False):
        if player.role == "nurse" and position.nurse_region is not None:
            wash_region(collage, position.nurse_region, mix(colour, PAPER, HATCHING), hatched=True)
            beside = signs.setdefault(position.nurse_region, [])
            beside.append(pieces.nurse_token(colour, 36 if beside else 46))
    return [regions.placed(region, row(sprites)) for region, sprites in signs.items()]


def _deck(collage: Collage, danger: Danger, say: Language) -> None:
    loss, epidemic, turns, fourth, fifth = columns(PANELS, 5)
    cards = Rect((fourth.x + fifth.x) / 2, fourth.y, fifth.x - fourth.x + fourth.width, fourth.height)
    chance = percent(danger.epidemic, say) if danger.draw_ahead else "–"
    counts = [
        row([pieces.card_sign(colour, 60), lettering(str(count), 68)], 4)
        for colour, count in danger.city_cards.items()
    ]
    panels = (
        (
            loss,
            say("Chance of losing"),
            _figure("skull", percent(danger.loss, say), grave=danger.loss >= REMOTE),
        ),
        (epidemic, say("Epidemic in this draw"), _figure(None, chance, grave=danger.epidemic * 2 >= 1)),
        (
            turns,
            say("Turns after this one"),
            _figure("hourglass", str(danger.turns_left), grave=danger.turns_left < 3),
        ),
        (cards, say("City cards in the player deck"), row(counts, 12)),
    )
    for spot, heading, figure in panels:
        lay_plate(collage, spot, PAPER, 12)
        collage.ground(lettering(heading, 36, SEPIA, width=round(spot.width) - 20), (spot.x, spot.y - 68))
        collage.ground(figure, (spot.x, spot.y + 30))


def _figure(sign: str | None, text: str, *, grave: bool) -> Sprite:
    ink = DANGER if grave else INK
    return row([*([icon(sign, 68, ink)] if sign else []), lettering(text, 96, ink, width=200)], 6)
