"""Which moves of a history are a person's own decisions, and what they knew at each."""

from dataclasses import replace

import pytest

from bot.reviews.decisions import decisions_of
from rules import GAMES
from rules.notredame import moves as nd
from tests.bot.records.histories import history_of, steps_of
from tests.rules.conformance.playthroughs import Step


def history(key, steps=60):
    return history_of(GAMES[key], 2, steps_of(key)[:steps])


def real(game, state, seat):
    return [move for move in game.moves(state, seat) if not move.aside]


def changed(game, **fields):
    """With those fields of the steps that are named, as in `person={3: None}`."""
    steps = list(game.steps)
    for name, values in fields.items():
        for number, value in values.items():
            steps[number] = replace(steps[number], **{name: value})
    return replace(game, steps=steps)


@pytest.mark.parametrize("key", GAMES)
def test_each_is_the_persons_own_had_a_choice_and_has_the_view_of_its_time(key):
    game, played = GAMES[key], steps_of(key)
    decisions, lost = decisions_of(history(key), 1)
    assert (len(decisions) > 3, lost) == (True, 0)
    for one in decisions:
        step = played[one.step]
        assert (one.seat, step.seat, one.view) == (1, 1, game.view(step.before, 1))
        assert one.move in real(game, step.before, 1)
        assert len(real(game, step.before, 1)) > 1


@pytest.mark.parametrize("key", GAMES)
def test_a_computers_moves_and_another_holders_are_not_theirs(key):
    first, second, *rest = (one.step for one in decisions_of(history(key), 1)[0])
    handed_on = changed(history(key), person={first: None, second: 7})
    assert [one.step for one in decisions_of(handed_on, 1)[0]] == rest
    assert [one.step for one in decisions_of(handed_on, 7)[0]] == [second]


def test_a_turn_that_todays_rules_play_otherwise_is_left_out_and_counted():
    whole = history("burgundy")
    decisions, _ = decisions_of(whole, 1)
    odd = decisions[0]
    found, lost = decisions_of(changed(whole, events={odd.step: whole.game.event_codec.dump([])}), 1)
    assert found == [one for one in decisions if one.turn != odd.turn]
    assert lost > len(odd.then)


def played(game, state, *moves):
    steps = []
    for seat, move in moves:
        after = game.copy(state)
        steps.append(Step(state, seat, move, game.apply(after, seat, move), after))
        state = after
    return steps


def test_a_changed_pick_counts_as_the_card_that_was_kept():
    game = GAMES["notredame"]
    state = game.setup(3, 1)
    first, second, third = (move.card for move in game.moves(state, 0))
    steps = played(game, state, (0, nd.Pick(first)), (0, nd.ChangePick(second)), (0, nd.ChangePick(third)))
    (decision,), _ = decisions_of(history_of(game, 3, steps), 0)
    assert (decision.move, decision.view) == (nd.Pick(third), game.view(state, 0))


@pytest.mark.parametrize("way_back", [[nd.Back(), nd.Back()], [nd.ClearPlan()]])
def test_a_plan_is_judged_as_it_was_chosen_and_not_once_it_is_taken_back(way_back):
    game = GAMES["notredame"]
    state = game.setup(3, 1)
    while state.position.drafting:
        seat = game.waiting(state)[0]
        game.apply(state, seat, game.moves(state, seat)[0])
    seat, planning = (game.waiting(state)[0] + 1) % 3, game.copy(state)
    plan = []
    for _ in range(2):
        plan.append(real(game, planning, seat)[0])
        game.apply(planning, seat, plan[-1])
    other = real(game, state, seat)[-1]
    steps = played(game, state, *((seat, move) for move in (*plan, *way_back, other)))
    (decision,), _ = decisions_of(history_of(game, 3, steps), seat)
    assert (decision.move, decision.view) == (other, game.view(state, seat))
