import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import bot
from benchmarks.checkout_player import checkout_player
from benchmarks.strength import main, mean
from bot.ai import PLAYERS
from bot.ai.match import Entrant, Lineup
from rules import GAMES

CHECKOUT = Path(bot.__file__).parent.parent


def test_a_player_in_another_process_plays_the_game_that_it_would_play_here():
    game, ends = GAMES["80days"], []
    with checkout_player(CHECKOUT, game.key) as other:
        for player in (PLAYERS[game.key], other):
            state = game.setup(2, 5)
            Lineup(game, [Entrant(player, "casual", player.budgets["casual"])] * 2, 5).play(state)
            ends.append(game.dump(state))
    assert ends[0] == ends[1]
    assert other.clock() > 0


def test_a_folder_that_is_no_checkout_is_not_replaced_by_the_installed_version(tmp_path):
    with pytest.raises(RuntimeError, match="stopped"), checkout_player(tmp_path, "80days"):
        pass


def test_the_player_is_compiled_first_and_each_game_adds_a_line(capsys, monkeypatch):
    tuning = SimpleNamespace(compile_player=lambda: sys.stdout.write("Compiled\n"))
    monkeypatch.setitem(sys.modules, "tuning.eighty_days", tuning)
    main(["80days", "--level=casual", "--against=random", "--players=2", "--games=2", "--compiled"])
    lines = capsys.readouterr().out.splitlines()
    assert [line.partition(".")[0] for line in lines] == ["Compiled", "Games: 1", "Games: 2"]
    assert "Mean score" in lines[-1]


def test_a_mean_has_its_interval_from_the_second_game():
    # The standard error of 10 and 20 is 5.
    assert (mean([10]), mean([10, 20])) == ("10.0", "15.0 ± 9.8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("iberia --against casual", "team game"),
        ("80days", "needs opponents"),
        ("80days --against random --games 0", "at least 1"),
        ("iberia --option difficulty=easy", "difficulty"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(capsys, line, cause):
    with pytest.raises(SystemExit):
        main(line.split())
    assert cause in capsys.readouterr().err.splitlines()[-1]
