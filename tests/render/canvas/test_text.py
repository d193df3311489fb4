import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

from render.canvas.fonts import drawable, font, runs
from render.canvas.shaping import shape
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


@pytest.mark.parametrize(("text", "name"), [("j", "sans"), ("Ễ", "sans"), ("김", "cjk")])
def test_a_letter_is_printed_where_and_as_pillow_would(text, name):
    ink = lettering(text, 50).getchannel("A")
    plain = Image.new("L", ink.size)
    ImageDraw.Draw(plain).text((1, ink.height // 2 + 18), text, 255, font(name, 50), "ls")
    assert ink.getbbox()
    assert ImageChops.difference(ink, plain).getbbox() is None


def test_letters_are_kerned():
    assert lettering("AVAVAV", 50).width < lettering("AAAVVV", 50).width - 5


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
        ("שרה", ""),
        ("A\u0e49\u064ena", "Ana"),
        ("\ufee3\ufea4\ufee4\ufeaa", "محمد"),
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


def blots(text):
    """How many separate patches of ink the text has."""
    ink = lettering(text, 80).getchannel("A").point(lambda alpha: 255 * (alpha > 100))
    count = 0
    while (index := ink.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(ink, (index % ink.width, index // ink.width), 0)
        count += 1
    return count


def test_arabic_letters_join():
    assert blots("م ح م د") == 4
    assert blots("محمد") == 1


def test_arabic_reads_from_the_right():
    """An alef is tall and joins nothing after it; a meem is low."""
    sprite = lettering("ام", 80)
    left, right = (sprite.crop((x, 0, x + 20, sprite.height)).getbbox() for x in (0, sprite.width - 20))
    assert right[1] < left[1] - 15


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("عبد الله", ["الله", " ", "عبد"]),
        ("عبد الله’s turn", ["الله", " ", "عبد", "’s turn"]),
        ("مُحَمَد", ["مُحَمَد"]),
        ("علي 12", ["12 ", "علي"]),
        ("علي (عمر)", ["(", "عمر", ") ", "علي"]),
        ("عبد…", ["…", "عبد"]),
    ],
)
def test_arabic_words_stand_in_order_alone_and_in_a_sentence(text, from_the_left):
    assert [run for _, run in runs(text, "sans")] == from_the_left


@pytest.mark.parametrize(("number", "first"), [("١٢", "١"), ("۱۲", "۱")])
def test_arabic_and_persian_numbers_read_from_the_left(number, first):
    ((name, run),) = runs(number, "sans")
    assert shape(name, run).glyphs[0][0] == shape(name, first).glyphs[0][0]


def test_a_thai_tone_mark_stands_clear_above_its_vowel():
    assert blots("ที่") == 3
    assert lettering("ที่", 80).width == lettering("ท", 80).width
    assert lettering("ที่", 80).getbbox()[1] < lettering("ที", 80).getbbox()[1] - 8


@pytest.mark.parametrize("name", ["น้ำผึ้ง", "ปุ๊กกี้", "أَمِيرٌ", "إبراهيم علي"])
def test_no_mark_or_tail_is_cut_off(name):
    sprite = lettering(name, 31)
    _, top, _, bottom = sprite.getbbox()
    assert 0 < top < bottom < sprite.height
