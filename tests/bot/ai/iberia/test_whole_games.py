"""Every kind of stop, among computers and with people who play at random."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from bot.ai import PLAYERS, choose
from render.iberia.motives import SENTENCES, explain
from render.motive import Motive
from render.text.language import language
from rules.iberia import events as e
from rules.iberia import moves as m
from rules.iberia.pending import Requesting
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.iberia.positions import IBERIA

MOST_MOVES_IN_A_TURN = 120


def checked(state, seat, humans=(), budget=1):
    view = IBERIA.view(state, seat)
    advice = choose("iberia", view, 0, budget=budget, humans=humans)
    assert view == IBERIA.view(state, seat)
    assert advice.move in IBERIA.moves(state, seat) or (
        advice.move is None and seat not in IBERIA.waiting(state)
    )
    assert advice.reason.endswith(".")
    assert len(advice.reason) <= 120
    return advice.move


def hosted(players, seed, humans=(), budget=1, **options):
    """As the host runs a game: other computers may interject after each step. Yields each step's events."""
    state, random, moves = IBERIA.setup(players, seed, **options), Random(seed), Counter()
    computers = [seat for seat in range(players) if seat not in humans]
    while waiting := IBERIA.waiting(state):
        idle = (
            s
            for s in computers
            if s not in waiting and PLAYERS["iberia"].may_interject(IBERIA.view(state, s))
        )
        seat, move = next(
            ((s, move) for s in idle if (move := checked(state, s, humans))), (waiting[0], None)
        )
        if seat in humans and (isinstance(state.position.pending[-1], Requesting) or random.random() < 0.2):
            move = random.choice(IBERIA.moves(state, seat))
        move = move or checked(state, seat, humans, budget)
        moves[state.position.turn] += 1
        assert moves[state.position.turn] < MOST_MOVES_IN_A_TURN
        before = state.position.copy()
        yield before, seat, move, IBERIA.apply(state, seat, move)


def imposed_on(events):
    for event in events:
        if isinstance(event, e.Moved):
            yield from (event.seat, event.passenger)
        elif isinstance(event, e.CardGiven):
            yield event.giver


def check_manners(players, seed, **options):
    humans = tuple(range(1, players, 2))
    for before, seat, move, events in hosted(players, seed, humans, **options):
        if seat not in humans and not isinstance(move, m.Agree):
            assert set(humans).isdisjoint(imposed_on(events))
        if isinstance(move, m.Agree | m.Decline) and before.pending[-1].seat not in humans:
            assert (before.pending[-1].seat, seat) not in before.refusals


@pytest.mark.parametrize("players", [2, 5])
def test_it_has_a_legal_move_at_every_kind_of_stop_that_random_play_reaches(players):
    for step in varied([step for one in played("iberia", players) for step in one.steps], 2):
        checked(step.before, step.seat, humans=[(step.seat + 1) % players])


def test_with_people_it_finishes_the_game_and_never_imposes():
    check_manners(4, 3, roles="chosen", patients=True, diseases=4)


def test_a_casual_team_wins_some_games():
    endings = (list(hosted(2, seed))[-1][-1] for seed in range(6))
    assert any(e.GameEnded("researched") in events for events in endings)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(20))
def test_with_people_under_every_option(seed):
    random = Random(seed)
    check_manners(
        2 + seed % 4,
        seed,
        roles=random.choice(["random", "chosen"]),
        pauses=random.choice(["smart", "always"]),
        consent=random.choice(["assumed", "assumed", "ask"]),
        patients=random.random() < 0.3,
        diseases=random.choice([0, 0, 2, 4]),
    )


@pytest.mark.long
def test_its_moves_do_not_depend_on_the_order_of_hashes():
    code = (
        "from itertools import islice\n"
        "from tests.bot.ai.iberia.test_whole_games import hosted\n"
        "print([step[2] for step in islice(hosted(4, 1, budget=300, diseases=4), 40)])"
    )
    runs = [
        subprocess.run(
            [sys.executable, "-c", code],
            env={**os.environ, "PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "12"
    ]
    assert runs[0] == runs[1] != b""


@pytest.mark.parametrize("code", SENTENCES)
def test_every_motive_is_a_sentence(code):
    examples = {"city": "gijon", "other": "leon", "card": "new_rails", "disease": "red", "name": 1}
    subjects = tuple(examples[kind] for kind in SENTENCES[code][0].split())
    assert explain(Motive(code, subjects), ["Ana", "Ben"], language("en")).endswith(".")


@pytest.mark.parametrize(
    "motive", [Motive("gone"), Motive("start"), Motive("start", ("atlantis",)), Motive("ask", (9,))]
)
def test_a_motive_that_cannot_be_read_is_worded_as_nothing(motive):
    assert explain(motive, ["Ana", "Ben"], language("en")) == ""
