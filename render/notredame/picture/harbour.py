"""A borough's rat track, and where this round's plague will take the rat."""

from render.canvas.collage import Collage, cached_part
from render.canvas.palette import DANGER, FRESH, GOOD, INK, NIGHT, PAPER, WHITE, mix
from render.canvas.spacing import Rect
from render.canvas.sprites import icon, plate
from render.canvas.text import lettering
from render.notredame.picture import pieces
from render.notredame.picture.context import PictureContext
from render.notredame.picture.layout import Zoom
from render.notredame.picture.terrain import WATER
from rules.notredame.components import LAST_RAT_SPACE
from rules.notredame.position import Stage

QUAY = 56
OVERRUN = LAST_RAT_SPACE + 1
FLOODED = mix(pieces.ALARM, PAPER, 0.55)


def lay_harbour(collage: Collage, context: PictureContext, seat: int, quay: Rect) -> None:
    player, news = context.position.players[seat], context.news
    coming = player.stage < Stage.DONE
    after = min(player.rat_after(context.position.rats), OVERRUN) if coming else player.rat
    _track(collage, quay, player.rat, after, moved=seat in news.rats, overrun=seat in news.overrun)


@cached_part
def _track(collage: Collage, quay: Rect, rat: int, after: int, *, moved: bool, overrun: bool) -> None:
    width, px = round(quay.width), Zoom(quay.height / QUAY)
    collage.ground(
        plate(width, round(quay.height), FLOODED if after == OVERRUN else WATER[0], 9), quay.centre
    )
    pitch = (width - 8) // (OVERRUN + 1)
    size, y = min(pitch, px(52)), quay.y + 2
    xs = [quay.x + pitch * (space - OVERRUN / 2) for space in range(OVERRUN + 1)]
    way = pieces.ALARM if after == OVERRUN else DANGER if after > rat else GOOD
    low, high = sorted((rat, after))
    if low < high:
        collage.ground(plate(pitch * (high - low), px(30), way, 0), ((xs[low] + xs[high]) / 2, y))
    for space, x in enumerate(xs[:OVERRUN]):
        if space == rat:
            collage.mark(pieces.rat(size, fresh=moved), (x, y))
        elif space == after:
            collage.ground(pieces.disc(size, WHITE, way, 6), (x, y))
            collage.mark(lettering(str(space), round(size * 0.68), way), (x, y))
        else:
            collage.mark(lettering(str(space), px(25), WHITE if low < space < high else NIGHT), (x, y))
    at = xs[OVERRUN], y
    if after == OVERRUN:
        collage.ground(pieces.burst(size + 26, FRESH if overrun else pieces.ALARM), at)
        collage.ground(pieces.burst(size + 14, DANGER), at)
    elif overrun:
        collage.ground(pieces.disc(size, FRESH, INK, 2), at)
    skull = icon("skull", size - 12, WHITE) if after == OVERRUN else icon("skull", px(32), DANGER)
    collage.mark(skull, at)
