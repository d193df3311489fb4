"""The animation, with the toy game's quick pictures or with noise, which packs worst of all."""

from io import BytesIO
from random import Random

from PIL import Image

from render import PRESENTERS
from render.records.animation import MOST_FRAMES, animate, thinned
from render.records.turns import SeenTurn
from render.screen import Picture
from render.text.language import language


def moments(count):
    return [SeenTurn(None, number, [number], (), None) for number in range(count)]


def test_an_endless_game_is_thinned_with_its_ends_and_every_event_kept():
    kept = thinned(moments(5000), MOST_FRAMES)
    assert (len(kept), kept[0].view, kept[-1].view) == (MOST_FRAMES, 0, 4999)
    assert [event for moment in kept for event in moment.events] == list(range(5000))


def test_there_is_a_frame_for_each_turn_unless_that_would_pass_the_limit(toy, monkeypatch):
    def noise(number):
        Image.frombytes("L", (80, 80), Random(number).randbytes(6400)).save(png := BytesIO(), "PNG")
        return png.getvalue()

    monkeypatch.setattr(PRESENTERS["toy"], "picture", lambda n, *_: Picture(b"", "", lambda: noise(n)))
    whole = animate("toy", moments(20), "AB", language("en"), chart=lambda: noise(99))
    assert Image.open(BytesIO(whole)).n_frames == 21
    limit = len(whole) // 3
    small = animate("toy", moments(20), "AB", language("en"), limit=limit)
    assert len(small) <= limit
    assert Image.open(BytesIO(small)).n_frames > 2
