import pytest

from rules.eighty_days import moves as m
from rules.eighty_days.fares import Days, days
from tests.rules.eighty_days.positions import fixed_days, offered, position, seat, way


@pytest.mark.parametrize(
    ("city", "expected"),
    [
        ("london", [6, 7, 9, 10]),
        ("paris", [2, 3]),
        ("brindisi", [4, 7]),
        ("suez", [11]),
        ("bombay", [12]),
        ("calcutta", [6, 7, 9, 10]),
        ("hong_kong", [6, 7, 9, 10, 11]),
        ("yokohama", [11]),
        ("san_francisco", [5]),
        ("new_york", [13, 14]),
    ],
)
def test_each_leg_asks_for_its_own_cards(city, expected):
    assert fixed_days(position(seat(city, "s4 s7 t2 t3"))) == expected


@pytest.mark.parametrize(
    ("city", "hand", "tickets", "events", "expected"),
    [
        ("san_francisco", "t4 t4", "t4 t4", "", Days(4)),
        ("new_york", "s6 s6 t3", "s6 s6 t3", "", Days(9)),
        ("suez", "s6 s6 balloon", "s6:balloon s6", "balloon", Days(6, die=True)),
        ("london", "s8 t5 submarine", "s8:submarine t5", "submarine", Days(8)),
        ("london", "s8 t5 propeller_train", "s8 t5:propeller_train", "propeller_train", Days(9)),
        ("suez", "s6 s6 submarine", "s6:submarine s6", "submarine", Days(9)),
        ("london", "s8 t5 opportunity", "s8:opportunity t5:opportunity", "opportunity", Days(8)),
        ("new_york", "s7 s6 t2 opportunity", "s7:opportunity s6:opportunity t2", "opportunity", Days(9)),
        ("new_york", "s6 s6 t2 opportunity", "s6:opportunity s6 t2:opportunity", "opportunity", Days(12)),
        ("new_york", "offer", "", "offer", Days(10)),
        ("bombay", "elephant", "", "elephant", Days(6, die=True)),
        (
            "new_york",
            "s8 s7 t6 balloon submarine propeller_train",
            "s8:balloon s7:submarine t6:propeller_train",
            "balloon propeller_train submarine",
            Days(4, die=True),
        ),
    ],
)
def test_the_days_of_a_way(city, hand, tickets, events, expected):
    assert way(tickets, events) in offered(position(seat(city, hand)), m.Travel)
    assert days(way(tickets, events)) == expected


def test_two_changed_cards_of_the_same_value_are_no_pair():
    state = position(seat("suez", "s7 s7 submarine princess"))
    assert fixed_days(state) == [6, 7, 10]


def test_a_leg_takes_one_balloon_and_the_action_saves_the_card():
    state = position(seat("london", "s7 t3 balloon balloon"), balloon=True)
    assert set(offered(state, m.Travel)) == {way("s7 t3"), way("s7:balloon t3"), way("s7 t3:balloon")}


def test_a_balloon_needs_the_card_that_it_replaces():
    assert fixed_days(position(seat("london", "t3"), balloon=True)) == []


def test_a_card_takes_one_effect_and_opportunity_needs_two_unchanged_cards():
    assert fixed_days(position(seat("brindisi", "s7 submarine opportunity propeller_train"))) == [3, 7]
    assert fixed_days(position(seat("london", "s7 t2 submarine opportunity"))) == [5, 7, 9]


def test_an_offer_takes_no_other_effect():
    assert offered(position(seat("london", "offer submarine"), balloon=True), m.Travel) == [
        way(events="offer")
    ]


def test_an_elephant_serves_no_other_leg():
    assert fixed_days(position(seat("suez", "elephant"))) == []
