"""What a replay shows, and to whom."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from render.records import replay
from render.records.charts import chart_of
from render.records.narration import anonymous_table
from render.text.language import language
from rules import GAMES
from rules.contract import Revealed, TurnBegan
from tests.bot.records.histories import history_of, steps_of, whole_game
from tests.rules.conformance.secrecy import scrambled

say = language("en")
every_game = pytest.mark.parametrize("key", GAMES)


def screens(history, moments):
    setting = replace(anonymous_table(history.key, history.players, say), status="playing")
    shown = {0, len(moments) // 2, len(moments) - 1}
    return [
        replay.turn_screen(setting, moments, n, say, text_only=words)
        for n in shown
        for words in (False, True)
    ]


def redealt(history, viewer):
    """Every state has other secrets, and every event that the viewer missed is gone."""
    game, random = history.game, Random(0)

    def other(data):
        return data and game.dump(scrambled(game, game.load(data), viewer, random))

    def seen(data):
        return game.event_codec.dump([e for e in game.event_codec.load(data) if e.seen_by(viewer)])

    steps = [replace(s, state=other(s.state), events=seen(s.events), moves=b"") for s in history.steps]
    return replace(history, setup=other(history.setup), steps=steps, latest=other(history.latest))


@every_game
def test_a_replay_in_mid_game_depends_on_nothing_that_its_viewer_may_not_know(key):
    history = history_of(GAMES[key], 3, steps_of(key, 3)[:30])
    for person, seat in ((1, 1), (99, None)):
        twin = redealt(history, seat)
        real, other = (one.turns(one.viewer_of(person, seat)) for one in (history, twin))
        assert real == other
        assert screens(history, real) == screens(twin, other)


@pytest.mark.parametrize("key", ["notredame", "80days"])
def test_a_replay_from_another_seat_would_be_caught(key):
    history = history_of(GAMES[key], 3, steps_of(key, 3)[:30])
    twin = redealt(history, 1)
    assert screens(history, history.seen_by(0)) != screens(twin, twin.seen_by(0))


def test_a_secret_step_adds_no_moment_for_anyone_else():
    game, steps = GAMES["notredame"], steps_of("notredame", 3)
    cuts = [
        n
        for n in range(1, len(steps))
        if TurnBegan in map(type, steps[n - 1].events) and not any(e.seen_by(None) for e in steps[n].events)
    ]
    before, after = (history_of(game, 3, steps[:count]) for count in (cuts[0], cuts[0] + 1))
    assert before.seen_by(None) == after.seen_by(None)


@every_game
def test_every_event_that_the_viewer_saw_is_told_once_and_in_order(key):
    steps, moments = steps_of(key), whole_game(key).seen_by(0)
    saw = [e for step in steps for e in step.events if e.seen_by(0) and not isinstance(e, Revealed)]
    assert [event for moment in moments for event in moment.events] == saw
    assert len(moments) == 2 + sum(TurnBegan in map(type, step.events) for step in steps)
    assert [moment.outcome for moment in moments if moment.outcome] == [GAMES[key].result(steps[-1].after)]


def test_a_seat_that_changed_hands_shows_each_person_only_their_own_time():
    history = history_of(GAMES["80days"], 2, steps_of("80days")[:60])
    made = [number for number, step in enumerate(history.steps, 1) if step.seat == 0]
    last_old, first_new = next((a, b) for a, b in pairwise(made[3:]) if b > a + 1)
    steps = [
        replace(step, person=7) if step.seat == 0 and number >= first_new else step
        for number, step in enumerate(history.steps, 1)
    ]
    history = replace(history, steps=steps)
    for viewer_at, own in (
        (history.viewer_of(0, None), range(last_old + 1)),
        (history.viewer_of(7, 0), range(first_new, 61)),
    ):
        assert [viewer_at(n) for n in range(61)] == [0 if n in own else None for n in range(61)]


@every_game
def test_there_is_no_chart_before_the_end(key):
    history = history_of(GAMES[key], 2, steps_of(key)[:20])
    assert chart_of(key, history.seen_by, "AB", say) is None
