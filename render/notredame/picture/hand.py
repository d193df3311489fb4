"""Below the city, for one seat alone: its prestige and its cards."""

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import FRESH, INK, NIGHT, PAPER, WHITE, mix
from render.canvas.panels import columns, lay_plate
from render.canvas.prose import paragraph
from render.canvas.spacing import Rect, edges
from render.canvas.text import lettering
from render.notredame import effects, names
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext
from render.notredame.picture.heading import card
from render.text.language import Language
from rules.notredame.components import Action
from rules.notredame.position import View

CAPTION = 50
PURSE = 250
#: A seat never has more, kept and offered together.
CARDS = 3
#: A card no wider than this has a smaller title.
NARROW = 400
EMPTY = mix(NIGHT, PAPER, 0.25)


def lay_hand(collage: Collage, context: PictureContext, view: View, seat: int) -> None:
    say, colour = context.say, context.seats[seat].colour
    left, top, right, bottom = edges(context.layout.foot)
    purse = Rect.bounded(left, top + CAPTION, left + PURSE, bottom)
    collage.mark(lettering(say("Your prestige"), 36, PAPER, width=PURSE), (purse.x, top + 22))
    lay_plate(collage, purse, colour, 14, PAPER, 3)
    collage.mark(pieces.prestige(64, FRESH), (purse.x, purse.y - 66))
    collage.mark(lettering(str(view.secrets.total), 116, WHITE, width=PURSE - 24), (purse.x, purse.y + 34))
    lay_cards(collage, context, view, seat, Rect.bounded(left + PURSE + 20, top, right, bottom))


def lay_cards(collage: Collage, context: PictureContext, view: View, seat: int, area: Rect) -> None:
    say, (left, top, right, bottom) = context.say, edges(area)
    slots = columns(Rect.bounded(left, top + CAPTION, right, bottom), CARDS)
    kept = say("Kept") if context.position.drafting else say("Your cards")
    offered = say("Pick one") if seat in context.waiting else say("You may swap to")
    groups = (([each.action for each in view.hand], kept, PAPER), (list(view.pack), offered, FRESH))
    for actions, caption, ink in groups:
        if not actions:
            continue
        span = Rect.bounded(edges(slots[0])[0], top, edges(slots[len(actions) - 1])[2], top + 44)
        lit = ink == FRESH and seat in context.waiting
        lay_plate(collage, span, FRESH if lit else EMPTY, 10)
        collage.mark(lettering(caption, 34, INK if lit else PAPER, width=round(span.width) - 20), span.centre)
        for action in actions:
            _card(collage, action, slots.pop(0), say)
    for slot in slots:
        lay_plate(collage, slot, NIGHT, 14, EMPTY, 3)
        collage.ground(pieces.sign("notre_dame", 120, EMPTY), slot.centre)


@cached_part
def _card(collage: Collage, action: Action, spot: Rect, say: Language) -> None:
    left, top, right, bottom = edges(spot)
    width = right - left
    collage.ground(card(width, bottom - top, pieces.ROOFS[action], 96), spot.centre)
    emblem = pieces.friend(WHITE, 76) if action == "friend" else pieces.sign(action, 76, WHITE)
    collage.mark(emblem, (left + 52, top + 50))
    collage.mark(
        lettering(say(names.ACTIONS[action]), 52 if width > NARROW else 40, WHITE, width=width - 112),
        (left + 98, top + 50),
        "left",
    )
    collage.mark(
        paragraph(say(effects.ACTIONS[action]), 35, (width - 32, bottom - top - 110)), (spot.x, spot.y + 46)
    )
