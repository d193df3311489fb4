import pytest

from render.text.markup import plain
from render.text.particles import Inflected


@pytest.mark.parametrize(
    ("value", "pair", "particle"),
    [
        ("마드리드", "이/가", "가"),
        ("레온", "은/는", "은"),
        ("레온", "과/와", "과"),
        ("레온", "으로/로", "으로"),
        ("비고", "으로/로", "로"),
        ("테루엘", "으로/로", "로"),
        ("테루엘", "을/를", "을"),
        *((number, "이/가", "이") for number in (0, 1, 3, 6, 7, 8, 10, 20, 100)),
        *((number, "이/가", "가") for number in (2, 4, 5, 9, 12, "30%")),
        *((number, "으로/로", "로") for number in (1, 2, 7, 8, "C4")),
        *((number, "으로/로", "으로") for number in (3, 6, 10, "A0")),
        *((name, "이/가", "이") for name in ("Ben", "Jane", "Anne", "Jack", "Bob", "Matt", "León", "DM")),
        *((name, "이/가", "가") for name in ("Ana", "Mark", "Chris", "Peter", "Kate", "José", "B", "DJ")),
        *((name, "으로/로", "로") for name in ("Paul", "Nicole", "URL")),
        ("けん", "이/가", "이"),
        ("サクラ", "이/가", "가"),
        ("**레온**", "을/를", "을"),
        ("“비고”", "을/를", "를"),
        (plain("_민준_"), "이/가", "이"),
        ("3번 지역(레온, 비고)", "을/를", "을"),
        ("<@123456789>", "이/가", " 님이"),
        ("田中", "이/가", "이(가)"),
        ("🎲", "으로/로", "(으)로"),
        ("", "을/를", "을(를)"),
    ],
)
def test_a_particle_follows_the_last_sound(value, pair, particle):
    assert format(Inflected(value), pair) == f"{value}{particle}"
    assert format(Inflected(value), f"~{pair}") == particle


def test_other_formats_are_left_alone():
    assert f"{Inflected(1234):,} {Inflected('a/b')}" == "1,234 a/b"
