import pytest
from PIL import Image

from render.canvas import sprite_cache
from render.canvas.sized_cache import SizedCache
from render.canvas.sprite_cache import cached_sprite, key_of


@pytest.fixture
def room_for_two(monkeypatch):
    monkeypatch.setattr(sprite_cache, "READY", SizedCache(100_000))


def square(colour, *, side=100):
    return Image.new("RGBA", (side, side), colour)


def test_the_sprite_unused_for_longest_makes_room_whichever_function_drew_it(room_for_two):
    plain, placed = cached_sprite(square), cached_sprite(lambda colour: [(square(colour), (0, 0))])
    red, blue = plain("red"), placed("blue")
    assert plain("red") is red
    plain("green")
    assert plain("red") is red
    assert placed("blue") is not blue


def test_a_sprite_is_never_given_for_other_arguments_or_another_function(room_for_two):
    plain, blank = cached_sprite(square), cached_sprite(lambda _: square("white"))
    assert [plain("red", side=side).width for side in (1, 2)] == [1, 2]
    assert plain("red").getpixel((0, 0)) != blank("red").getpixel((0, 0))


def test_a_sprite_larger_than_the_cache_is_still_drawn(room_for_two):
    assert cached_sprite(square)("red", side=200).size == (200, 200)


def test_a_large_part_of_a_cached_sprite_takes_no_room_of_its_own(room_for_two):
    plain = cached_sprite(square)
    whole = cached_sprite(lambda colour: plain(colour).copy())
    red = plain("red")
    whole("blue")
    assert plain("red") is red


def test_a_sprite_that_has_made_room_comes_back_the_same_without_being_drawn(room_for_two):
    colours = iter(["red", "green", "blue", "black"])
    placed = cached_sprite(lambda number: (square(next(colours)), number))
    first, *_ = [placed(number) for number in range(3)]
    again = placed(0)
    assert again[0] is not first[0]
    assert again == (square("red"), 0)
    assert key_of(again[0]) == key_of(first[0]) != key_of(placed(1)[0])


def test_a_copy_is_not_taken_for_the_cached_sprite():
    sprite = cached_sprite(square)("red")
    assert key_of(sprite)
    assert key_of(sprite.copy()) is None
