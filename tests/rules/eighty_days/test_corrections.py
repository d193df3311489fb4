import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from tests.rules.eighty_days.positions import GAME

EVERY_STAND_IN = {
    "legs": {
        "suez_bombay": ["ship"],
        "calcutta_hong_kong": ["train", "ship", "ship"],
        "hong_kong_yokohama": [["ship", "train"], ["train", "train"]],
        "yokohama_san_francisco": ["train", "ship"],
    },
    "events": {"balloon": 1, "elephant": 3},
}


def test_every_stand_in_can_be_corrected_and_the_saved_game_keeps_it():
    state = GAME.load(GAME.dump(GAME.setup(3, 1, corrections=EVERY_STAND_IN)))
    assert state.position.box.legs[3:8] == (
        (("ship",),),
        (),
        (("ship", "ship", "train"),),
        (("ship", "train"), ("train", "train")),
        (("ship", "train"),),
    )
    deck = Counter(state.event_deck)
    assert (deck["balloon"], deck["elephant"]) == (1, 3)
    assert GAME.setup(3, 1).position.box.legs[3] == (("ship", "ship"),)


def test_the_manuals_example_gives_every_stand_in_its_present_value():
    manual = (Path(__file__).parents[3] / "docs/player/eighty-days.md").read_text(encoding="utf-8")
    example = tomllib.loads(manual.partition("```toml")[2].partition("```")[0])["80days"]
    assert [set(table) for table in example.values()] == [set(table) for table in EVERY_STAND_IN.values()]
    assert GAME.setup(3, 1, corrections=example) == GAME.setup(3, 1, corrections={}) == GAME.setup(3, 1)


@pytest.mark.parametrize(
    ("corrections", "message"),
    [
        ([], "80days: expected a table"),
        ({"chips": {}}, "80days.chips: unknown key"),
        ({"legs": 3}, "80days.legs: expected a table"),
        ({"legs": {"london_paris": ["ship"]}}, "80days.legs.london_paris: unknown key"),
        ({"legs": {"suez_bombay": "ship"}}, "80days.legs.suez_bombay: expected a list"),
        ({"legs": {"suez_bombay": ["camel"]}}, "80days.legs.suez_bombay: expected a list"),
        ({"legs": {"suez_bombay": [["ship"]]}}, "80days.legs.suez_bombay: expected a list"),
        ({"legs": {"suez_bombay": []}}, "80days.legs.suez_bombay: a route takes 1 to 3 cards"),
        ({"legs": {"suez_bombay": ["ship", "train"] * 2}}, "80days.legs.suez_bombay: a route takes 1 to 3"),
        ({"legs": {"suez_bombay": ["ship"] * 3}}, "80days.legs.suez_bombay: a route takes at most two"),
        ({"legs": {"hong_kong_yokohama": ["ship", "train"]}}, "hong_kong_yokohama: expected two routes"),
        ({"legs": {"hong_kong_yokohama": [["ship"], ["ship"]]}}, "hong_kong_yokohama: the two routes must"),
        ({"events": {"storm": 2}}, "80days.events.storm: unknown key"),
        ({"events": {"balloon": "2"}}, "80days.events.balloon: expected a whole number"),
        ({"events": {"balloon": True}}, "80days.events.balloon: expected a whole number"),
        ({"events": {"balloon": 0, "elephant": 4}}, "80days.events.balloon: expected a whole number"),
        ({"events": {"balloon": 3}}, "80days.events.balloon: the event deck must have 15 cards"),
    ],
)
def test_a_bad_correction_is_refused_with_its_key_and_the_cause(corrections, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        GAME.setup(3, 1, corrections=corrections)
