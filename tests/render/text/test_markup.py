import re

import pytest
from hypothesis import given, settings, strategies

from render.text.markup import clip, length, one_line, plain


@pytest.mark.parametrize(
    "typed",
    [
        "@everyone",
        "<@123>",
        "<#123>",
        "<t:1:R>",
        "[a](https://x.example)",
        "https://x.example",
        "discord.gg/x",
        ":smile:",
    ],
)
def test_no_mention_or_link_survives(typed):
    assert not re.search(r"@\w|(?<!\\)[<\[:]|\w/|//", plain(typed))


@settings(derandomize=True, max_examples=200)
@given(strategies.text("ab *_~`|\\>#-[]<:@/\n"))
def test_plain_text_reads_as_typed_and_leaves_no_mark_live(typed):
    shown = plain(typed)
    assert re.sub(r"\\(.)", r"\1", shown).replace("\N{ZERO WIDTH SPACE}", "") == " ".join(typed.split())
    assert not re.search(r"[*_~`|\\>#\-\[\]<\n]", re.sub(r"\\.", "", shown))


def test_a_name_cannot_turn_the_text_around_but_keeps_its_emoji():
    family = "👩\N{ZERO WIDTH JOINER}👧"
    assert one_line(f"\N{RIGHT-TO-LEFT OVERRIDE}Ana\n{family}\x00") == f"Ana {family}"


def test_clipping_counts_an_emoji_as_two_and_never_halves_one():
    assert clip("🎲🎲🎲", 6) == "🎲🎲🎲"
    assert clip("🎲🎲🎲", 4) == "🎲…"
    assert length("🎲a") == 3
