import pytest

from bot.ai.notredame.counting import likelihood_later, likelihood_now
from rules.notredame.moves import Pick
from tests.rules.notredame.positions import NOTRE_DAME, play, position, seat


def after_keeping(card):
    state = position(seat("notre_dame", "bank", "park"), players=3, drafting=True)
    play(state, Pick(card), by=0)
    play(state, Pick(NOTRE_DAME.view(state, 1).pack[0]), by=1)
    return NOTRE_DAME.view(state, 0)


def test_a_notre_dame_card_passed_on_is_one_more_in_the_rivals_six():
    """Each of the two other decks has drawn its own with a chance of a third."""
    assert likelihood_now(after_keeping("notre_dame")) == pytest.approx(9 * (2 / 3) / 6)
    assert likelihood_now(after_keeping("bank")) == pytest.approx(9 * (1 + 2 / 3) / 6)


def test_a_deck_that_has_drawn_its_notre_dame_card_has_none_for_later():
    assert likelihood_later(after_keeping("bank")) == pytest.approx(2 / 3)
