"""`parlour replay`."""

import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.main import main
from render.records import animation

EXPORT = Path(__file__).parents[2] / "exports" / "iberia-revision-2.json"


@pytest.fixture
def replay(monkeypatch, tmp_path, capsys):
    """Runs it on a changed copy of the export. Returns the exit status, the output and the lines of error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setattr(animation, "MOST_FRAMES", 2)

    def run(*arguments, change=lambda plain: None, file="game.json"):
        change(plain := json.loads(EXPORT.read_bytes()))
        Path("game.json").write_text(json.dumps(plain), "utf-8-sig")
        monkeypatch.setattr(sys, "argv", ["parlour", "replay", file, *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return ended.value.code, out, err.splitlines()

    return run


def test_it_draws_and_checks(replay):
    status, out, errors = replay("--turns")
    assert (status, errors) == (0, [])
    assert "moves agree with rules revision" in out
    folder = Path("game-replay")
    assert Image.open(folder / "replay.gif").n_frames == 3
    assert (folder / "board.png").read_bytes() == max(folder.glob("turn-*.png")).read_bytes()
    assert Image.open(folder / "chart.png").width == 1200
    assert "**Turn 1: Player" in (folder / "log.md").read_text("utf-8")


def test_under_other_rules_it_draws_without_reading_a_move(replay):
    def of_another_time(plain):
        plain["revision"] = 100_000
        for step in plain["history"]:
            step["moves"] = {"format": 9, "data": "unheard of"}

    status, out, errors = replay("--out", "there", change=of_another_time)
    assert (status, errors) == (0, [])
    assert "Not checked: it was played under rules revision 100000" in out
    assert Path("there/replay.gif").exists()


def test_a_mismatch_names_its_step_and_fails_but_is_still_drawn(replay):
    status, _, [line] = replay(change=lambda plain: plain["history"][1]["events"].update(data=[]))
    assert status == 1
    assert "parts from the rules at step 2: events[0]" in line
    assert Path("game-replay/replay.gif").exists()


def test_a_position_that_cannot_be_drawn_is_one_line_and_writes_nothing(replay):
    def nowhere(plain):
        plain["setup"]["data"]["position"]["players"][0]["city"] = "\x1b[2J\natlantis"

    status, out, [line] = replay(change=nowhere)
    assert (status, out) == (1, "")
    assert "cannot be drawn" in line
    assert "atlantis" in line
    assert "\x1b" not in line
    assert not Path("game-replay").exists()


@pytest.mark.parametrize(
    ("arguments", "file", "cause"),
    [
        ((), "missing.json", "missing.json cannot be read"),
        ((), ".", "cannot be read"),
        (("--language", "xx"), "game.json", "--language must be one of en"),
        (("--out", "game.json"), "game.json", "game.json cannot be written"),
    ],
)
def test_a_bad_argument_is_one_line(replay, arguments, file, cause):
    status, out, [line] = replay(*arguments, file=file)
    assert (status, out) == (1, "")
    assert cause in line
