"""The viewer's hand, under the fare that it must pay next."""

from collections import Counter

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, GOLD, INK, PAPER, WHITE
from render.canvas.panels import lay_plate
from render.canvas.seats import Seat, pawn
from render.canvas.spacing import Point
from render.canvas.sprites import plate, row
from render.canvas.text import lettering
from render.eighty_days import names
from render.eighty_days.picture.cards import draw_card, ticket
from render.eighty_days.picture.layout import HAND
from render.eighty_days.picture.news import News
from render.eighty_days.picture.pieces import mounted, shrunk
from render.eighty_days.picture.row import WELL
from render.text.language import Language
from rules.eighty_days.components import HAND_LIMIT, OVERLAND_DAYS, STOPS, Card, EventCard, Fare
from rules.eighty_days.position import View

CARD_WIDTH = 206
CARD_HEIGHT = 240
#: Equal cards in a hand larger than this are stacked.
SPREAD_OUT = 9


def draw_hand(collage: Collage, view: View, viewer: int, seat: Seat, news: News, say: Language) -> None:
    held: list[Card | EventCard] = [*view.hand.cards, *view.hand.events]
    width, top = round(HAND.width), HAND.y - HAND.height / 2
    lay_plate(collage, HAND, WELL, 14, seat.colour, 4)
    _heading(collage, seat, len(held), (HAND.x - width / 2 + 20, top + 31), say)
    leg = view.position.players[viewer].stop
    _next_leg(collage, leg, view.position.box.legs[leg], (HAND.x + width / 2 - 20, top + 31), say)

    new = news.received.copy()
    new.update({card: copies for (taker, card), copies in news.picked.items() if taker == viewer})
    piles = list(Counter(held).items()) if len(held) > SPREAD_OUT else [(card, 1) for card in held]
    pitch = min(CARD_WIDTH + 12, (width - 20) // max(len(piles), 1))
    size = pitch - (12 if len(piles) <= SPREAD_OUT else 4), CARD_HEIGHT
    for index, (card, copies) in enumerate(piles):
        x, y = HAND.x + (index - (len(piles) - 1) / 2) * pitch, top + 60 + CARD_HEIGHT / 2
        draw_card(collage, card, size, (x, y), say, new=new[card] > 0)
        new[card] -= 1
        if copies > 1:
            stack = mounted(plate(56, 30, WHITE, 15, INK), lettering(f"×{copies}", 26, width=50))
            collage.ground(stack, (x, y + CARD_HEIGHT / 2 - 4))


def _heading(collage: Collage, seat: Seat, held: int, start: Point, say: Language) -> None:
    count = say.plural("{count} card, limit {limit}", "{count} cards, limit {limit}", held, limit=HAND_LIMIT)
    parts = [
        pawn(seat.letter, seat.colour, 44),
        lettering(say("Your hand"), 38, PAPER, width=300),
        lettering(count, 36, FRESH if held > HAND_LIMIT else GOLD, width=400),
    ]
    x, y = start
    for part in parts:
        collage.ground(part, (x, y), "left")
        x += part.width + 14


@cached_part
def _next_leg(collage: Collage, leg: int, fares: tuple[Fare, ...], end: Point, say: Language) -> None:
    city = say(names.CITIES[STOPS[leg + 1]])
    parts = [lettering(say("Next: {city}", city=city), 42, PAPER, width=460)]
    for index, fare in enumerate(fares):
        parts += [lettering("/", 32, GOLD)] * bool(index)
        parts.append(shrunk(row([ticket(kind) for kind in fare]), 150, 50))
    if not fares:
        parts.append(lettering(say.plural("{count} day", "{count} days", OVERLAND_DAYS), 42, GOLD, width=200))
    collage.ground(row(parts, 12), end, "right")
