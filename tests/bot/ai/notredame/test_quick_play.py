from random import Random

from bot.ai.notredame.borough import BANK, HOSPITAL, HOTEL, NOTRE_DAME, RESIDENCE, SCHOOL, count
from bot.ai.notredame.quick_play import Packs, known_round, quick_round
from bot.ai.notredame.table import Table
from bot.ai.player import Brief
from tests.rules.notredame import positions
from tests.rules.notredame.positions import position, seat


def test_a_known_round_keeps_the_bank_for_the_donation_that_is_coming():
    """Alone, the residence's 3 prestige is better. But the bank's 3 coins buy 6, and leave the fee."""
    state = position(seat(bank=2, residence=2, coins=1), round=9, persons=["hostess"])
    table = Table(positions.NOTRE_DAME.view(state, 0), Brief("strong", 1, Random(0)))
    given = table.judge, table.boroughs[0], Packs((RESIDENCE, BANK, SCHOOL), (NOTRE_DAME, HOSPITAL), HOTEL)

    known, quick = known_round(*given), quick_round(*given)

    assert [count(known.borough.counts, site) for site in (BANK, NOTRE_DAME, RESIDENCE)] == [3, 1, 2]
    assert known.worth > quick.worth
