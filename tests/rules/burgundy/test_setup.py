from collections import Counter

import pytest

from rules import IllegalMove
from rules.burgundy import events as e
from rules.burgundy.components import components
from rules.burgundy.estates import NEIGHBOURS, estate
from rules.burgundy.moves import ChooseEstate, TakeWorkers
from tests.rules.burgundy.positions import GAME, space, tile


def test_the_box_has_164_tiles_in_seven_supplies():
    count = Counter()
    for supply, tiles in components().supplies.items():
        for one, copies in tiles:
            count[one.kind, supply == "black"] += copies
    ordinary = {"castle": 14, "mine": 10, "ship": 20, "animal": 20, "building": 40, "knowledge": 20}
    black = {"castle": 2, "mine": 2, "ship": 6, "animal": 8, "building": 16, "knowledge": 6}
    assert count == {(k, False): n for k, n in ordinary.items()} | {(k, True): n for k, n in black.items()}
    black_knowledge = [one.number for one, _ in components().supplies["black"] if one.kind == "knowledge"]
    assert black_knowledge == [7, 12, 14, 15, 24, 25]


@pytest.mark.parametrize("number", range(1, 10))
def test_every_estate_has_the_same_count_of_each_kind(number):
    kinds = Counter(estate("2011", number).kinds)
    assert kinds == {"castle": 4, "mine": 3, "ship": 6, "animal": 6, "building": 12, "knowledge": 6}


@pytest.mark.parametrize(
    ("name", "touching"),
    [("a1", "a2 b1 b2"), ("c6", "b5 c5 d6 d7"), ("d4", "c3 c4 d3 d5 e3 e4"), ("e1", "d1 d2 e2 f1")],
)
def test_which_spaces_touch(name, touching):
    assert NEIGHBOURS[space(name)] == tuple(map(space, touching.split()))


def test_the_towns_of_the_first_estate():
    first = estate("2011", 1)
    assert sorted(len(area) for area in first.areas if first.kinds[area[0]] == "building") == [1, 3, 3, 5]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_each_player_starts_with(players):
    now = GAME.setup(players, 5).position
    assert now.order == tuple((now.current + step) % players for step in range(players))
    assert [now.players[seat].workers for seat in now.order] == [1, 2, 3, 4][:players]
    for player in now.players:
        assert (player.silver, player.points, len(player.goods), len(player.dice)) == (1, 0, 3, 2)
        assert (player.estate, player.placed, player.route) == (1, [tile("castle")], ())
        assert player.spaces[space("d4")]
    assert [len(depot) for depot in now.depots] == [2 * players, *[players] * 6]


def test_any_seat_can_be_first():
    assert {GAME.setup(4, seed).position.current for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize(("players", "spaces"), [(2, 15), (3, 12), (4, 9)])
def test_a_route_is_of_whole_cards_and_no_card_is_dealt_twice(players, spaces):
    now = GAME.setup(players, 1, trade_routes=True).position
    assert [len(player.route) for player in now.players] == [spaces] * players
    dealt = [player.route[start : start + 3] for player in now.players for start in range(0, spaces, 3)]
    assert len(set(dealt)) == len(dealt)
    assert set(dealt) <= set(components().route_cards)


def test_advanced_estates_are_chosen_in_secret_before_the_depots_are_filled():
    state = GAME.setup(3, 1, estates="advanced")
    sides = [player.sides for player in state.position.players]
    assert len(set(sides)) == 3
    assert set(sides) <= {(1, 2), (1, 3), (1, 4), (1, 5), (6, 7), (8, 9)}
    assert (GAME.waiting(state), any(state.position.depots)) == ([0, 1, 2], False)
    assert [len(GAME.moves(state, seat)) for seat in range(3)] == [8, 8, 8]
    chosen = [GAME.moves(state, seat)[-1] for seat in range(3)]

    other = GAME.copy(state)
    GAME.apply(other, 1, GAME.moves(other, 1)[0])
    assert GAME.apply(state, 1, chosen[1]) == [e.ChoseEstate(1)]
    assert GAME.view(state, 0) == GAME.view(other, 0)
    assert GAME.view(state, 1).start == (chosen[1].estate, chosen[1].space)
    for seat, move, reason in [
        (1, chosen[1], "estate_chosen"),
        (0, TakeWorkers(1), "estate_first"),
        (0, ChooseEstate(chosen[0].estate, 99), "not_on_offer"),
    ]:
        with pytest.raises(IllegalMove, match=reason):
            GAME.apply(state, seat, move)

    GAME.apply(state, 0, chosen[0])
    GAME.apply(state, 2, chosen[2])
    for player, move, own in zip(state.position.players, chosen, sides, strict=True):
        assert (player.estate, player.spaces[move.space], player.points) == (own[1], tile("castle"), 0)
    assert all(state.position.depots)
