"""The nine action cards, with the rulebook's examples."""

import pytest

from rules.notredame.components import SECTORS
from rules.notredame.events import Forwent, Gained
from rules.notredame.moves import ChooseSector, Decline, Hire, Lift, Pay, Play, TakeBonus
from rules.notredame.position import Stage
from tests.rules.notredame.positions import offered, play, player, position, prestige, seat, told

COIN, CUBE, RAT = TakeBonus("coin"), TakeBonus("cube"), TakeBonus("rat")


def after(given, *moves, **table):
    """The first seat's card, which these moves must finish."""
    state = position(given, **table)
    play(state, Play(given.hand[0]), *moves, by=0)
    assert player(state).stage == Stage.SECOND_CARD
    return state


@pytest.mark.parametrize(("there", "gained"), [(0, 1), (2, 3), (3, 4)])
def test_example_the_school_gives_a_cube_for_each_in_it(there, gained):
    peggy = player(after(seat("school", school=there, cubes=1)))
    assert (peggy.sectors["school"], peggy.cubes, peggy.supply) == (there + 1, gained, 13 - there - gained)


def test_the_school_takes_what_is_left_of_a_short_supply():
    peggy = player(after(seat("school", school=4, cubes=8, supply=2)))
    assert (peggy.cubes, peggy.supply) == (9, 0)


def test_the_bank_gives_a_coin_for_each_cube_without_limit():
    banker = player(after(seat("bank", bank=3, coins=25), english_2017=True))
    assert (banker.coins, banker.cubes, banker.sectors["bank"]) == (29, 3, 4)


def test_the_residence_gives_prestige_for_each_piece():
    assert prestige(after(seat("residence", residence=1, friend="residence", prestige=5))) == 8


@pytest.mark.parametrize("sector", ["park", "hospital"])
@pytest.mark.parametrize(("rat", "then"), [(5, 4), (0, 0)])
def test_the_park_and_the_hospital_move_the_rat_back_one_space_however_full(sector, rat, then):
    assert player(after(seat(sector, rat=rat, **{sector: 3}))).rat == then


@pytest.mark.parametrize(("bonus", "then"), [(COIN, (4, 3, 2)), (CUBE, (3, 4, 2)), (RAT, (3, 3, 1))])
def test_example_the_third_cube_in_the_hotel_gives_one_bonus(bonus, then):
    mitch = player(after(seat("hotel", hotel=2, rat=2), bonus))
    assert (mitch.coins, mitch.cubes, mitch.rat) == then


@pytest.mark.parametrize(
    ("bonuses", "then"),
    [
        ((CUBE, CUBE), (3, 5, 2)),
        ((COIN, COIN), (5, 3, 2)),
        ((CUBE, COIN), (4, 4, 2)),
        ((COIN, RAT), (4, 3, 1)),
    ],
)
def test_example_the_fourth_cube_in_the_hotel_gives_two_bonuses(bonuses, then):
    mitch = player(after(seat("hotel", hotel=3, rat=2), *bonuses))
    assert (mitch.coins, mitch.cubes, mitch.rat) == then


def test_the_english_hotel_doubles_from_the_third_piece():
    assert player(after(seat("hotel", hotel=1), COIN, english_2017=True)).coins == 4
    assert player(after(seat("hotel", hotel=1, friend="hotel"), COIN, COIN, english_2017=True)).coins == 5


def test_example_the_friend_acts_as_a_cube_and_uses_none():
    billy = player(after(seat("friend", bank=2, coins=0), ChooseSector("bank")))
    assert (billy.coins, billy.cubes, billy.sectors["bank"], billy.friend) == (3, 4, 2, "bank")


@pytest.mark.parametrize("was", [None, "park"])
def test_the_friend_must_go_to_another_of_the_seven_sectors(was):
    state = position(seat("friend", friend=was, cubes=0))
    play(state, Play("friend"))
    assert offered(state, ChooseSector | Decline) == {ChooseSector(s) for s in SECTORS if s != was}


def test_example_the_second_cube_in_the_park_scores_nothing_itself():
    state = after(seat("park", park=1, rat=3))
    assert (player(state).rat, prestige(state)) == (2, 0)


@pytest.mark.parametrize(("park", "total"), [(1, 3), (2, 4), (3, 4), (4, 5), (5, 5)])
def test_example_every_two_cubes_in_the_park_add_one_to_the_residence(park, total):
    assert prestige(after(seat("residence", residence=2, park=park))) == total


def test_example_the_park_adds_to_the_advocate():
    westy = seat(park=2, messages=["coin", "cube", "rat", "rat", "prestige"])
    state = position(westy, stage=Stage.HIRE, persons=["advocate"])
    play(state, Hire("advocate"))
    assert prestige(state) == 7


def test_example_the_park_adds_to_a_donation():
    assert prestige(after(seat("notre_dame", park=5), Pay(2))) == 5


def test_the_friend_counts_in_the_park():
    assert prestige(after(seat("residence", park=1, friend="park"))) == 2


def test_the_park_is_counted_after_a_cube_has_left_it():
    assert prestige(after(seat("residence", park=2, cubes=0), Lift("park"))) == 1


@pytest.mark.parametrize(("coins", "gained"), [(1, 1), (2, 3), (3, 6)])
def test_a_donation_puts_a_cube_in_notre_dame(coins, gained):
    state = after(seat("notre_dame"), Pay(coins))
    donor = player(state)
    assert (prestige(state), donor.coins, donor.cubes, donor.cathedral) == (gained, 3 - coins, 3, 1)


@pytest.mark.parametrize(("coins", "amounts"), [(9, (1, 2, 3)), (2, (1, 2))])
def test_a_donation_is_one_to_three_coins_that_the_player_has(coins, amounts):
    state = position(seat("notre_dame", coins=coins))
    play(state, Play("notre_dame"))
    assert offered(state, Pay) == set(map(Pay, amounts))


@pytest.mark.parametrize(("coins", "moves"), [(0, []), (3, [Decline()])])
def test_without_a_donation_no_cube_goes_to_notre_dame(coins, moves):
    miser = player(after(seat("notre_dame", coins=coins), *moves))
    assert (miser.cathedral, miser.cubes, miser.coins) == (0, 4, coins)


def test_example_with_no_cube_in_hand_one_moves_from_the_hospital_to_notre_dame():
    peggy = player(after(seat("notre_dame", cubes=0, hospital=1), Pay(1), Lift("hospital")))
    assert (peggy.sectors["hospital"], peggy.cathedral, peggy.coins, peggy.supply) == (0, 1, 2, 13)


def test_a_donor_who_will_not_move_a_cube_pays_nothing():
    state = after(seat("notre_dame", cubes=0, hospital=1), Pay(3), Decline())
    assert (player(state).coins, player(state).cathedral, prestige(state)) == (3, 0, 0)


def test_a_cube_comes_from_another_sector_or_notre_dame_and_is_never_the_friend():
    state = position(seat("bank", cubes=0, bank=2, park=1, cathedral=1, friend="hotel"))
    play(state, Play("bank"))
    assert offered(state, Lift | Decline) == {Lift("park"), Lift("notre_dame"), Decline()}
    play(state, Lift("notre_dame"))
    assert (player(state).cathedral, player(state).coins) == (0, 6)


@pytest.mark.parametrize(
    ("given", "moves"),
    [
        (seat("bank", cubes=0, bank=2, park=1), [Decline()]),
        (seat("bank", cubes=0, bank=2, friend="park"), []),
        (seat("notre_dame", cubes=0, cathedral=1), []),
    ],
)
def test_with_no_cube_moved_the_action_is_forgone(given, moves):
    state = position(given)
    events = play(state, Play(given.hand[0]), *moves)
    assert told(events, Forwent | Gained) == [Forwent(0)]
    assert player(state).coins == 3


def test_with_a_cube_in_hand_the_action_cannot_be_forgone_or_fed_from_the_board():
    state = position(seat("hotel", park=2))
    play(state, Play("hotel"))
    assert offered(state, Lift | Decline | TakeBonus) == {COIN, CUBE, RAT}
