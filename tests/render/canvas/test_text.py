import pytest
from PIL import ImageFont

from render.canvas.fonts import drawable, font, runs
from render.canvas.text import fit, lettering


def glyph(name, character):
    plain = font(name, 24).font_variant(layout_engine=ImageFont.Layout.BASIC)
    mask = plain.getmask(character)
    return mask.size, bytes(mask)


@pytest.mark.parametrize("face", ["sans", "serif", "italic"])
@pytest.mark.parametrize("text", ["MálagaŁễΩЖ’…−", "Łễ김뷁さヴ桜髙…"])
def test_every_script_finds_a_font_that_has_it(text, face):
    found = runs(text, face)
    assert "".join(run for _, run in found) == text
    for name, run in found:
        missing = glyph(name, "\U0010fffd")
        assert any(missing[1])
        assert [character for character in run if glyph(name, character) == missing] == []


def test_figures_beside_hangul_are_as_bold_as_it_is():
    assert runs("80 Days", "italic") == [("italic", "80 Days")]
    assert runs("80일", "italic") == [("sans", "80"), ("cjk", "일")]


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Ana 🎲 Ben", "Ana Ben"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Ma\u0301laga", "Málaga"),
        ("Z\u0336\u0359oe", "Zoe"),
        ("A\u202e\u200b\x00\ue000\u3164B", "AB"),
        (" two\nlines\t", "two lines"),
        ("ｻｸﾗ", "サクラ"),
        ("محمد", ""),
    ],
)
def test_what_no_font_has_is_made_plain_or_dropped(text, drawn):
    assert drawable(text) == drawn


def test_text_shrinks_before_it_is_cut():
    assert fit("Barcelona", 26, 200) == ("Barcelona", 26)
    text, size = fit("Barcelona", 26, 95)
    assert text == "Barcelona"
    assert size < 26
    text, size = fit("Barcelona", 26, 60)
    assert text.startswith("Ba")
    assert text.endswith("…")
    assert size >= 20


@pytest.mark.parametrize("text", ["W" * 40, "サンティアゴ・デ・コンポステーラ", "산세바스티안 Donostia"])
@pytest.mark.parametrize("width", [70, 150, 300])
def test_lettering_fills_its_width_and_no_more(text, width):
    sprite = lettering(text, 30, width=width)
    left, _, right, _ = sprite.getbbox()
    assert width * 0.6 < right - left <= sprite.width <= width
