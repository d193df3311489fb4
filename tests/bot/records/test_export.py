"""The export's format, and checking it against the rules."""

import json
from dataclasses import replace

import pytest

from bot.records.check import Mismatch, as_recorded, check, checkable
from bot.records.export import LARGEST_FILE, BadExport, read_export, write_export
from rules import GAMES
from rules.iberia.events import Answered, Proposal
from tests.bot.records.histories import history_of, steps_of, whole_game
from tests.rules.conformance.playthroughs import playthrough

CORRECTIONS = {
    "burgundy": {"routes": {"card_4": ["1_market", "2_city_hall", "3_castle"]}},
    "notredame": {"rats": {"hostess": 1, "monk": 0}},
    "80days": {
        "legs": {"suez_bombay": ["ship"], "hong_kong_yokohama": [["ship"], ["ship", "train", "train"]]},
        "events": {"balloon": 1, "submarine": 2},
    },
}


def altered(change, key="iberia"):
    plain = json.loads(write_export(whole_game(key)))
    change(plain)
    return json.dumps(plain).encode()


def position(plain):
    return plain["history"][-1]["state"]["data"]["position"]


def test_the_file_has_the_documented_fields_and_the_default_options():
    plain = json.loads(write_export(whole_game("iberia")))
    assert list(plain) == [
        *("format", "version", "game", "revision", "players", "options", "seed", "corrections"),
        *("components", "outcome", "setup", "history"),
    ]
    assert {name for step in plain["history"] for name in step} == {"seat", "moves", "events", "state"}
    assert plain["options"]["difficulty"] == "introductory"
    assert len(plain["components"]["cities"]) == 48


@pytest.mark.parametrize("key", CORRECTIONS)
def test_a_game_with_corrected_components_is_checked_from_its_seed(key):
    steps = list(playthrough(GAMES[key], 2, 5, {"corrections": CORRECTIONS[key]}))
    export = read_export(write_export(history_of(GAMES[key], 2, steps)))
    assert export.corrections == CORRECTIONS[key]
    assert check(export) == len(steps)


def test_a_running_game_is_never_written():
    with pytest.raises(ValueError, match="finished"):
        write_export(history_of(GAMES["iberia"], 2, steps_of("iberia")[:5]))


def test_a_game_that_outlived_a_revision_is_not_checked():
    history = whole_game("iberia")
    steps = [replace(step, revision=0) if n < 3 else step for n, step in enumerate(history.steps)]
    assert checkable(read_export(write_export(history)))
    assert not checkable(read_export(write_export(replace(history, revision=0, steps=steps))))


@pytest.mark.parametrize(
    ("change", "step", "cause"),
    [
        (lambda p: p.update(seed="2"), 0, "state.position"),
        (lambda p: p["options"].update(difficulty="heroic"), 0, "difficulty"),
        (lambda p: p["options"].update(seed=1), 0, "seed is not an option"),
        (lambda p: p["components"].update(cubes=25), 0, "cubes is 25 in the file, and 24 by the rules"),
        (lambda p: p["history"][9]["moves"].update(data=[{"type": "Fly"}]), 10, "cannot be read"),
        (lambda p: p["history"][0].update(moves=p["history"][-1]["moves"]), 1, "may not make"),
        (lambda p: p["history"][1]["events"].update(data=[]), 2, "is absent in the file"),
        (lambda p: position(p).update(token_supply=99), None, "token_supply is 99"),
        (lambda p: p["outcome"].update(reason="luck"), None, "outcome.reason"),
    ],
)
def test_a_changed_file_parts_from_the_rules_at_the_step_that_was_changed(change, step, cause):
    with pytest.raises(Mismatch, match=cause) as parted:
        check(read_export(altered(change)))
    assert parted.value.step == (len(steps_of("iberia")) if step is None else step)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(write_export(whole_game("iberia"))), indent=2, sort_keys=True)
    assert check(read_export(text.replace("\n", "\r\n").encode(encoding))) == len(steps_of("iberia"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b'{"format": "parlour-game", "vers', "not valid JSON"),
        (b"[1, 2]", "not a game exported"),
        (b"[" * 100_000, "nested"),
        (b" " * (LARGEST_FILE + 1), "larger than 10 MiB"),
        (b'{"format": "parlour-game", "version": 2}', "version 2.*update"),
        (b'{"format": "parlour-game", "version": 1}', "missing required field `game`"),
        (b'{"format": "parlour-game", "version": ' + b"9" * 5000 + b"}", "out of range"),
    ],
    ids=range(9),
)
def test_what_is_no_export_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadExport, match=cause):
        read_export(data)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: p.update(game="chess"), "'chess'.*knows iberia"),
        (lambda p: p.update(players=9), "not for 9 players"),
        (lambda p: p.update(seed="1\n"), r"\$.seed"),
        (lambda p: p.update(options={"a": json.loads("[" * 30 + "]" * 30)}), "nested"),
        (lambda p: p.update(history=[{}] * 10_001), "more than 10,000 entries"),
        (lambda p: p["history"][-1].pop("state"), "cut short"),
        (lambda p: p["history"][4].update(seat=2), "step 5 .* no seat 2"),
        (lambda p: p["history"][4].update(events=None), "step 5 cannot be read"),
        (lambda p: position(p).update(outbreaks=10**12), "position.outbreaks` must be a whole number"),
        (lambda p: position(p).update(discards=["leon"] * 501), "discards` has more than 500"),
        (lambda p: position(p).update(edition="x" * 201), "edition` is longer"),
    ],
)
def test_a_hostile_value_is_refused_with_its_place(change, cause):
    with pytest.raises(BadExport, match=cause):
        read_export(altered(change))


def test_a_record_may_lack_an_optional_field_but_not_have_it_wrong():
    ruled = Answered(1, agreed=False, declined=Proposal(0, "give", (1,), ("vigo",)))
    older, wrong = Answered(1, agreed=False), Answered(1, False, Proposal(0, "take", (1,), ("vigo",)))
    assert as_recorded(ruled, older) == older
    assert as_recorded(ruled, wrong) == ruled
