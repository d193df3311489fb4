import pytest
from PIL import Image

from render.canvas.panels import Chip, chip_tray


def swatch(kind, size):
    return Image.new("RGBA", (size, size), (int(kind), 255, 0))


@pytest.mark.parametrize("count", [1, 7, 9, 12])
@pytest.mark.parametrize("text", ["Vigo", "Government Mobilization", "サンティアゴ・デ・コンポステーラ"])
def test_every_chip_shows_whole_in_the_narrowest_tray(count, text):
    tray = chip_tray([Chip(text, str(index), swatch) for index in range(count)], 291, 144)
    areas = {colour: area for area, colour in tray.getcolors(1 << 16)}
    shown = {areas.get((index, 255, 0, 255), 0) for index in range(count)}
    assert len(shown) == 1
    assert shown.pop() >= 17 * 17
