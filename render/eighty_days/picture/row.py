"""The row of cards over its actions, and the supplies beside it."""

from collections.abc import Sequence

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import DANGER, FRESH, GOLD, INK, NIGHT, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import columns, lay_plate
from render.canvas.seats import Seat
from render.canvas.spacing import Rect
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, icon, plate, put, row
from render.canvas.text import lettering
from render.eighty_days import names
from render.eighty_days.picture import pieces
from render.eighty_days.picture.cards import EVENT_FACES, draw_card
from render.eighty_days.picture.layout import ROW, SUPPLIES
from render.eighty_days.picture.news import News
from render.eighty_days.picture.pieces import BAIZE, mounted, shrunk
from render.text.language import Language
from rules.eighty_days.components import ACTIONS, GREY_CARDS, Action, EventCard
from rules.eighty_days.position import Position

WELL = mix(NIGHT, PAPER, 0.1)
FAINT = mix(NIGHT, PAPER, 0.5)
ROW_CARD = (198, 164)


def draw_row(collage: Collage, position: Position, seats: Sequence[Seat], news: News, say: Language) -> None:
    for index, (action, spot) in enumerate(zip(ACTIONS, columns(ROW, len(ACTIONS)), strict=True)):
        dealt = index < len(position.row)
        card = position.row[index] if dealt else None
        _space(collage, action, spot, say, dealt=dealt, offered=card is not None)
        at = spot.x, spot.y - spot.height / 2 + ROW_CARD[1] / 2 + 6
        if card:
            draw_card(collage, card, ROW_CARD, at, say, new=action in news.switched)
        elif dealt and action in news.taken:
            taker = seats[news.taken[action]]
            collage.ground(pieces.marker(taker, 76), at)


@cached_part
def _space(
    collage: Collage, action: Action, spot: Rect, say: Language, *, dealt: bool, offered: bool
) -> None:
    """Lit while it holds a card, and only outlined if it had none this round."""
    width, height, ink = round(spot.width), round(spot.height), INK if offered else FAINT
    sprite = plate(
        width, height, PAPER if offered else WELL if dealt else NIGHT, 14, None if dealt else WELL
    ).copy()
    if dealt and not offered:
        put(sprite, plate(*ROW_CARD, NIGHT, 12), (width / 2, ROW_CARD[1] / 2 + 6))
    sign = _action_sign(action, INK) if offered else pieces.faded(_action_sign(action, WHITE))
    words = lettering(say(names.ACTIONS[action]), 38, ink, width=width - 10)
    put(sprite, shrunk(sign, width, 42), (width / 2, height - 63))
    put(sprite, words, (width / 2, height - 24))
    collage.ground(sprite, spot.centre)


def _action_sign(action: Action, ink: Rgb) -> Sprite:
    match action:
        case "gold":
            return pieces.coin(56)
        case "event":
            return pieces.small_card(56, "event")
        case "first":
            return pieces.watch(62).crop((4, 0, 58, 62))
        case _:
            sign = icon(action, 68 if action == "balloon" else 60, ink)
            return sign.crop(sign.getchannel("A").getbbox())


def draw_supplies(collage: Collage, position: Position, news: News, say: Language) -> None:
    width, top = round(SUPPLIES.width), SUPPLIES.y - SUPPLIES.height / 2
    left, room = SUPPLIES.x - width / 2 + 12, width - 24
    lay_plate(collage, SUPPLIES, PAPER, 12)
    collage.ground(
        lettering(say("Round {number}", number=position.round), 36, width=room),
        (left, top + 30),
        "left",
    )
    if position.late:
        warning = lettering(say("Latecomers lose a day"), 22, WHITE, width=room - 8)
        collage.ground(mounted(plate(room, 32, DANGER, 6), warning), (SUPPLIES.x, top + 70))
    else:
        collage.ground(plate(room, 2, GOLD, 0), (SUPPLIES.x, top + 66))
    gold = lettering(say("{count} in the bank", count=position.gold_supply), 32, width=room - 44)
    collage.ground(row([pieces.coin(36), gold], 8), (left, top + 112), "left")
    grey = news.event in GREY_CARDS and not position.event_discards
    caption = say("Just drawn") if grey else say("Last event discarded")
    collage.ground(lettering(caption, 22, SEPIA, width=room), (left, top + 162), "left")
    # The top discard is what the Princess would copy. A grey card has just emptied the pile.
    card = position.event_discards[-1] if position.event_discards else news.event
    collage.ground(_last_event(card, room, say, fresh=news.event is not None), (SUPPLIES.x, top + 212))


@cached_sprite
def _last_event(card: EventCard | None, width: int, say: Language, *, fresh: bool) -> Sprite:
    if card is None:
        return mounted(plate(width, 62, PAPER, 9, GOLD), lettering("—", 26, SEPIA))
    ink = INK if fresh else PAPER
    name = lettering(say(names.EVENT_CARDS[card]), 28, ink, width=width - 68)
    ground = plate(width, 62, FRESH, 9, INK) if fresh else plate(width, 62, BAIZE, 9)
    return mounted(ground, row([icon(EVENT_FACES[card][0], 46, ink), name], 6))
