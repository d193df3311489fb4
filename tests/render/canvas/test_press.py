from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.canvas import press
from render.canvas.palette import SEATS


def test_flat_colours_print_exactly_even_when_close():
    grounds = [(238, 224, 190), (232, 230, 196)]
    sheet = Image.new("RGB", (80, 40), grounds[0])
    sheet.paste(grounds[1], (40, 0, 80, 40))
    inked = press.Press(sheet, SEATS)
    sheet.paste(SEATS[0], (0, 0, 4, 4))
    assert Image.open(BytesIO(inked.png(sheet))).convert("RGB").tobytes() == sheet.tobytes()


@pytest.mark.parametrize(("share", "reduced"), [(0.99, False), (0.3, True)])
def test_a_picture_over_the_limit_is_reduced_only_if_nothing_else_will_do(monkeypatch, share, reduced):
    noise = Image.frombytes("RGB", (100, 100), Random(0).randbytes(30_000))
    inked = press.Press(Image.new("RGB", noise.size), SEATS)
    limit = len(inked.png(noise)) * share
    monkeypatch.setattr(press, "LARGEST_FILE", limit)
    png = inked.png(noise)
    assert len(png) <= limit
    assert (Image.open(BytesIO(png)).size != noise.size) == reduced
