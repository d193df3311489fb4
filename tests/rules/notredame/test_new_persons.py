"""The 18 New Persons."""

import pytest

from rules.notredame.components import SECTORS
from rules.notredame.events import Gained, Played, Spied
from rules.notredame.moves import ChooseSector, Decline, Hire, Lift, Pay, Repeat, TakeBonus
from rules.notredame.position import Stage
from tests.rules.notredame.positions import (
    NOTRE_DAME,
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


def occupied(state):
    return {sector: cubes for sector, cubes in player(state).sectors.items() if cubes}


@pytest.mark.parametrize(
    ("person", "fields", "total"),
    [
        ("manager", {"prestige": 7}, 14),
        ("manager", {"prestige": 7, "park": 2}, 15),
        ("manager", {"park": 2}, 0),
        ("bell_ringer", {"cathedral": 2, "bank": 1}, 6),
        ("spy", {}, 2),
        pytest.param("guard", {"supply": 5}, 6, id="example-guard"),
        ("host", {"hotel": 2, "friend": "hotel", "bank": 1}, 6),
    ],
)
def test_a_new_person_gives_prestige(person, fields, total):
    assert prestige(hired(person, seat(**fields))) == total


def test_only_his_hirer_is_told_what_the_manager_gives():
    state = position(seat(prestige=7), stage=Stage.HIRE, persons=["manager"])
    assert told(play(state, Hire("manager")), Gained) == [Gained(0, prestige=7, audience=(0,))]


def test_the_nurse_puts_a_cube_from_the_supply_in_the_hospital_and_moves_the_rat_back():
    state = hired("nurse", seat(rat=4))
    assert (occupied(state), player(state).supply, player(state).rat) == ({"hospital": 1}, 9, 3)


def test_the_priest_puts_a_cube_from_the_supply_in_notre_dame_and_no_more():
    state = hired("priest", seat())
    assert (player(state).cathedral, player(state).supply, player(state).coins, prestige(state)) == (
        1,
        9,
        2,
        0,
    )


@pytest.mark.parametrize("person", ["bishop", "nurse", "priest", "mistress", "butcher"])
def test_with_an_empty_supply_nothing_is_placed_or_triggered(person):
    state = hired(person, seat(supply=0, rat=4, friend="bank"))
    hirer = player(state)
    assert (occupied(state), hirer.cathedral, hirer.cubes, hirer.rat, hirer.coins) == ({}, 0, 14, 4, 2)


def test_the_scholar_plays_the_third_card_in_the_open():
    state = position(seat("bank", bank=1), stage=Stage.HIRE, persons=["scholar"])
    assert told(play(state, Hire("scholar")), Played) == [Played(0, "bank")]
    assert (occupied(state), player(state).cubes, player(state).coins) == ({"bank": 2}, 3, 4)


def test_the_scholars_coin_cannot_also_be_donated():
    state = hiring("scholar", seat("notre_dame"))
    assert offered(state, Pay) == {Pay(1), Pay(2)}


def test_the_procurator_acts_in_a_sector_that_has_a_piece_and_places_none():
    state = hiring("procurator", seat(bank=2, friend="park", cathedral=1))
    assert offered(state, ChooseSector) == {ChooseSector("bank"), ChooseSector("park")}
    play(state, ChooseSector("bank"))
    assert (occupied(state), player(state).coins) == ({"bank": 2}, 4)


def test_the_spy_shows_his_hirer_alone_the_grey_deck_in_order():
    state = position(stage=Stage.HIRE, persons=["spy"])
    state.grey[-3:] = ["mayor", "carpenter", "lady_of_the_court"]
    deck = tuple(state.grey)
    assert told(play(state, Hire("spy")), Spied) == [Spied(0, deck, audience=(0,))]
    assert [NOTRE_DAME.view(state, n).foreseen for n in (0, 1, None)] == [deck, (), ()]
    play(state, Decline())
    assert (state.position.persons[2], NOTRE_DAME.view(state, 0).foreseen) == (deck[0], deck[1:])


def test_the_travellers_take_any_cubes_even_from_notre_dame_but_not_the_friend():
    state = hiring("travellers", seat(bank=2, cathedral=1, friend="hotel"))
    assert offered(state, Lift | Decline) == {Lift("bank", 1), Lift("bank", 2), Lift("notre_dame"), Decline()}
    play(state, Lift("bank", 2), Lift("notre_dame"))
    assert (prestige(state), occupied(state), player(state).cathedral, player(state).supply) == (6, {}, 0, 10)


def test_the_park_adds_once_to_the_travellers_for_what_stays_in_it():
    state = hired("travellers", seat(bank=1, park=4, hotel=1), Lift("bank"), Lift("park"), Decline())
    assert prestige(state) == 4 + 1


@pytest.mark.parametrize(
    ("reward", "then"), [("prestige", (8, 4, 2)), ("cube", (4, 6, 2)), ("coin", (1, 4, 3))]
)
def test_example_the_coachman_repeats_every_message_of_one_reward(reward, then):
    state = hiring("coachman", seat(messages=["prestige", "prestige", "cube", "cube", "coin"]))
    assert offered(state, Repeat) == {Repeat("prestige"), Repeat("cube"), Repeat("coin")}
    play(state, Repeat(reward))
    assert (prestige(state), player(state).cubes, player(state).coins) == then


def test_the_park_adds_once_to_the_coachman():
    state = hired("coachman", seat(messages=["rat", "rat"], park=2, rat=5))
    assert (prestige(state), player(state).rat) == (7, 3)


@pytest.mark.parametrize(("gone", "coins"), [([], 1), ([1, 4, 6], 3)])
def test_the_trader_pays_for_each_market_of_the_borough_without_a_message_the_centre_too(gone, coins):
    assert player(hired("trader", seat(messages=gone, coins=1))).coins == coins


def test_the_second_of_two_players_trades_in_the_opposite_borough():
    state = position(seat(messages=[11]), seat(coins=1), stage=Stage.HIRE, persons=["trader"], start=1)
    play(state, Hire("trader"))
    assert player(state, 1).coins == 2


@pytest.mark.parametrize(("english", "then"), [(False, (3, 2, 4)), (True, (5, 0, 4))])
def test_the_benefactor_moves_the_rat_back_for_prestige_or_in_english_for_coins(english, then):
    state = hired("benefactor", seat(prestige=5, rat=6, park=2), Pay(2), english_2017=english)
    assert (prestige(state), player(state).coins, player(state).rat) == then


@pytest.mark.parametrize(
    ("total", "rat", "english"),
    [(2, 6, False), (9, 2, False), (9, 6, True)],
    ids=["prestige", "rat", "coins"],
)
def test_the_benefactor_stops_at_zero(total, rat, english):
    state = hiring("benefactor", seat(prestige=total, rat=rat), english_2017=english)
    assert offered(state, Pay | Decline) == {Pay(1), Pay(2), Decline()}


def test_the_butcher_fills_every_empty_sector_with_no_actions():
    state = hired("butcher", seat(school=2, friend="hotel", rat=3))
    filled = dict.fromkeys(["bank", "residence", "coach_house", "park", "hospital"], 1)
    assert occupied(state) == {"school": 2, **filled}
    assert (player(state).supply, player(state).coins, player(state).rat, prestige(state)) == (3, 2, 3, 0)


def test_with_a_short_supply_the_butchers_hirer_chooses():
    state = hired("butcher", seat(supply=2), ChooseSector("park"), ChooseSector("hotel"))
    assert occupied(state) == {"park": 1, "hotel": 1}


def test_the_advisor_allows_two_more_hires_but_not_himself():
    state = hiring("advisor", seat(coins=4), persons=["monk", "hostess"])
    assert offered(state, Hire | Decline) == {Hire("monk"), Hire("hostess"), Decline()}
    play(state, Hire("monk"), Hire("hostess"), TakeBonus("cube"))
    hirer = player(state)
    assert (prestige(state), hirer.coins, hirer.cubes, hirer.stage) == (4, 1, 7, Stage.PLAGUE)


def test_one_of_the_advisors_hires_pays_for_the_next_and_the_park_adds_to_each():
    state = hired("advisor", seat(coins=2, park=2), Hire("money_lender"), Hire("money_lender"))
    assert (prestige(state), player(state).coins) == (4, 3)


def test_the_advisors_hires_end_with_the_coins():
    assert prestige(hired("advisor", seat(coins=2), Hire("monk"))) == 1


def test_the_gravedigger_scores_the_printed_rats_whatever_the_hospital():
    assert prestige(hired("gravedigger", seat(hospital=3), persons=["hostess", "doctor"])) == 3 + 3 + 2


def test_the_actress_moves_all_of_one_sector_to_another_and_acts_there():
    state = hiring("actress", seat(park=4, friend="park", bank=1, cathedral=1))
    assert offered(state, Lift) == {Lift("park", 4, friend=True), Lift("bank")}
    play(state, Lift("park", 4, friend=True))
    assert offered(state, ChooseSector) == {ChooseSector(s) for s in SECTORS if s != "park"}
    play(state, ChooseSector("bank"))
    assert (occupied(state), player(state).friend, player(state).coins) == ({"bank": 5}, "bank", 8)


def test_the_mistress_puts_a_cube_from_the_supply_with_the_friend_and_acts_there():
    state = hired("mistress", seat(friend="residence", residence=1))
    assert (occupied(state), player(state).supply, prestige(state)) == ({"residence": 2}, 8, 3)


def test_the_mistress_does_nothing_without_the_friend():
    assert occupied(hired("mistress", seat(bank=1))) == {"bank": 1}
