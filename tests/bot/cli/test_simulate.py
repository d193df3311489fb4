import json
import sys

import pytest

from bot.ai import PLAYERS
from bot.ai.baselines import RandomPlayer
from bot.cli.main import main
from rules import GAMES


@pytest.fixture
def simulate(monkeypatch, capsys):
    """Returns the exit status, the output and the lines of error."""
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["parlour", "simulate", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return ended.value.code, out, err.splitlines()

    return run


def test_json_is_alone_on_standard_output_and_the_progress_bar_is_not(simulate):
    status, out, err = simulate("80days --players 3 --games 3 --seed 5 --against random --budget 1 --json")
    report = json.loads(out)
    assert status == 0
    assert "100%" in err[-1]
    assert report.items() >= {"game": "80days", "players": 3, "games": 3, "seed": 5, "budget": 1}.items()
    assert report["interval"][0] <= report["win_rate"] <= report["interval"][1]
    assert report["win_rate"] == report["wins"] / 3
    assert min(report["seconds_per_turn"], report["opponent_seconds_per_turn"]) > 0


def test_the_report_in_words_names_the_opponents(simulate):
    status, out, _ = simulate("80days --players 2 --games 1 --against flat --level casual --budget 1")
    assert status == 0
    assert [line.partition(":")[0] for line in out.splitlines()] == [
        "Games",
        "Win rate",
        "CPU seconds a turn",
    ]
    assert "flat opponents" in out


def test_a_team_fills_every_seat_and_plays_with_the_options_given(simulate, monkeypatch):
    seen = set()

    class Noting(RandomPlayer):
        budgets = {"strong": 9}  # noqa: RUF012

        def decide(self, view, brief):
            options = view.position.options
            seen.add((view.seat, brief.budget, options.difficulty, options.patients, options.diseases))
            return super().decide(view, brief)

    monkeypatch.setitem(PLAYERS, "iberia", Noting(GAMES["iberia"]))
    options = "--option difficulty=heroic --option patients=True --option diseases=1"
    report = json.loads(simulate(f"iberia --players 2 --games 1 {options} --json")[1])
    assert seen == {(seat, 9, "heroic", True, 1) for seat in (0, 1)}
    assert (report["against"], report["opponent_seconds_per_turn"]) == (None, None)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "iberia, notredame, 80days"),
        ("80days --players 7", "2 to 6 players"),
        ("80days --games 0", "--games must be at least 1"),
        ("80days --games many", "--games takes a whole number"),
        ("80days --seed 1.5", "--seed takes a whole number"),
        ("80days --games 99999999999999999999", "--games must be at most"),
        ("80days --budget -3", "--budget must be at least 1"),
        ("80days --level expert", "casual, strong"),
        ("80days --against people", "random, flat"),
        ("80days --option speed=3", "this game has none"),
        ("iberia --against random", "team game"),
        ("iberia --option heroic", "NAME=VALUE"),
        ("iberia --option seed=3", "no option 'seed'"),
        ("iberia --option difficulty=easy", "difficulty"),
        ("iberia --option patients=true --option patients=false", "given twice"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(simulate, line, cause):
    status, out, [error] = simulate(line)
    assert (status, out) == (1, "")
    assert cause in error
