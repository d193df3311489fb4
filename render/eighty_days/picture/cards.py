"""The faces of the cards, and the small tickets that show a fare."""

from typing import NamedTuple

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, GOLD, INK, NIGHT, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.prose import paragraph
from render.canvas.spacing import Point
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import CLEAR, Sprite, icon, plate, put
from render.canvas.text import lettering
from render.eighty_days import names
from render.eighty_days.picture.pieces import BAIZE, mounted, tag
from render.text.language import N_, Language
from rules.eighty_days.components import Card, EventCard, Kind


class Livery(NamedTuple):
    ground: Rgb
    ink: Rgb
    sign: str


#: One is dark on light and the other light on dark, so that they differ without their colours.
LIVERIES: dict[Kind, Livery] = {
    "ship": Livery((26, 66, 118), WHITE, "steamer"),
    "train": Livery((240, 172, 84), INK, "engine"),
}
#: Each card's sign, and a reminder of what it does.
EVENT_FACES: dict[EventCard, tuple[str, str]] = {
    "balloon": ("balloon", N_("A die for one card")),
    "connection": ("link", N_("Travel two legs")),
    "delay": ("hourglass", N_("All lose a day")),
    "detective": ("detective", N_("Move the detective")),
    "distraction": ("mask", N_("Slip the detective")),
    "elephant": ("elephant", N_("India, or 1 gold")),
    "offer": ("ticket", N_("A leg in 10 days")),
    "opportunity": ("clover", N_("Two cards as one")),
    "princess": ("tiara", N_("Copy the last event")),
    "propeller_train": ("propeller", N_("A train takes 1 day")),
    "storm": ("storm", N_("All lose two days")),
    "submarine": ("submarine", N_("A ship takes 3 days")),
    "switch": ("swap", N_("Swap two in the row")),
}
#: A card narrower than this has no room for its smaller words.
ROOMY = 130


@cached_sprite
def ticket(kind: Kind) -> Sprite:
    livery = LIVERIES[kind]
    edge = mounted(plate(52, 52, WHITE, 9, INK, 1), plate(46, 46, livery.ground, 6))
    return mounted(edge, icon(livery.sign, 40, livery.ink))


def _blank(width: int, height: int, ground: Rgb, rule: Rgb) -> Sprite:
    face = mounted(plate(width, height, PAPER, 14, NIGHT, 1), plate(width - 12, height - 12, ground, 9))
    return mounted(face, plate(width - 22, height - 22, ground, 5, rule, 2))


@cached_part
def draw_card(
    collage: Collage, card: Card | EventCard, size: tuple[int, int], at: Point, say: Language, *, new: bool
) -> None:
    face = event_card(card, *size, say) if isinstance(card, str) else travel_card(card, *size, say)
    collage.ground(marked(face) if new else face, at)


@cached_sprite
def travel_card(card: Card, width: int, height: int, say: Language) -> Sprite:
    """On its side, if it is wider than it is high."""
    ground, ink, sign = LIVERIES[card.kind]
    face = _blank(width, height, ground, mix(ground, ink, 0.5))
    if width > height:
        put(face, lettering(str(card.days), 100, ink, width=66), (50, 68))
        put(face, icon(sign, 86, ink), (width - 62, 66))
    else:
        put(face, lettering(str(card.days), 98, ink, width=width - 24), (width / 2, 58))
        put(face, icon(sign, min(90, width - 28), ink), (width / 2, 149))
    put(face, lettering(say(names.KINDS[card.kind]), 34, ink, width=width - 28), (width / 2, height - 33))
    return face


@cached_sprite
def event_card(card: EventCard, width: int, height: int, say: Language) -> Sprite:
    sign, reminder = EVENT_FACES[card]
    face = _blank(width, height, BAIZE, GOLD)
    put(face, icon(sign, min(108, width - 30), PAPER), (width / 2, 80))
    put(face, plate(width - 12, 86, PAPER, 0), (width / 2, height - 49))
    name = say(names.EVENT_CARDS[card])
    if width >= ROOMY:
        put(face, lettering(name, 34, width=width - 20), (width / 2, height - 65))
        put(face, lettering(say(reminder), 22, SEPIA, width=width - 20), (width / 2, height - 28))
    else:
        put(face, paragraph(name, 22, (width - 10, 80), side="centre"), (width / 2, height - 49))
    return face


def marked(card: Sprite) -> Sprite:
    """With the edge and the tag of something new."""
    face = mounted(plate(card.width + 8, card.height + 8, FRESH, 17), card)
    face = mounted(face, plate(card.width + 2, card.height + 2, CLEAR, 14, FRESH, 7))
    put(face, tag(size=36), (face.width - 19, 19))
    return face
