"""Every file from `/game export` in this folder is a regression test."""

from pathlib import Path

import pytest

from bot.records.check import check, checkable
from bot.records.drawing import files
from bot.records.export import read_export
from render.text.language import language
from rules import GAMES

EXPORTS = sorted(Path(__file__).parent.glob("*.json"))


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name)
def test_it_is_drawn_and_under_its_own_rules_it_plays_the_same(path):
    export = read_export(path.read_bytes())
    if checkable(export):
        assert check(export) >= len(export.history)
    drawn = files(export, language("en"), animation=False)
    assert drawn["board.png"].startswith(b"\x89PNG")
    assert drawn["chart.png"].startswith(b"\x89PNG")
    assert b"Player 2" in drawn["log.md"]


def test_each_game_has_an_export_under_its_present_rules():
    exports = [read_export(path.read_bytes()) for path in EXPORTS]
    assert {export.game for export in exports if checkable(export)} == set(GAMES)
