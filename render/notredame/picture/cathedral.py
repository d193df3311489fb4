"""Notre Dame on its island, with what it pays and the cubes that will share it."""

from render.canvas.collage import Collage
from render.canvas.palette import FRESH, GOLD, INK, NIGHT, PAPER, PARCHMENT, SEPIA, WHITE, Rgb, mix
from render.canvas.prose import paragraph
from render.canvas.seats import pawn
from render.canvas.sprite_cache import cached_sprite
from render.canvas.sprites import Sketch, Sprite, plate, row, star
from render.canvas.text import lettering
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext
from render.notredame.picture.layout import ISLAND
from rules.notredame.components import ROUNDS_IN_A_PERIOD

STONE = mix(PARCHMENT, GOLD, 0.35)
SHADE = mix(STONE, SEPIA, 0.35)
GLASS: Rgb = pieces.ROOFS["school"]


def lay_cathedral(collage: Collage, context: PictureContext) -> None:
    position, say = context.position, context.say
    x, y = ISLAND.centre
    collage.mark(facade(), (x, y - 12))
    worth = position.box.cathedral[len(position.players)]
    if context.news.cathedral_scored:
        collage.ground(plate(124, 60, FRESH, 12, INK, 2), (x - 148, y - 24))
    collage.mark(
        row([lettering(str(worth), 54), pieces.prestige(42, pieces.ROOFS["bank"])], 2), (x - 148, y - 24)
    )
    when = say("shared after round {round}", round=(position.period + 1) * ROUNDS_IN_A_PERIOD)
    collage.mark(paragraph(when, 21, (124, 52), SEPIA, "centre"), (x - 144, y + 34))
    donors = [seat for seat, player in enumerate(position.players) if player.cathedral]
    if not donors:
        collage.mark(paragraph(say("no cubes here"), 21, (110, 52), SEPIA, "centre"), (x + 146, y))
    few = len(donors) <= 2
    size, lines = (60, len(donors)) if few else (46, (len(donors) + 1) // 2)
    for index, seat in enumerate(donors):
        column, line = divmod(index, lines)
        abreast = min(lines, len(donors) - column * lines)
        at = x + (144 if few else 116 + 70 * column), y + (size + 8) * (line - (abreast - 1) / 2)
        who = context.seats[seat]
        owner = (
            pawn(who.letter, who.colour, 56) if few else lettering(who.letter, 23, pieces.dark(who.colour))
        )
        gift = row([owner, pieces.cube(who.colour, size, position.players[seat].cathedral)])
        if context.news.pieces[seat, "notre_dame"]:
            collage.ground(plate(gift.width + 8, size + 8, FRESH, 8, INK, 2), at)
        collage.mark(gift, at)


@cached_sprite
def facade() -> Sprite:
    """The west front: two towers, the rose, the gallery of kings and three portals."""
    sketch = Sketch(160, 204)

    def wall(left: float, top: float, right: float, bottom: float, paint: Rgb = STONE) -> None:
        sketch.box((left - 2, top - 2, right + 2, bottom + 2), SEPIA)
        sketch.box((left, top, right, bottom), paint)

    def arch(x: float, top: float, bottom: float, half: float, paint: Rgb = NIGHT) -> None:
        side = [(half, bottom), (half, top + 1.5 * half), (half * 0.7, top + 0.65 * half), (0, top)]
        sketch.polygon([(x + way * dx, y) for way in (1, -1) for dx, y in side[::way]], paint)

    sketch.polygon([(80, 2), (86, 58), (100, 80), (60, 80), (74, 58)], pieces.ROOFS["notre_dame"])
    for x in (36, 124):
        wall(x - 23, 20, x + 23, 80)
        wall(x - 25, 14, x + 25, 19, PAPER)
        for window in (x - 10, x + 10):
            arch(window, 27, 68, 7.5, SHADE)
            arch(window, 31, 68, 4.5)
    wall(11, 76, 149, 196)
    wall(9, 74, 151, 90, PAPER)
    for x in range(15, 150, 10):
        arch(x, 77, 90, 2.8, SEPIA)
    for x in (11, 56, 99, 144):
        sketch.box((x, 92, x + 5, 196), SHADE)
    for x in (36, 124):
        arch(x, 97, 134, 15, SHADE)
        for window in (x - 7, x + 7):
            arch(window, 111, 134, 4.5)
        sketch.disc((x, 106), 3.5, NIGHT)
    rose = (80, 114)
    sketch.disc(rose, 21, SEPIA)
    sketch.disc(rose, 19, PAPER)
    for petal in star(rose, 13, 13, 5):
        sketch.disc(petal, 3.8, GLASS)
    sketch.disc(rose, 7, pieces.ROOFS["hospital"])
    sketch.disc(rose, 2.5, WHITE)
    wall(9, 138, 151, 147, PAPER)
    for x in range(14, 150, 6):
        sketch.box((x - 1, 140, x + 1, 147), SEPIA)
    for x, top in ((36, 156), (80, 151), (124, 156)):
        for paint, inset in ((SEPIA, 0), (SHADE, 2), (NIGHT, 7)):
            arch(x, top + 1.5 * inset, 196, 17 - inset, paint)
        sketch.box((x - 1, top + 20, x + 1, 196), SHADE)
    wall(4, 197, 156, 201, PAPER)
    return sketch.finish()
