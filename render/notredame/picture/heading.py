"""Above the city: whose move it is, the round, and the persons for hire."""

from render.canvas import panels
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import DANGER, FRESH, GOOD, INK, PAPER, SEPIA, WHITE, Rgb, mix
from render.canvas.panels import CARD_EDGE, columns, lay_cartouche
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.spacing import Rect, edges
from render.canvas.sprites import Sprite, plate, row
from render.canvas.text import fit, lettering
from render.notredame import effects, names
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext
from render.text.language import N_, Language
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
        panels.lay_banner(collage, spot, "trophy", colour, headline, say("The game is over"))
    elif not waited_on:
        panels.lay_banner(collage, spot, "hourglass", GREY, say("Notre Dame"), say("Nobody is to move"))
    elif len(waited_on) == 1:
        (who,) = waited_on
        # The name is cut first, so that the rest of the phrase never is.
        headline = say("{name}’s turn", name=fit(who.name, 52, 235)[0])
        task = say("Picking a card") if position.drafting else say(TASKS[min(position.stage, Stage.PLAGUE)])
        panels.lay_banner(collage, spot, who, who.colour, headline, task)
    else:
        left, top, right, _ = edges(spot)
        lay_cartouche(collage, spot, GREY, mix(GREY, WHITE, 0.55))
        for index, who in enumerate(waited_on):
            collage.mark(
                pawn(who.letter, who.colour, 72), (right - 44 - 52 * (len(waited_on) - index - 1), spot.y)
            )
        room = right - left - 48 - 52 * len(waited_on)
        headline = say("The draft") if position.drafting else say("The plague")
        collage.mark(lettering(headline, 52, WHITE, width=room), (left + 22, top + 45), "left")
        count = say.plural("Waiting for {count} player", "Waiting for {count} players", len(waited_on))
        collage.mark(lettering(count, 28, WHITE, width=room), (left + 22, top + 97), "left")


def lay_calendar(collage: Collage, context: PictureContext, spot: Rect) -> None:
    position = context.position
    rats = None if position.final else position.rats
    _calendar(collage, spot, position.round, position.period, rats, context.say, fresh=context.news.new_round)


@cached_part
def _calendar(
    collage: Collage, spot: Rect, number: int, period: int, rats: int | None, say: Language, *, fresh: bool
) -> None:
    """Of the round with that number. When the game is over, no rats are to come."""
    left, _, right, _ = edges(spot)
    top = spot.y - 44
    lay_cartouche(collage, spot)
    now = say("Round {round} of {rounds}", round=number, rounds=ROUNDS)
    collage.mark(lettering(now, 32, width=226), (left + 18, top + 31), "left")
    letter = say("Period {period}", period=PERIODS[period])
    collage.mark(lettering(letter, 22, SEPIA, width=226), (left + 18, top + 63), "left")
    for index in range(ROUNDS):
        column, line = divmod(index, ROUNDS_IN_A_PERIOD)
        current = index + 1 == number and rats is not None
        fill = DANGER if current else SEPIA if index < number else WHITE
        at = (right - 74 if rats is None else left + 266) + 21 * line, top + 23 + 21 * column
        collage.mark(pieces.disc(18, fill, CARD_EDGE if fill == WHITE else None, 2), at)
    if rats is None:
        return
    collage.ground(plate(168, 62, FRESH if fresh else DANGER, 8), (right - 97, spot.y))
    ink = INK if fresh else WHITE
    plague = row([pieces.sign("rat", 52, ink), lettering(f"+{rats}", 50, ink)], 8)
    collage.mark(plague, (right - 97, spot.y))


def card(width: int, height: int, colour: Rgb, band: int, *, fresh: bool = False) -> Sprite:
    edge, rim = (FRESH, 5) if fresh else (PAPER, 3)
    sprite = plate(width, height, PAPER, 14, edge, rim).copy()
    sprite.paste(plate(width, height, colour, 14, edge, rim).crop((0, 0, width, band)))
    return sprite


def lay_persons(collage: Collage, context: PictureContext, area: Rect) -> None:
    position, say = context.position, context.say
    for person, spot in zip(position.persons, columns(area, len(position.persons), 9), strict=True):
        left, _, _, bottom = edges(spot)
        colour = BROWN if person in position.box.brown else GREY
        effect = say(effects.of_person(person, english_2017=position.options.english_2017))
        _person(
            collage,
            spot,
            person,
            colour,
            effect,
            position.box.rats[person],
            say,
            fresh=context.news.new_round,
        )
        hirers = [who for seat, who in enumerate(context.seats) if (person, seat) in context.news.hires]
        if hirers:
            pawns = row([pieces.tag(), *(pawn(who.letter, who.colour, 44) for who in hirers)], 3)
            collage.mark(pawns, (left + 14, bottom - 26), "left")


@cached_part
def _person(
    collage: Collage,
    spot: Rect,
    person: str,
    colour: Rgb,
    effect: str,
    rats: int,
    say: Language,
    *,
    fresh: bool,
) -> None:
    left, top, right, bottom = edges(spot)
    width = right - left
    collage.ground(card(width, bottom - top, colour, 64, fresh=fresh), spot.centre)
    collage.mark(pieces.sign(person, 46, FRESH), (left + 36, top + 34))
    name = lettering(say(names.PERSONS[person]), 36, WHITE, width=width - 76)
    collage.mark(name, (left + 66, top + 34), "left")
    collage.mark(paragraph(effect, 29, (width - 28, 100)), (spot.x, top + 121))
    ink = INK if rats else CARD_EDGE
    plague = row([pieces.sign("rat", 38, ink), lettering(str(rats), 34, DANGER if rats else SEPIA)], 5)
    collage.mark(plague, (right - 16, bottom - 26), "right")
