"""A turn needs no arithmetic: each choice says its die, its workers and its score."""

from dataclasses import replace

import pytest

from render import PRESENTERS
from render.controls import shared_list
from render.screens import play
from render.text import typed
from render.text.language import language, languages
from rules.burgundy import moves as m
from rules.burgundy.components import components
from tests.render.scenes import scene_of
from tests.render.test_conformance import check_limits, controls
from tests.render.test_reference import text_of
from tests.rules.burgundy.positions import GAME, place, position, take
from tests.rules.burgundy.positions import play as make

EN = language("en")


def menu(state, say=EN):
    return play.menu_of(scene_of(GAME, state, 0, say=say))


def choices(state, key):
    return {pick.label: pick.note for pick in menu(state).child(key).picks()}


def test_the_cheaper_die_is_offered_and_the_other_is_behind_its_own_entry():
    state = position(dice=(1, 3), workers=2, depots={6: "mine", 4: "ship"})
    assert list(choices(state, "take")) == [
        "Ship from depot 4: die 3 + 1 worker",
        "Mine from depot 6: die 1 + 1 worker",
    ]
    state.position.player.workers = 3
    assert "Mine from depot 6: die 3 + 3 workers" in choices(state, "other")
    assert [entry.label for entry in shared_list(menu(state))][-1] == "Other die…"


@pytest.mark.parametrize(("stored", "spent"), [("mine", 2), ("ship", 4)])
def test_on_a_tie_the_die_that_can_place_a_tile_is_kept(stored, spent):
    """The open mine space needs a 4, and the nearest ship space a 2."""
    state = position(dice=(2, 4), stored=stored)
    assert [pick.moves for pick in menu(state).child("workers").picks()] == [(m.TakeWorkers(spent),)]


def test_on_a_tie_the_die_that_can_place_the_tile_being_taken_is_kept():
    state = position(dice=(2, 4), workers=1, depots={3: "mine"})
    assert [pick.moves for pick in menu(state).child("take").picks()] == [(take(2, 3, "mine"),)]


def test_a_placement_says_its_score_and_its_effect():
    """A town of one scores 1 + 10 in phase A, and Knowledge 22 adds 4 for a bank."""
    state = position(dice=(3, 3), stored="bank", knows=[22])
    assert choices(state, "place")["Bank on c3: die 3"] == "Scores 15 points. Fills its area. Gain 2 silver."
    assert choices(state, "place")["Bank on e4: die 3"] == "Scores 4 points. Area 1/5. Gain 2 silver."


def test_an_effect_that_would_be_lost_is_not_promised():
    state = position(dice=(3, 3), stored="warehouse")
    assert choices(state, "place")["Warehouse on e4: die 3"] == "Area 1/5. Its effect cannot be used now."


def test_a_tile_in_a_depot_says_what_it_does_and_whether_it_fits():
    state = position(dice=(1, 1), depots={1: "watchtower cow3 mine"}, placed="e3:mine f2:mine g1:mine")
    assert list(choices(state, "take").values()) == [
        "Could score 15 points.",
        "No space is open for it yet. 1 point for each animal of its species in its pasture.",
        "You have no space left for it. 1 silver as each phase ends.",
    ]


def test_a_sale_says_its_route_bonuses():
    state = position(dice=(3, 3), goods=(3, 3), route="3:bank 1:castle 3:church")
    assert choices(state, "sell") == {
        "Sell 2 pink (3): die 3": "Gain 4 points and 1 silver. Route bonus: Bank."
    }


@pytest.mark.parametrize(("silver", "label"), [(1, "End turn"), (2, "End turn without buying")])
def test_end_turn_says_when_a_purchase_is_possible(silver, label):
    assert menu(position(dice=(), silver=silver, depots={0: "ship"})).child("end").label == label


def test_the_running_score_is_what_the_end_would_bring():
    state = position(points=20, silver=3, workers=5, goods=(1, 1), sold=(2, 2, 4), knows=[15])
    assert "20 points (33 if it ended now)" in text_of(play.dm(scene_of(GAME, state, 0)))


@pytest.mark.parametrize(
    ("key", "text", "found"),
    [
        ("take", "ship 2", take(2, 2, "ship")),
        ("take", "cow", take(1, 1, "cow3")),
        ("take", "鉱山", take(2, 2, "mine")),
        ("take", "ship", "could mean Ship from depot 1 or Ship from depot 2"),
        ("take", "knowledge 12", take(1, 1, "k12")),
        ("take", "knowledge 1", "not in a depot"),
        ("take", "bank", "too few workers"),
        ("take", "market", "not in a depot"),
        ("place", "D3", place(2, "ship", "d3")),
        ("place", "pigs", "touches a filled one"),
        ("place", "castle", "only a tile from your storage"),
        ("sell", "2", m.SellGoods(2, 2)),
        ("sell", "red", "no such goods"),
        ("buy", "ship", "costs 2 silver"),
        ("end", None, "Use both dice"),
    ],
)
def test_what_is_typed_finds_its_move_or_the_rule_against_it(key, text, found):
    state = position(
        depots={0: "ship", 1: "ship cow3 k12", 2: "ship mine", 4: "bank"}, stored="ship pig2", goods=(2,)
    )
    result = typed.follow(menu(state), key, [text], EN)
    assert found in result.notice if isinstance(found, str) else result.moves == (found,)


def test_a_command_that_an_effect_does_not_give_is_refused_for_that_reason():
    state = position(dice=(3, 3), stored="warehouse", goods=(5,), depots={3: "ship"})
    make(state, place(3, "warehouse", "e4"))
    assert "comes first" in typed.follow(menu(state), "take", ["ship"], EN).notice
    assert typed.follow(menu(state), "sell", ["brown"], EN).moves == (m.SellGoods(None, 5),)


@pytest.mark.parametrize("say", languages().values(), ids=languages())
def test_the_fullest_turn_fits_and_no_note_is_cut(say):
    state = GAME.setup(4, 1)
    crowded = position(
        players=4,
        workers=9,
        silver=2,
        goods=(1, 2, 3),
        stored="bank church market",
        knows=[6],
        placed="d1:ship d2:ship d3:ship d5:ship d6:ship d7:ship e3:mine f2:mine g1:mine",
    )
    crowded.position.depots = state.position.depots
    scene = replace(scene_of(GAME, crowded, 0, say=say), waited_elsewhere=True)
    for screen in (
        play.dm(scene),
        play.dm(replace(scene, text_only=True)),
        play.board(scene_of(GAME, crowded, None)),
    ):
        check_limits(screen)
    assert len([c for c in controls(play.dm(scene)) if c.act.argument.startswith("estate")]) == 3
    every_tile = {tile for supply in components().supplies.values() for tile, _ in supply}
    state = position(dice=(1, 1))
    state.position.depots[1] = tuple(every_tile)
    assert max(len(pick.note) for pick in menu(state, say).picks()) <= 100


def test_route_cards_are_called_stand_ins_only_with_routes_and_until_corrected():
    def said(cards=(), **options):
        routes = {f"card_{number}": ["1_bank", "2_market", "3_castle"] for number in cards}
        state = GAME.setup(2, 1, corrections={"routes": routes}, **options)
        scene = scene_of(GAME, state, state.position.current)
        rules = PRESENTERS["burgundy"].reference(scene.view, EN)[-1].parts[-1].lines
        return text_of(play.dm(scene)), "\n".join(PRESENTERS["burgundy"].set_up(scene)), "\n".join(rules)

    call, log, rules = said(trade_routes=True)
    assert "9 of the 12 route cards are stand-ins." in call
    assert "9 of the 12 route cards are stand-ins." in log
    assert "can correct: 4, 5, 6, 7, 8, 9, 10, 11 and 12." in rules
    assert "1 of the 12 route cards is a stand-in." in said(range(4, 12), trade_routes=True)[0]
    assert "stand-in" not in "".join([*said()[:2], *said(range(4, 13), trade_routes=True)]).lower()
