"""A picture is drawn once for all who see the same, and never given to anyone who would see otherwise."""

from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from cogs.api import drawing, messages
from render.screen import Screen
from render.screens import play
from rules import GAMES
from tests.render.scenes import scene_of
from tests.simulator.script import PLAYERS, lines


@pytest.mark.parametrize("key", GAMES)
async def test_each_viewer_gets_the_picture_of_their_own_view_and_it_is_drawn_once(key, monkeypatch):
    monkeypatch.setattr(messages, "DRAWING", drawing.Drawing())
    drawn = []

    def draw(real):
        """In place of the pixels, the number of what they would be drawn from."""
        drawn.append((real.func, real.args))
        return str(len(drawn) - 1).encode()

    for line in islice(lines(key, PLAYERS, 1), 0, 40, 8):
        scenes = [scene_of(GAMES[key], line.before, seat) for seat in (None, *range(PLAYERS))]
        screens = [play.board(scenes[0]), *map(play.dm, scenes[1:])]
        for screen in screens * 2:
            real = screen.picture.draw
            numbered = replace(screen, picture=replace(screen.picture, draw=partial(draw, real)))
            [file] = (await messages.for_send(numbered))["files"]
            assert drawn[int(file.fp.read())] == (real.func, real.args)
    assert all(drawn.count(each) == 1 for each in drawn)


async def test_a_file_can_be_sent_again_until_its_request_ends_and_is_then_freed():
    [file] = (await messages.for_send(Screen("", overflow="told")))["files"]

    # aiohttp closes the buffer after each attempt, and discord.py rewinds it for the next.
    file.fp.read()
    file.fp.close()
    file.reset()
    assert file.fp.read() == b"told"
    file.close()
    assert file.fp.closed
