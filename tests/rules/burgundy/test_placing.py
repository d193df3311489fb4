import pytest

from rules.burgundy import events as e
from rules.burgundy.placing import area_points
from tests.rules.burgundy.positions import me, moves, place, play, position, refused


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (place(3, "ship", "e4"), "wrong_kind"),
        (place(3, "bank", "c3"), "space_filled"),
        (place(3, "bank", "g4"), "not_touching"),
        (place(2, "bank", "e4"), "too_few_workers"),
    ],
)
def test_a_tile_needs_an_empty_touching_space_of_its_kind_and_number(move, reason):
    assert refused(position(dice=(2, 3), placed="c3:church", stored="ship bank"), move) == reason


def test_a_town_holds_one_building_of_each_type_touching_or_not():
    setting = {"dice": (3,), "stored": "bank"}
    assert refused(position(placed="g4:bank", **setting), place(3, "bank", "e4")) == "in_town_already"
    assert place(3, "bank", "c3") in moves(position(placed="g4:bank", **setting))
    assert place(3, "bank", "e4") in moves(position(placed="g4:church", **setting))
    assert place(3, "bank", "e4") in moves(position(placed="g4:bank", knows=(1,), **setting))


def test_the_points_for_an_areas_size():
    assert [area_points(size, 4) - 2 for size in range(1, 9)] == [1, 3, 6, 10, 15, 21, 28, 36]


@pytest.mark.parametrize(("phase", "points"), list(enumerate([16, 14, 12, 10, 8])))
def test_a_filled_area_scores_for_its_size_and_the_phase(phase, points):
    state = position(dice=(1, 6), placed="d3:ship", stored="ship ship", phase=phase)
    play(state, place(1, "ship", "d2"))
    assert me(state).points == 0
    play(state, place(6, "ship", "d1"))
    assert me(state).points == points


@pytest.mark.parametrize(("players", "bonuses"), [(2, [5, 2]), (3, [6, 3, 0]), (4, [7, 4, 0])])
def test_the_first_two_to_fill_a_colour_win_its_bonuses(players, bonuses):
    for earlier, bonus in enumerate(bonuses):
        state = position(players=players, dice=(4,), placed="f2:mine g1:mine", stored="mine")
        for seat in range(earlier):
            state.position.players[seat + 1].bonuses = (("ship", 1), ("mine", bonuses[seat]))
        play(state, place(4, "mine", "e3"))
        assert (me(state).points, len(me(state).bonuses)) == (6 + 10 + bonus, bool(bonus))


def test_the_starting_castle_counts_for_its_colour_but_its_own_space_never_scores():
    state = position(dice=(6,), placed="a2:castle a3:castle", stored="castle")
    events = play(state, place(6, "castle", "b3"))
    assert events[1:] == [e.FilledArea(0, "castle", 3, 16), e.WonBonus(0, "castle", True, 5)]


@pytest.mark.parametrize(("knows", "points"), [((), 7), ((7,), 9)])
def test_animals_score_with_their_species_in_their_pasture_touching_or_not(knows, points):
    placed = "c3:bank a1:cow4 b1:sheep2 e6:cow2"
    state = position(dice=(4,), placed=placed, stored="cow3", knows=knows)
    play(state, place(4, "cow3", "c2"))
    assert me(state).points == points


def test_the_area_scores_before_the_effect():
    events = play(position(dice=(3,), stored="watchtower"), place(3, "watchtower", "c3"))
    assert events[1:] == [e.FilledArea(0, "building", 1, 11), e.Gained(0, "watchtower", points=4)]
