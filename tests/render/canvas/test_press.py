from io import BytesIO
from random import Random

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


def test_a_picture_over_the_limit_is_printed_smaller(monkeypatch):
    noise = Image.frombytes("RGB", (100, 100), Random(0).randbytes(30_000))
    inked = press.Press(Image.new("RGB", noise.size), SEATS)
    limit = len(inked.png(noise)) - 1
    monkeypatch.setattr(press, "LARGEST_FILE", limit)
    assert len(inked.png(noise)) <= limit
