"""What every computer player owes the host, on positions from the rules' conformance games."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from bot.ai import LEVELS, PLAYERS, choose
from rules import GAMES
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.conformance.secrecy import scrambled

each_game = pytest.mark.parametrize("key", PLAYERS)


def small(key):
    """Enough for the strong level to search."""
    return max(1, PLAYERS[key].budgets["strong"] // 40)


@cache
def games(key):
    return [one for players in GAMES[key].players for one in played(key, players)]


def each_kind_of_decision(key, each):
    return [(step.before, step.seat) for step in varied([s for one in games(key) for s in one.steps], each)]


def few(key):
    """Decisions from the start, the middle and the end of games."""
    steps = [one.steps[len(one.steps) * part // 5] for part, one in enumerate(games(key)[:5])]
    return [(step.before, GAMES[key].waiting(step.before)[0]) for step in steps]


def check_advice(key, state, seat, level, budget, humans=()):
    game = GAMES[key]
    view = game.view(state, seat)
    advice = choose(key, view, 1, level, budget, humans=humans)
    assert view == game.view(state, seat), "The view was changed."
    if advice.move is None:
        assert seat not in game.waiting(state)
    else:
        assert advice.move in game.moves(state, seat)
        assert advice.reason.endswith((".", "?", "!")), advice
        assert not set(advice.reason) & set("{}\n")


def test_every_game_has_a_player_with_a_budget_for_each_level():
    assert set(PLAYERS) == set(GAMES)
    assert all(set(player.budgets) == set(LEVELS) for player in PLAYERS.values())


@each_game
def test_its_move_is_legal_and_has_a_reason_at_every_player_count_and_option(key):
    for number, one in enumerate(games(key)):
        state = Random(number).choice(one.steps).before
        check_advice(key, state, GAMES[key].waiting(state)[0], LEVELS[number % 2], 1)


@each_game
def test_its_move_is_legal_and_has_a_reason_at_every_kind_of_decision(key):
    for number, (state, seat) in enumerate(each_kind_of_decision(key, 2)):
        check_advice(key, state, seat, LEVELS[number % 2], 1, humans=[0 if seat else 1])


@each_game
def test_a_seat_that_is_not_waited_for_gets_a_legal_move_or_none(key):
    game = GAMES[key]
    for state, _ in few(key):
        for seat in {0, 1} - {*game.waiting(state)}:
            assert PLAYERS[key].may_interject(game.view(state, seat)) in (True, False)
            check_advice(key, state, seat, "strong", 1)


@each_game
def test_a_finished_game_gets_no_move(key):
    assert choose(key, GAMES[key].view(games(key)[0].steps[-1].after, 0), 1).move is None


@cache
def searched(key):
    return [choose(key, GAMES[key].view(state, seat), 7, budget=small(key)) for state, seat in few(key)]


@each_game
def test_its_advice_is_the_same_whatever_is_hidden_from_the_seat(key):
    game = GAMES[key]
    for (state, seat), advice in zip(few(key), searched(key), strict=True):
        twin = scrambled(game, state, seat, Random(0))
        view = game.view(twin, seat)
        assert choose(key, view, 7, budget=small(key)) == advice
        assert advice.move in game.moves(state, seat)
        assert view == game.view(state, seat), "The view was changed."


ELSEWHERE = """
import json, sys
from bot.ai import choose
from rules import GAMES

advice = [
    repr(choose(key, GAMES[key].view(GAMES[key].load(state.encode()), seat), 7, budget=budget))
    for key, state, seat, budget in json.load(sys.stdin)
]
json.dump([advice, sorted({name.partition(".")[0] for name in sys.modules})], sys.stdout)
"""


def test_another_process_gives_the_same_advice_and_loads_no_discord_or_sql():
    """It hashes differently and is asked in reverse, so nothing can hang on set order or earlier calls."""
    asked = [
        (key, GAMES[key].dump(state).decode(), seat, small(key))
        for key in PLAYERS
        for state, seat in few(key)
    ]
    done = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=json.dumps(asked[::-1]),
        env={**os.environ, "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"},
        cwd=Path(__file__).parents[3],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    advice, packages = json.loads(done.stdout)
    assert advice[::-1] == [repr(one) for key in PLAYERS for one in searched(key)]
    assert not {"discord", "sqlalchemy", "aiosqlite", "sqlite3", "alembic"} & set(packages)


def test_the_bot_loads_no_large_library_that_it_seldom_needs():
    program = "import sys, bot.app; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[3], text=True
    )

    assert {"bot.ai", "numpy", "alembic", "rapidfuzz"} & set(loaded.split()) == {"bot.ai"}


@pytest.mark.parametrize(
    ("key", "seat", "more", "cause"),
    [
        ("chess", 0, {}, "no game 'chess'"),
        ("80days", 0, {"level": "expert"}, "no level 'expert'"),
        ("80days", 0, {"budget": 0}, "at least one step"),
        ("80days", None, {}, "spectator"),
    ],
)
def test_a_bad_request_names_its_cause(key, seat, more, cause):
    game = GAMES["80days"]
    with pytest.raises(ValueError, match=cause):
        choose(key, game.view(game.setup(2, 0), seat), 0, **more)
