import pytest
from PIL import Image

from render.canvas.collage import Collage
from render.canvas.panels import Chip, lay_chips


def swatch(kind, size):
    return Image.new("RGBA", (size, size), (int(kind), 255, 0))


@pytest.mark.parametrize("count", [1, 7, 9, 12])
@pytest.mark.parametrize("text", ["Vigo", "Government Mobilization", "サンティアゴ・デ・コンポステーラ"])
def test_every_chip_shows_whole_in_the_narrowest_tray(count, text):
    collage, tray = Collage(), Image.new("RGBA", (291, 144))
    lay_chips(collage, [Chip(text, str(index), swatch) for index in range(count)], (0, 0, *tray.size))
    for sprite, corner in collage.grounds:
        tray.alpha_composite(sprite, corner)
    areas = {colour: area for area, colour in tray.getcolors(1 << 16)}
    shown = {areas.get((index, 255, 0, 255), 0) for index in range(count)}
    assert len(shown) == 1
    assert shown.pop() >= 17 * 17
