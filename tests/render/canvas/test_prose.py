import pytest

from render.canvas.prose import broken, paragraph


@pytest.mark.parametrize("text", ["word " * 12, "ノートルダム、" * 5, "word " * 90])
def test_a_sentence_is_broken_into_lines_that_stay_in_their_box(text):
    sprite = paragraph(text, 30, (300, 100))
    assert sprite.width == 300
    assert 60 < sprite.height <= 104


@pytest.mark.parametrize(
    "lines",
    [
        ["空の区画に新しい", "キューブを置き、その", "アクションを行う。"],
        ["コイン1枚（上限なし）。", "次へ"],
        ["빈 구역에 새 큐브를 ", "놓습니다."],
    ],
)
def test_a_line_ends_with_a_word_or_a_phrase(lines):
    assert broken("".join(lines), 20, 205) == lines


@pytest.mark.parametrize("width", range(40, 200, 20))
def test_no_line_begins_with_a_stop_or_a_small_kana_or_ends_with_an_opening_bracket(width):
    text = "メッセージ「キューブ」ショッピング（ボーナス）、アクション。"
    lines = broken(text, 20, width)
    assert "".join(lines) == text
    assert len(lines) >= 3
    assert not [line for line in lines if line[0] in "ッーュョ」）、。" or line[-1] in "「（"]
