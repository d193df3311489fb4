"""Above the table: whose turn it is, the phase and round, the turn order track and the colour bonuses."""

from render.burgundy.picture import pieces, tiles
from render.burgundy.picture.context import PictureContext
from render.burgundy.picture.layout import BANNER, BONUSES, CALENDAR, TRACK
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import DANGER, FRESH, INK, PARCHMENT, SEPIA, WHITE
from render.canvas.panels import lay_banner
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.spacing import edges
from render.canvas.sprites import plate, row
from render.canvas.text import fit, lettering
from render.text.language import Language
from rules.burgundy.components import KINDS, PHASE_POINTS, PHASES, ROUNDS_IN_A_PHASE, Kind, Tile
from rules.burgundy.placing import bonuses_left
from rules.burgundy.scoring import standing

IDLE = tiles.KIND_COLOURS["mine"]


def lay_heading(collage: Collage, context: PictureContext) -> None:
    _banner(collage, context)
    _calendar(collage, context)
    _track(collage, context)
    _bonuses(collage, context)


def _banner(collage: Collage, context: PictureContext) -> None:
    position, say = context.position, context.say
    if position.stage == "over":
        who = context.seats[standing(position)[0]]
        headline = say("{name} wins!", name=fit(who.name, 52, 235)[0])
        lay_banner(collage, BANNER, "trophy", who.colour, headline, say("The game is over"))
    elif position.stage == "choosing":
        count = say.plural("Waiting for {count} player", "Waiting for {count} players", len(position.waiting))
        lay_banner(collage, BANNER, "hourglass", IDLE, say("Choosing estates"), count)
    else:
        who, player = context.seats[position.current], position.player
        # The name is cut first, so that the rest of the phrase never is.
        headline = say("{name}’s turn", name=fit(who.name, 52, 235)[0])
        pips = len(player.dice), len(player.rolled)
        lay_banner(collage, BANNER, who, who.colour, headline, _task(context), pips)


def _task(context: PictureContext) -> str:
    position, say = context.position, context.say
    if position.player.must_discard:
        return say("Discarding a tile")
    if position.chain:
        return say("Loading goods") if position.chain[-1].of == "ship" else say("An extra action")
    if not position.player.dice:
        return say("Ending the turn")
    return say.plural("{count} die left", "{count} dice left", len(position.player.dice))


def _calendar(collage: Collage, context: PictureContext) -> None:
    position, say = context.position, context.say
    left, top, right, _ = edges(CALENDAR)
    phase = say("Phase {phase}", phase=PHASES[position.phase])
    collage.mark(lettering(phase, 48, width=260), (left + 24, top + 45), "left")
    now = say("Round {round} of {rounds}", round=max(position.round, 1), rounds=ROUNDS_IN_A_PHASE)
    collage.mark(lettering(now, 36, SEPIA, width=260), (left + 24, top + 95), "left")
    _extras(collage, position.phase, say, fresh=context.news.new_phase)
    collage.mark(lettering(say("Goods to come"), 26, SEPIA, width=280), (right - 164, top + 30))
    for index in range(ROUNDS_IN_A_PHASE - 1):
        at, goods = (right - 269 + 70 * index, top + 84), position.goods_to_come
        collage.mark(pieces.good(goods[index], 64) if index < len(goods) else plate(64, 64, PARCHMENT, 8), at)


@cached_part
def _extras(collage: Collage, phase: int, say: Language, *, fresh: bool) -> None:
    left, top, _, _ = edges(CALENDAR)
    collage.mark(lettering(say("Extra for filling an area"), 26, SEPIA, width=410), (left + 510, top + 30))
    for index, (letter, points) in enumerate(zip(PHASES, PHASE_POINTS, strict=True)):
        current, ink = index == phase, INK if index > phase else pieces.FAINT
        x = left + 306 + 68 * index + (68 if current else 104 if index > phase else 32)
        if current:
            fill, ink = (FRESH, INK) if fresh else (DANGER, WHITE)
            collage.ground(plate(136, 68, fill, 10), (x, top + 84))
            extra = row([lettering(f"+{points}", 48, ink, width=88), pieces.points(34, ink)], 2)
            collage.mark(extra, (x, top + 84))
        else:
            collage.ground(plate(64, 68, PARCHMENT, 10), (x, top + 84))
            collage.mark(lettering(letter, 22, ink), (x, top + 66))
            collage.mark(lettering(f"+{points}", 30, ink, width=58), (x, top + 97))


def _track(collage: Collage, context: PictureContext) -> None:
    """The order that the next round would have, with each marker's steps along the track."""
    position, say = context.position, context.say
    left, _, right, _ = edges(TRACK)
    words = say("Next round") if position.stage == "playing" else say("Turn order")
    collage.mark(paragraph(words, 26, (100, 64), SEPIA), (left + 20, TRACK.y), "left")
    collage.mark(tiles.sign("ship", 40, tiles.KIND_COLOURS["ship"]), (left + 142, TRACK.y))
    pitch = (right - left - 178) // len(position.track)
    for place, seat in enumerate(position.track):
        who, at = context.seats[seat], (left + 166 + pitch * (place + 0.5), TRACK.y)
        if context.news.seats[seat].sailed:
            collage.ground(plate(84, 68, FRESH, 10, INK), at)
        collage.mark(
            row([pawn(who.letter, who.colour, 62), lettering(str(position.players[seat].ships), 38)]), at
        )


def _bonuses(collage: Collage, context: PictureContext) -> None:
    left, _, _, _ = edges(BONUSES)
    collage.mark(
        paragraph(context.say("Colour bonuses"), 26, (126, 64), SEPIA), (left + 22, BONUSES.y), "left"
    )
    for index, kind in enumerate(KINDS):
        points = tuple(bonuses_left(context.position, kind))
        _bonus(collage, kind, points, left + 156 + 148 * index, fresh=kind in context.news.bonuses)


@cached_part
def _bonus(collage: Collage, kind: Kind, points: tuple[int, ...], x: int, *, fresh: bool) -> None:
    if fresh:
        collage.ground(plate(142, 72, FRESH, 10, INK), (x - 6, BONUSES.y), "left")
    figures = [lettering(str(points[0]), 46) if points else lettering("–", 46, SEPIA)]
    figures += [lettering(f"/{second}", 30, SEPIA) for second in points[1:]]
    collage.mark(row([tiles.tile(Tile(kind), 56), *figures], 2), (x, BONUSES.y), "left")
