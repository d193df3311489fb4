import pytest

from rules.burgundy.scoring import outcome, tally
from tests.rules.burgundy.positions import fill, me, position

COUNTED = ("warehouse", "watchtower", "carpenter", "church", "market", "boarding_house", "bank", "city_hall")


def test_goods_silver_and_pairs_of_workers_score_and_stored_tiles_do_not():
    player = me(position(points=40, goods=(1, 1, 5), silver=4, workers=5, stored="k25", sold=(2, 2)))
    assert tally(player) == (40, 3, 4, 2, 0)


@pytest.mark.parametrize(("number", "points"), [(14, 0), (15, 6), (24, 8), (25, 5), (26, 4)])
def test_knowledge_that_counts_sales_species_and_bonuses(number, points):
    state = position(
        knows=(number,),
        placed="a1:cow2 b1:cow3 e6:pig2",
        stored="sheep2",
        sold=(1, 1, 4, 1, 4),
        goods=(6,),
        bonuses=(("mine", 5), ("ship", 2)),
    )
    assert tally(me(state)).knowledge == points


@pytest.mark.parametrize(("number", "building"), list(enumerate(COUNTED, 16)))
def test_tiles_16_to_23_count_one_type_in_all_towns_with_repeats(number, building):
    other = COUNTED[number - 17]
    placed = f"c3:{building} e4:{building} e5:{building} f4:{other}"
    assert tally(me(position(knows=(1, number), placed=placed))).knowledge == 12


def test_a_tie_goes_to_more_empty_spaces_and_then_to_the_later_on_the_track():
    now = position(players=4).position
    now.track = (1, 0, 2, 3)
    for player, points in zip(now.players, (50, 50, 50, 49), strict=True):
        player.points = points
    fill(now.players[2], "e3:mine")
    assert (outcome(now).winners, outcome(now).ranks) == ((0,), (1, 2, 3, 4))
