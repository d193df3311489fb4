import pytest

from rules.notredame.events import PlagueStruck
from rules.notredame.moves import ChooseSector, Decline
from rules.notredame.position import Stage
from tests.rules.notredame.positions import NOTRE_DAME, offered, play, player, position, prestige, seat, told


def struck(rats, *seats):
    state = position(*seats, stage=Stage.HIRE, rats=rats)
    play(state, *[Decline()] * len(state.secrets))
    return state


def test_the_plague_is_the_rats_of_all_three_persons():
    state = position(stage=Stage.HIRE, persons=["doctor", "monk", "night_watchman"])
    events = play(state, Decline(), Decline())
    assert told(events, PlagueStruck) == [PlagueStruck(n, 0, 2 + 0 + 1, overrun=False) for n in (0, 1)]


def test_example_the_hospital_is_taken_off_a_plague_of_three_and_nine_is_safe():
    billy = seat(rat=6, bank=1, prestige=5)
    state = struck(3, seat(hospital=2, rat=4), billy, seat(hospital=3, friend="hospital", rat=5))
    assert [player(state, n).rat for n in range(3)] == [5, 9, 4]
    assert (prestige(state, 1), player(state, 1).sectors["bank"]) == (5, 1)


def test_example_a_plague_of_seven_costs_those_past_nine_two_prestige_and_a_cube():
    state = struck(
        7,
        seat(hospital=2, bank=3, rat=5, prestige=5),
        seat(bank=3, rat=9, prestige=5),
        seat(hospital=1, friend="hospital", bank=3, rat=4, prestige=5),
    )
    fates = [(player(state, n).rat, prestige(state, n), player(state, n).sectors["bank"]) for n in range(3)]
    assert fates == [(9, 3, 2), (9, 3, 2), (9, 5, 3)]
    assert player(state, 1).supply == 8


def test_the_rat_stops_at_zero():
    assert player(struck(1, seat(hospital=4, rat=1))).rat == 0


def test_prestige_stops_at_zero_and_the_park_plays_no_part():
    state = struck(1, seat(rat=9, prestige=1), seat(rat=9, prestige=5, park=4))
    assert (prestige(state, 0), prestige(state, 1)) == (0, 3)


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"bank": 2, "park": 2, "friend": "park"}, {"bank": 2, "park": 1}),
        ({"bank": 1, "friend": "park", "cathedral": 3}, {}),
        ({"friend": "park", "cathedral": 3}, {}),
    ],
)
def test_the_cube_comes_from_the_fullest_sector_that_holds_one_never_notre_dame(fields, left):
    victim = player(struck(1, seat(rat=9, **fields)))
    assert {sector: cubes for sector, cubes in victim.sectors.items() if cubes} == left
    assert (victim.friend, victim.cathedral, victim.cubes) == ("park", fields.get("cathedral", 0), 4)


def test_players_choose_among_tied_sectors_all_at_once():
    tied = seat(rat=9, bank=2, park=1, friend="park", hotel=1)
    state = struck(1, tied, seat(), tied)
    assert NOTRE_DAME.waiting(state) == [0, 2]
    assert offered(state, ChooseSector | Decline, by=2) == {ChooseSector("bank"), ChooseSector("park")}
    play(state, ChooseSector("park"), by=2)
    play(state, ChooseSector("bank"), by=0)
    assert (player(state, 2).sectors["park"], player(state).sectors["bank"], state.position.round) == (
        0,
        1,
        2,
    )
