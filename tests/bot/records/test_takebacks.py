"""Takebacks in an export."""

import json
import pickle
from dataclasses import replace

import pytest

from bot.records import drawing
from bot.records.check import Mismatch, check
from bot.records.export import BadExport, read_export, write_export
from render.text.language import language
from rules import GAMES
from tests.bot.records.histories import steps_of, whole_game
from tests.render.screens.test_takebacks import record_of


def exported(key="iberia"):
    """Steps 6 to 9 are taken back, then after step 7 all from step 3, and at the end the last but one."""
    steps = steps_of(key)
    ranges = ((5, 9), (2, 7), (len(steps) - 2, len(steps) - 1))
    records = [record_of(GAMES[key], steps[kept:last], kept) for kept, last in ranges]
    return json.loads(write_export(replace(whole_game(key), takebacks=records)))


def opened(plain):
    return read_export(json.dumps(plain).encode())


@pytest.mark.parametrize("key", GAMES)
def test_the_moves_that_were_taken_back_are_checked_too(key):
    assert check(opened(exported(key))) == len(steps_of(key)) + 4 + 5 + 1


def test_the_drawn_log_tells_each_takeback():
    log = drawing.files(opened(exported()), language("en"), animation=False)["log.md"].decode()
    assert log.count("taken back, as Player 1 asked.") == 3


def test_a_history_with_takebacks_reaches_the_process_that_animates_it():
    history = opened(exported()).as_history()
    assert pickle.loads(pickle.dumps(history)) == history


def test_an_undone_step_that_the_rules_would_not_give_is_named():
    plain = exported()
    plain["takebacks"][0]["undone"][1]["events"]["data"].append({"type": "Passed", "seat": 0})
    with pytest.raises(Mismatch, match="step 7: before takeback 1, events"):
        check(opened(plain))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kept": 8}, "takeback 1 does not fit"),
        ({"seat": 2}, "takeback 1 does not fit"),
        ({"undone": []}, "length >= 1"),
        (
            {"undone": [{"seat": 0, "moves": 1, "events": 1, "state": 1}]},
            "step 6 of takeback 1 cannot be read",
        ),
    ],
)
def test_a_takeback_that_does_not_fit_is_refused(change, cause):
    plain = exported()
    plain["takebacks"][0] |= change
    with pytest.raises(BadExport, match=cause):
        opened(plain)
