from random import Random

import pytest

from bot.ai.notredame.counting import likelihood_later, likelihood_now
from bot.ai.notredame.rivals import UNCOUNTED, rivals_of, share
from bot.ai.notredame.table import Table
from bot.ai.player import Brief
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


def test_fewer_donations_are_expected_later_once_a_notre_dame_card_has_been_seen():
    table = Table(after_keeping("bank"), Brief("strong", 1, Random(0)))
    uncounted = rivals_of(table.boroughs, table.cards, 0, table.judge.now, UNCOUNTED)

    assert table.judge.rivals.later_donations == pytest.approx(uncounted.later_donations * 2 / 3)


def test_a_cube_that_no_card_can_join_is_worth_the_whole_prize_for_three_players():
    table = Table(after_keeping("bank"), Brief("strong", 1, Random(0)))

    assert share(1, rivals_of(table.boroughs, table.cards, 0, table.judge.now, (0, 0)), 1) == 8
