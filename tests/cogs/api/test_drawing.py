"""Here a picture is the id of the process that drew it."""

import asyncio
import os
from functools import partial

import pytest

from cogs.api import drawing
from render.screen import Picture


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(drawing, "monotonic", lambda: now[0])
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    return now


async def at_once(pictures, name, count, draw=os.getpid):
    wanted = [Picture(f"{name} {number}".encode(), "", draw) for number in range(count)]
    return set(await asyncio.gather(*map(pictures.png_of, wanted)))


async def test_only_a_rush_is_shared_with_another_process(clock):
    pictures, here = drawing.Drawing(), {os.getpid()}

    assert await at_once(pictures, "few", drawing.RUSH - 1) == here
    assert await at_once(pictures, "many", 3 * drawing.RUSH) > here
    assert await at_once(pictures, "its last", 1) != here
    assert await at_once(pictures, "closures", 3, lambda: os.getpid()) == here  # noqa: PLW0108
    with pytest.raises(ZeroDivisionError):
        await at_once(pictures, "faulty", 1, partial(divmod, 1, 0))
    clock[0] += drawing.RUSH_LASTS
    assert await at_once(pictures, "later", 1) == here


async def test_one_core_gets_no_second_process(clock, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)

    assert await at_once(drawing.Drawing(), "many", 3 * drawing.RUSH) == {os.getpid()}
