"""What a takeback shows, and the room for Restart turn and Switch, in every game."""

from dataclasses import replace

import pytest
from msgspec import Raw
from msgspec.structs import replace as with_fields

from bot.takebacks import TakenBack, UndoneStep
from render.scene import Tally
from render.screen import BUTTONS_IN_A_ROW, OPTIONS_IN_A_LIST, ROWS, TEXT_LIMIT, Select, Verb
from render.screens import play, takebacks
from render.text.markup import length
from rules import GAMES
from tests.render.scenes import scene_of
from tests.render.test_conformance import LONGEST_NAMES, controls, in_turn, samples
from tests.rules.conformance.playthroughs import played

pytestmark = pytest.mark.parametrize("key", GAMES)


def record_of(game, steps, kept=0):
    undone = [
        UndoneStep(
            s.seat, game.revision, Raw(game.move_codec.dump([s.move])), Raw(game.event_codec.dump(s.events))
        )
        for s in steps
    ]
    return TakenBack(kept, 0, undone, Raw(game.dump(steps[-1].after)))


def test_a_game_declares_open_hands_if_no_seat_is_dealt_a_secret(key):
    game = GAMES[key]
    state = game.setup(game.players[-1], 1)
    views = (with_fields(game.view(state, seat), seat=None) for seat in range(game.players[-1]))
    assert game.open_hands == all(view == game.view(state, None) for view in views)


def test_a_vote_fits_a_message_and_holds_only_events_that_its_reader_saw(key):
    game = GAMES[key]
    steps = played(key, game.players[-1])[0].steps
    stretches = [steps[start : start + size] for size in (1, 7) for start in range(0, len(steps), 23)]
    for stretch, say in in_turn([*stretches, steps]):
        for viewer in (None, 1):
            scene = scene_of(game, stretch[0].before, viewer, names=LONGEST_NAMES, say=say)
            scene = replace(scene, table=replace(scene.table, takeback=Tally((0,), (1,))))
            told = record_of(game, stretch).told(game, viewer, ())
            assert all(event.seen_by(viewer) for run in told.runs for event in run.events)
            screen = takebacks.vote(scene, 1, told)
            assert length(screen.text) <= TEXT_LIMIT
    assert screen.overflow.count("\n") > screen.text.count("\n")


def test_restart_turn_and_switch_find_room_beside_any_games_controls(key):
    for number, (game, _, step) in enumerate(samples(key)):
        scene = scene_of(game, step.before, step.seat)
        one_person = tuple(replace(occupant, person=1) for occupant in scene.table.occupants)
        table = replace(scene.table, occupants=one_person)
        screen = play.hand(replace(scene, table=table, can_restart=True, text_only=number % 2 == 0))
        verbs = [control.act.verb for control in controls(screen)]
        assert (verbs.count(Verb.SEAT), verbs.count(Verb.RESTART)) == (1, verbs.count(Verb.UNDO))
        assert len(screen.rows) <= ROWS
        for row in screen.rows:
            assert (
                len(row.options) <= OPTIONS_IN_A_LIST
                if isinstance(row, Select)
                else len(row) <= BUTTONS_IN_A_ROW
            )
