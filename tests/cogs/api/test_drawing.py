"""Here a picture is the id of the process that drew it."""

import os
from functools import partial

import pytest

from cogs.api import drawing
from render.screen import Picture

HERE = os.getpid()


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(drawing, "monotonic", lambda: now[0])
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    return now


async def drawn(pictures, key, draw=os.getpid):
    return await pictures.png_of(Picture(key, "", draw))


async def test_only_a_rush_is_drawn_in_another_process(clock):
    pictures = drawing.Drawing()
    assert await drawn(pictures, b"before") == HERE

    pictures.expect_rush()
    assert await drawn(pictures, b"during") != HERE
    assert await drawn(pictures, b"before") == HERE
    assert await drawn(pictures, b"a closure", lambda: HERE) == HERE
    with pytest.raises(ZeroDivisionError):
        await drawn(pictures, b"faulty", partial(divmod, 1, 0))
    assert await drawn(pictures, b"after a fault") != HERE

    clock[0] += drawing.RUSH_LASTS
    assert await drawn(pictures, b"after") == HERE


async def test_one_core_gets_no_second_process(clock, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    pictures = drawing.Drawing()

    pictures.expect_rush()
    assert await drawn(pictures, b"during") == HERE
