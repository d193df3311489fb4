"""Hiring, and the 15 persons of the base game."""

import pytest

from rules.notredame.components import SECTORS
from rules.notredame.events import Gained, HiredNobody
from rules.notredame.moves import ChooseSector, Decline, Drive, Hire, Lift, TakeBonus
from rules.notredame.position import Stage
from tests.rules.notredame.positions import (
    hired,
    hiring,
    offered,
    play,
    player,
    position,
    prestige,
    seat,
    told,
)

#: With the friend: 3, 3, 2 and 1 pieces, and three empty sectors.
BOROUGH = {"school": 3, "bank": 2, "friend": "bank", "hotel": 2, "hospital": 1, "cathedral": 3}


def test_one_of_three_persons_is_hired_for_a_coin_and_others_may_hire_the_same():
    state = position(players=3, stage=Stage.HIRE, persons=["monk", "fool", "night_watchman"])
    assert offered(state, Hire | Decline) == {Hire("monk"), Hire("fool"), Hire("night_watchman"), Decline()}
    play(state, Hire("night_watchman"), Hire("night_watchman"))
    assert [(prestige(state, n), player(state, n).coins) for n in range(3)] == [(7, 2), (7, 2), (0, 3)]
    assert not offered(state, Hire, by=0)


def test_a_player_with_no_coin_passes_at_once():
    state = position(seat(), seat(coins=0), seat(), stage=Stage.HIRE)
    assert told(play(state, Decline()), HiredNobody) == [HiredNobody(0, False), HiredNobody(1, True)]
    assert player(state).coins == 3


def test_a_person_may_be_hired_for_nothing_and_the_park_adds_nothing_to_nothing():
    state = position(seat(park=2), stage=Stage.HIRE, persons=["mayor"])
    assert not told(play(state, Hire("mayor")), Gained)
    assert (player(state).coins, prestige(state)) == (2, 0)


@pytest.mark.parametrize(("bonus", "then"), [("coin", (3, 4, 5)), ("cube", (2, 5, 5)), ("rat", (2, 4, 4))])
def test_the_hostess_gives_three_prestige_and_a_bonus(bonus, then):
    state = hired("hostess", seat(rat=5), TakeBonus(bonus))
    assert (prestige(state), player(state).coins, player(state).cubes, player(state).rat) == (3, *then)


def test_the_money_lender_gives_two_coins_and_one_prestige():
    state = hired("money_lender", seat())
    assert (prestige(state), player(state).coins, player(state).cubes) == (1, 4, 4)


@pytest.mark.parametrize(("supply", "cubes"), [(10, 6), (1, 14)])
def test_the_monk_gives_two_cubes_or_what_is_left_and_one_prestige(supply, cubes):
    state = hired("monk", seat(supply=supply))
    assert (prestige(state), player(state).coins, player(state).cubes) == (1, 2, cubes)


def test_the_minstrel_lifts_one_to_three_pieces_from_one_sector():
    state = hiring("minstrel", seat(bank=4, friend="bank", cathedral=1))
    alone, with_friend = [Lift("bank", n) for n in (1, 2, 3)], [Lift("bank", n, True) for n in (0, 1, 2)]
    assert offered(state, Lift) == {*alone, *with_friend}


def test_the_minstrel_moves_them_to_one_other_sector_with_no_action():
    state = hiring("minstrel", seat(bank=4, friend="bank"), Lift("bank", 2, friend=True))
    assert offered(state, ChooseSector) == {ChooseSector(s) for s in SECTORS if s != "bank"}
    play(state, ChooseSector("residence"))
    moved = player(state)
    assert (moved.sectors["bank"], moved.sectors["residence"], moved.friend) == (2, 2, "residence")
    assert prestige(state) == 0


def test_example_the_fool_moves_a_cube_to_the_coach_house_and_drives_three_markets():
    billy = seat(bank=1, coach_house=2, carriage=3)
    state = hiring("fool", billy, Lift("bank"), ChooseSector("coach_house"))
    assert Drive(13) not in offered(state, Drive)  # Four steps away.
    play(state, Drive(9, collect=True))
    assert (player(state).sectors["bank"], player(state).carriage, prestige(state)) == (0, 9, 4)


def test_the_fool_moves_one_piece_even_from_notre_dame_but_never_to_it():
    state = hiring("fool", seat(bank=2, friend="park", cathedral=1))
    assert offered(state, Lift) == {Lift("bank"), Lift("notre_dame"), Lift("park", 0, friend=True)}
    play(state, Lift("park", 0, friend=True))
    assert offered(state, ChooseSector) == {ChooseSector(s) for s in SECTORS if s != "park"}
    play(state, ChooseSector("bank"))
    assert (player(state).friend, player(state).coins) == ("bank", 5)


@pytest.mark.parametrize("person", ["minstrel", "fool"])
def test_with_no_piece_on_the_board_nothing_is_moved(person):
    idle = player(hired(person, seat()))
    assert (idle.coins, idle.cubes, sum(idle.sectors.values())) == (2, 4, 0)


@pytest.mark.parametrize(("move", "then"), [(Hire("doctor"), (5, 5)), (Decline(), (9, 3))])
def test_example_the_doctor_cancels_the_plague_and_the_hospital_still_counts(move, then):
    mitch = seat(hospital=1, friend="hospital", rat=7, prestige=5)
    state = position(mitch, stage=Stage.HIRE, persons=["doctor"], rats=6)
    play(state, move, Decline())
    assert (player(state).rat, prestige(state)) == then
    assert player(state, 1).rat == 6
    assert not player(state).doctor


def test_the_bishop_puts_a_cube_from_the_supply_in_an_empty_sector_and_acts_there():
    state = hiring("bishop", seat(school=1, hotel=1, friend="park"))
    empty = {"bank", "residence", "coach_house", "hospital"}
    assert offered(state, ChooseSector) == set(map(ChooseSector, empty))
    play(state, ChooseSector("bank"))
    hirer = player(state)
    assert (hirer.sectors["bank"], hirer.supply, hirer.cubes, hirer.coins) == (1, 7, 4, 3)


@pytest.mark.parametrize(
    ("person", "fields", "gained"),
    [
        ("city_guard", BOROUGH, 12),
        ("night_watchman", BOROUGH, 3),
        ("night_watchman", {"friend": "bank"}, 6),
        ("guild_master", BOROUGH, 6),
        ("guild_master", {"bank": 1, "friend": "bank"}, 2),
        pytest.param("beggar_king", {"rat": 4}, 5, id="example-beggar_king"),
        ("beggar_king", {"rat": 9}, 0),
        pytest.param("advocate", {"messages": [1, 6, 11, 16, 2]}, 6, id="example-advocate"),
        pytest.param("lady_of_the_court", {"coach_house": 5, "hotel": 5}, 5, id="example-lady"),
        ("lady_of_the_court", {"bank": 1, "friend": "bank", "cathedral": 3}, 2),
        ("mayor", BOROUGH, 6),
        ("carpenter", BOROUGH, 4),
        ("carpenter", {"friend": "bank"}, 1),
    ],
)
def test_a_grey_person_scores_the_borough(person, fields, gained):
    assert prestige(hired(person, seat(**fields))) == gained
