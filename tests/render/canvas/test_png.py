from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.canvas.png import encode


@pytest.mark.parametrize("level", [None, 3, 9])
@pytest.mark.parametrize(("size", "inks"), [((1, 1), 1), ((37, 11), 5), ((300, 401), 256)])
def test_pillow_reads_back_every_pixel(size, inks, level):
    chance = Random(inks)
    picture = Image.frombytes("P", size, bytes(chance.choices(range(inks), k=size[0] * size[1])))
    picture.putpalette(chance.randbytes(3 * inks))
    png = encode(picture, level)
    Image.open(BytesIO(png)).verify()
    read = Image.open(BytesIO(png))
    assert (read.format, read.size) == ("PNG", size)
    assert read.convert("RGB").tobytes() == picture.convert("RGB").tobytes()
