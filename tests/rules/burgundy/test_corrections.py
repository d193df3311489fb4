import pytest

from tests.rules.burgundy.positions import GAME

CARD = ["1_market", "orange_city_hall", "3_castle"]


def corrected(routes):
    return GAME.setup(4, 1, trade_routes=True, corrections={"routes": routes})


def test_nine_cards_are_stand_ins_until_they_are_corrected():
    assert corrected({}).position.stand_in_cards == [4, 5, 6, 7, 8, 9, 10, 11, 12]
    assert corrected({f"card_{number}": CARD for number in range(4, 12)}).position.stand_in_cards == [12]


def test_a_corrected_card_is_dealt_and_sets_the_same_game_up_again():
    state = corrected({"card_7": CARD})
    dealt = [player.route[start : start + 3] for player in state.position.players for start in (0, 3, 6)]
    assert ((1, "market"), (6, "city_hall"), (3, "castle")) in dealt
    again = GAME.corrections_of(GAME.view(state, None))
    assert GAME.setup(4, 1, trade_routes=True, corrections=again) == state


@pytest.mark.parametrize(
    ("routes", "message"),
    [
        ([], "burgundy.routes: expected a table"),
        ({"card_13": CARD}, "burgundy.routes.card_13: unknown key"),
        ({"card_4": CARD[:2]}, "burgundy.routes.card_4: expected three spaces"),
        ({"card_4": "abc"}, "burgundy.routes.card_4: expected three spaces"),
        ({"card_4": ["7_bank", *CARD[1:]]}, "card_4: a space is a colour .* not '7_bank'"),
        ({"card_4": ["1_ship", *CARD[1:]]}, "card_4: a space is a colour .* not '1_ship'"),
        ({"card_4": [[1], *CARD[1:]]}, "card_4: a space is a colour"),
    ],
)
def test_a_bad_correction_names_its_key_and_cause(routes, message):
    with pytest.raises(ValueError, match=message):
        corrected(routes)
