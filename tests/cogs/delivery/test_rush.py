"""With one place, every delivery is part of a rush."""

import os
from itertools import islice

import pytest

from bot.drawing_process import DrawingProcess
from cogs.api import drawing, messages
from cogs.delivery import admission, message_writer
from tests.simulator.room import open_room
from tests.simulator.script import lines

pytestmark = pytest.mark.long


async def test_in_a_rush_each_reader_gets_their_own_picture_from_the_other_process(tmp_path, monkeypatch):
    monkeypatch.setenv("ALL_PICTURES", "1")
    monkeypatch.setattr(admission, "AT_ONCE", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    fresh, asked, submit = drawing.Drawing(), [], DrawingProcess.submit
    for module in (messages, message_writer):
        monkeypatch.setattr(module, "DRAWING", fresh)

    def noting(process, draw):
        asked.append((draw, answer := submit(process, draw)))
        return answer

    monkeypatch.setattr(DrawingProcess, "submit", noting)
    [line] = islice(lines("80days", 3, 1), 12, 13)
    async with open_room(tmp_path / "parlour.db", monkeypatch) as room:
        people = await room.begin(3, "80days", state=line.before)
        shown = {None: room.board.picture} | {seat: person.dm.picture for seat, person in enumerate(people)}

    views = {answer.result(): draw.args[0] for draw, answer in asked}
    assert {seat: views[png].seat for seat, png in shown.items()} == {seat: seat for seat in shown}
    assert all(answer.result() == draw() for draw, answer in asked)
