"""A hint's reason is true of its move."""

from string import Formatter

import pytest

from bot.ai.burgundy.reasons import motive_for
from render.burgundy.motives import SENTENCES, explain
from render.motive import Motive
from render.text.language import language
from rules.burgundy import moves as m
from tests.rules.burgundy.positions import buy, place, position, take, tile
from tests.rules.conformance.playthroughs import played

SHIPS = "d3:ship d2:ship d1:ship d5:ship d6:ship"


@pytest.mark.parametrize(
    ("named", "plan", "motive"),
    [
        ({"dice": (3,), "stored": "watchtower"}, [place(3, "watchtower", "c3")], ("fill_area", 1 + 10 + 4)),
        ({"dice": (3,), "stored": "watchtower"}, [place(3, "watchtower", "e4")], ("score", 4)),
        ({"dice": (3,), "stored": "bank"}, [place(3, "bank", "e4")], ("silver", 2)),
        ({"dice": (3,), "stored": "bank", "knows": [22]}, [place(3, "bank", "e4")], ("score_at_end", 4)),
        ({"dice": (3,), "stored": "market"}, [place(3, "market", "e4")], ("build",)),
        (
            {"dice": (3,), "stored": "market", "depots": {1: "ship"}},
            [place(3, "market", "e4")],
            ("use_market",),
        ),
        ({"dice": (4,), "stored": "mine", "phase": 1}, [place(4, "mine", "e3")], ("mine", 4)),
        ({"stored": "ship", "placed": SHIPS}, [place(1, "ship", "d7")], ("win_bonus", 6 + 10 + 5)),
        (
            {"dice": (1, 3), "depots": {1: "bank"}},
            [take(1, 1, "bank"), place(3, "bank", "c3")],
            ("get_to_fill_now", 1 + 10),
        ),
        ({"depots": {1: "cow2"}, "placed": "c2:cow3"}, [take(1, 1, "cow2")], ("get_for_herd",)),
        ({"depots": {1: "cow2"}, "placed": "c2:pig3"}, [take(1, 1, "cow2")], ("get_for_open_space",)),
        ({"depots": {1: "cow2"}}, [take(1, 1, "cow2")], ("get_for_later",)),
        ({"depots": {1: "k25"}, "sold": (1, 2, 2)}, [take(1, 1, "k25")], ("get_to_score", 3)),
        ({"goods": (1, 1), "players": 3}, [m.SellGoods(1, 1)], ("sell", 6)),
        ({"goods": (1,), "route": "1:bank"}, [m.SellGoods(1, 1)], ("sell_on_route",)),
        ({"goods": (1,), "route": "2:bank"}, [m.SellGoods(1, 1)], ("sell", 2)),
        (
            {"goods": (1,), "silver": 1, "depots": {0: "ship"}},
            [m.SellGoods(1, 1), buy(0, "ship")],
            ("sell_to_buy",),
        ),
        ({"depots": {4: "ship"}}, [m.TakeWorkers(1), take(2, 4, "ship")], ("workers_now",)),
        ({"depots": {4: "ship"}, "workers": 2}, [m.TakeWorkers(1), take(2, 4, "ship")], ("workers",)),
        ({"stored": "ship mine bank k1"}, [m.Discard(tile("ship"))], ("discard",)),
        ({"dice": (), "silver": 2, "depots": {0: "ship"}}, [], ("keep_silver",)),
        ({"dice": (), "silver": 1, "depots": {0: "ship"}}, [], ("done",)),
    ],
)
def test_the_reason_says_what_the_move_does(named, plan, motive):
    assert motive_for(position(**named).position, [*plan, m.EndTurn()]) == Motive(motive[0], motive[1:])


def test_any_move_has_a_sentence_that_takes_its_subjects():
    steps = [step for game in played("burgundy", 2) for step in game.steps]
    assert steps
    for step in steps:
        if not isinstance(step.move, m.ChooseEstate):
            motive = motive_for(step.before.position, [step.move, m.EndTurn()])
            fields = [field for _, field, _, _ in Formatter().parse(SENTENCES[motive.code]) if field]
            assert len(fields) == len(motive.subjects), motive


def test_a_reason_is_worded_in_the_readers_language_and_an_unknown_one_not_at_all():
    assert explain(Motive("score", (4,)), [], language("en")) == "It scores 4 points at once."
    assert explain(Motive("score", (4,)), [], language("ko")) == "바로 4점을 얻습니다."
    assert explain(Motive("score", (4,)), [], language("ja")) == "すぐに4点を得ます。"
    assert explain(Motive("forgotten"), [], language("en")) == ""
