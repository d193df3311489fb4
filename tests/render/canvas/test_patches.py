from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from render import PRESENTERS
from render.canvas import background
from render.canvas.background import Background
from render.canvas.collage import Collage, cached_part
from render.canvas.palette import INK, PAPER, SEATS, WHITE
from render.canvas.patches import print_collage
from render.canvas.press import Press
from render.canvas.sprite_cache import cached_sprite
from render.text.language import language
from rules import GAMES

say = language("en")


@cached_sprite
def frame(colour):
    """Ten pixels square, with a hole that shows the ground."""
    sprite = Image.new("RGBA", (10, 10), colour)
    sprite.paste((0, 0, 0, 0), (2, 2, 6, 8))
    return sprite


@cached_part
def pair(collage, at, *, colour):
    collage.mark(frame(colour), (at[0] + 3, at[1]))
    collage.ground(frame(INK), at)


def painted(ground, collage):
    """The plain way, in full colour."""
    picture = ground.convert("RGB")
    for sprite, corner in collage.grounds + collage.marks:
        picture.paste(sprite, corner, sprite)
    return picture


def test_a_kept_patch_is_never_printed_for_another_sprite_ground_or_overhang():
    chance, ground = Random(1), Image.new("RGB", (40, 30), PAPER)
    ground.paste(WHITE, (20, 0, 40, 30))
    # Their indices are the same, and stand for other colours.
    sheets = [Background(ground, Press(ground, [PAPER, WHITE, INK, *inks])) for inks in (SEATS, SEATS[::-1])]
    for _ in range(400):
        collage = Collage()
        for _ in range(3):
            at, colour = (chance.randrange(-8, 52, 4), chance.randrange(-8, 40, 8)), chance.choice(SEATS[:2])
            collage.ground(frame(colour) if chance.random() < 0.8 else frame(colour).copy(), at)
        pair(collage, at, colour=chance.choice(SEATS[:2]))
        printed = Image.open(BytesIO(chance.choice(sheets).png(collage, say)))
        assert printed.convert("RGB") == painted(ground, collage)


@pytest.mark.parametrize("key", GAMES)
def test_boards_and_hands_print_as_their_sprites_would_in_full_colour(key, monkeypatch):
    """It fails if a ground reaches over the marks of a part, or a part depends on more than its arguments."""
    worst = []

    def compared(collage, sheet, press):
        wanted = press.paletted(painted(sheet.image, collage)).convert("RGB")
        print_collage(collage, sheet, press)
        worst.append(ImageChops.difference(wanted, sheet.image.convert("RGB")).convert("L").getextrema()[1])

    monkeypatch.setattr(background, "print_collage", compared)
    game, chance, events = GAMES[key], Random(3), []
    state = game.setup(4, 3)
    for move in range(61):
        seat = game.waiting(state)[0]
        events += game.apply(state, seat, chance.choice(game.moves(state, seat)))
        if move % 30 == 0:
            changes = [each for each in events[-30:] if each.seen_by(seat)]
            PRESENTERS[key].picture(game.view(state, seat), ["Ana", "Ben", "Cho", "Dee"], changes, say).draw()
    assert len(worst) == 3
    # A soft edge over another is rounded to the palette twice, and may take a neighbouring ink.
    assert max(worst) < 64
