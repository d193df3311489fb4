"""Above the city: whose move it is, the round, and the persons for hire."""

from render.canvas.collage import Collage
from render.canvas.palette import DANGER, FRESH, GOLD, GOOD, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import CARD_EDGE, banner, cartouche, columns
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sprite, plate, row
from render.canvas.text import fit, lettering
from render.notredame import effects, names
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext
from render.text.language import N_
from rules.notredame.components import ROUNDS, ROUNDS_IN_A_PERIOD
from rules.notredame.position import Stage

BROWN: Rgb = pieces.ROOFS["coach_house"]
GREY: Rgb = pieces.ROOFS["notre_dame"]
PERIODS = "ABC"
TASKS = {
    Stage.FIRST_CARD: N_("Playing the first card"),
    Stage.SECOND_CARD: N_("Playing the second card"),
    Stage.HIRE: N_("Hiring a person"),
    Stage.PLAGUE: N_("Losing a cube to the plague"),
}


def lay_banner(collage: Collage, context: PictureContext, spot: Rect) -> None:
    position, say = context.position, context.say
    waited_on = [context.seats[seat] for seat in context.waiting]
    if position.final:
        winners = [who for who, rank in zip(context.seats, position.ranks(), strict=True) if rank == 1]
        alone = say("{name} wins!", name=fit(winners[0].name, 52, 235)[0])
        headline, colour = (alone, winners[0].colour) if len(winners) == 1 else (say("A shared win"), GOOD)
        collage.ground(banner(spot, "trophy", colour, headline, say("The game is over")), spot.centre)
    elif not waited_on:
        collage.ground(
            banner(spot, "hourglass", GREY, say("Notre Dame"), say("Nobody is to move")), spot.centre
        )
    elif len(waited_on) == 1:
        (who,) = waited_on
        # The name is cut first, so that the rest of the phrase never is.
        headline = say("{name}’s turn", name=fit(who.name, 52, 235)[0])
        task = say("Picking a card") if position.drafting else say(TASKS[min(position.stage, Stage.PLAGUE)])
        collage.ground(banner(spot, who, who.colour, headline, task), spot.centre)
    else:
        left, top, right, _ = edges(spot)
        collage.ground(_frame(spot, GREY), spot.centre)
        for index, who in enumerate(waited_on):
            collage.mark(
                pawn(who.letter, who.colour, 72), (right - 44 - 52 * (len(waited_on) - index - 1), spot.y)
            )
        room = right - left - 48 - 52 * len(waited_on)
        headline = say("The draft") if position.drafting else say("The plague")
        collage.mark(lettering(headline, 52, WHITE, width=room), (left + 22, top + 45), "left")
        count = say.plural("Waiting for {count} player", "Waiting for {count} players", len(waited_on))
        collage.mark(lettering(count, 28, WHITE, width=room), (left + 22, top + 97), "left")


@cached_sprite
def _frame(spot: Rect, fill: Rgb) -> Sprite:
    return cartouche(spot, fill, GOLD if fill == PAPER else mix(fill, WHITE, 0.55))


def lay_calendar(collage: Collage, context: PictureContext, spot: Rect) -> None:
    position, say = context.position, context.say
    left, _, right, _ = edges(spot)
    top = spot.y - 44
    collage.ground(_frame(spot, PAPER), spot.centre)
    now = say("Round {round} of {rounds}", round=position.round, rounds=ROUNDS)
    collage.mark(lettering(now, 32, width=226), (left + 18, top + 31), "left")
    period = say("Period {period}", period=PERIODS[position.period])
    collage.mark(lettering(period, 22, SEPIA, width=226), (left + 18, top + 63), "left")
    for index in range(ROUNDS):
        column, line = divmod(index, ROUNDS_IN_A_PERIOD)
        current = index + 1 == position.round and not position.final
        fill = DANGER if current else SEPIA if index < position.round else WHITE
        at = (right - 74 if position.final else left + 266) + 21 * line, top + 23 + 21 * column
        collage.mark(pieces.disc(18, fill, CARD_EDGE if fill == WHITE else None, 2), at)
    if position.final:
        return
    collage.ground(plate(168, 62, FRESH if context.news.new_round else DANGER, 8), (right - 97, spot.y))
    ink = INK if context.news.new_round else WHITE
    plague = row([pieces.sign("rat", 52, ink), lettering(f"+{position.rats}", 50, ink)], 8)
    collage.mark(plague, (right - 97, spot.y))


@cached_sprite
def card(width: int, height: int, colour: Rgb, band: int, *, fresh: bool = False) -> Sprite:
    edge, rim = (FRESH, 5) if fresh else (PAPER, 3)
    sprite = plate(width, height, PAPER, 14, edge, rim).copy()
    sprite.paste(plate(width, height, colour, 14, edge, rim).crop((0, 0, width, band)))
    return sprite


def lay_persons(collage: Collage, context: PictureContext, area: Rect) -> None:
    position, say = context.position, context.say
    for person, spot in zip(position.persons, columns(area, len(position.persons), 9), strict=True):
        left, top, right, bottom = edges(spot)
        width, colour = right - left, BROWN if person in position.box.brown else GREY
        collage.ground(card(width, bottom - top, colour, 64, fresh=context.news.new_round), spot.centre)
        collage.mark(pieces.sign(person, 46, FRESH), (left + 36, top + 34))
        name = lettering(say(names.PERSONS[person]), 36, WHITE, width=width - 76)
        collage.mark(name, (left + 66, top + 34), "left")
        effect = say(effects.of_person(person, english_2017=position.options.english_2017))
        collage.mark(paragraph(effect, 29, (width - 28, 100)), (spot.x, top + 121))
        rats = position.box.rats[person]
        ink = INK if rats else CARD_EDGE
        plague = row([pieces.sign("rat", 38, ink), lettering(str(rats), 34, DANGER if rats else SEPIA)], 5)
        collage.mark(plague, (right - 16, bottom - 26), "right")
        hirers = [who for seat, who in enumerate(context.seats) if (person, seat) in context.news.hires]
        if hirers:
            pawns = row([pieces.tag(), *(pawn(who.letter, who.colour, 44) for who in hirers)], 3)
            collage.mark(pawns, (left + 14, bottom - 26), "left")
