from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.canvas.png import Scanlines, encode


@pytest.mark.parametrize("limit", [10**6, 120_000, 0])
@pytest.mark.parametrize(("size", "inks"), [((1, 1), 1), ((37, 11), 5), ((300, 401), 256)])
def test_pillow_reads_back_every_pixel(size, inks, limit):
    chance = Random(inks)
    picture = Image.frombytes("P", size, bytes(chance.choices(range(inks), k=size[0] * size[1])))
    picture.putpalette(chance.randbytes(3 * inks))
    png = encode(Scanlines.of(picture), limit)
    Image.open(BytesIO(png)).verify()
    read = Image.open(BytesIO(png))
    assert (read.format, read.size) == ("PNG", size)
    assert read.convert("RGB").tobytes() == picture.convert("RGB").tobytes()


def test_it_is_packed_only_as_much_harder_as_the_limit_asks():
    chance = Random(1)
    words = [chance.randbytes(chance.randint(3, 30)) for _ in range(300)]
    picture = Image.frombytes("P", (300, 1000), b"".join(chance.choices(words, k=30_000)))
    picture.putpalette(bytes(768))
    lines = Scanlines.of(picture)
    quick, hardest = len(encode(lines)), len(encode(lines, 0))
    assert len(encode(lines, quick)) == quick
    assert hardest < len(png := encode(lines, quick - 1)) < quick
    assert Image.open(BytesIO(png)).tobytes() == picture.tobytes()
