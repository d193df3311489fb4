"""The log, the standings and the result."""

from typing import get_args

from render import PRESENTERS
from render.eighty_days import effects
from render.eighty_days.phrases import VERDICTS
from render.eighty_days.refusals import REFUSALS
from render.refusals import SHARED
from rules.eighty_days import moves as m
from rules.eighty_days.components import EventCard
from rules.eighty_days.ending import Verdict
from rules.eighty_days.objections import Reason
from tests.render.scenes import NAMES, scene_of
from tests.rules.eighty_days.positions import (
    BALLOON,
    EVENT,
    EXCHANGE,
    GAME,
    GOLD,
    cards,
    play,
    position,
    seat,
    way,
)

PRESENTER = PRESENTERS["80days"]
ROW = "t2 t6 t4 s4 s5 s6"


def story(state, events, viewer=None):
    scene = scene_of(GAME, state, viewer, events)
    return PRESENTER.story(scene, scene.recap)


def test_a_turn_is_one_line_with_every_roll_in_it():
    state = position(seat("paris", days=9), row=ROW, players=5, red={"brindisi": "delay"}, dice=(5, 2))
    events = play(state, m.Take(BALLOON), way("t6:balloon"), m.Reroll(), m.EndTurn())
    (line,) = story(state, events)
    assert line == (
        "**Ana:** Took 🚂6 and a balloon. Paid 🎈 for 🚂6. Rolled 🎲5. Paid 1 gold and rolled again: 🎲2. "
        "Reached **Brindisi** in 2 days, on day 11. First there, so the red chip: a day for everyone else. "
        "🕵️ Lost 2 days to the detective."
    )


def test_cards_exchanged_are_named_to_their_owner_alone():
    state = position(seat("london", "s8"), row=ROW, players=5, draws="t3")
    events = play(state, m.Take(EXCHANGE), m.Exchange(cards("s8")))
    assert story(state, events, 1) == ["**Ana:** Took 🚢6. Discarded 1 travel card. Drew 1 travel card."]
    assert all(card in story(state, events, 0)[0] for card in ("🚢8", "🚂3"))


def test_an_action_that_was_passed_up_is_not_told_as_taken():
    def told(move):
        state = position(row=ROW, players=5, draws="offer")
        return story(state, play(state, move))

    assert told(m.Take(GOLD)) == ["**Ana:** Took 🚂2. Got 1 gold."]
    assert told(m.Take(GOLD, action=False)) == ["**Ana:** Took 🚂2 without the gold."]
    assert told(m.Take(EVENT)) == ["**Ana:** Took 🚂4. Drew an event card."]
    assert told(m.Take(EVENT, action=False)) == ["**Ana:** Took 🚂4 without the event card."]


def test_a_grey_card_is_told_with_all_that_it_does():
    state = position(row=ROW, players=5, draws="storm")
    (line,) = story(state, play(state, m.Take(EVENT)))
    assert "Drew the Storm! Every traveller loses 2 days, and all event cards go back" in line


def test_the_result_ranks_everyone_and_gives_the_reason():
    state = position(seat("suez", days=40), seat("home", days=81), seat("home", days=99), arrivals=[2, 1])
    play(state, m.EndTurn())
    assert PRESENTER.summary(scene_of(GAME, state, None)).splitlines() == [
        "Nobody got home within 80 days, so the game goes to Cho, who arrived first.",
        "",
        "**1. Cho:** 99 days, arrival no. 1, 1 gold.",
        "**2. Ben:** 81 days, arrival no. 2, 1 gold.",
        "**3. Ana:** got as far as Suez in 40 days, 1 gold.",
    ]


def test_the_alt_text_states_the_position_and_a_hand_only_to_its_owner():
    state = position(seat("suez", "s8 offer", days=20), row="t2 t6 t4 s4")
    own, public = (
        PRESENTER.picture(GAME.view(state, n), NAMES[:3], (), scene_of(GAME, state, n).say).alt
        for n in (0, None)
    )
    assert "Ana: Suez, day 20, 1 gold, 1 card + 1 event." in public
    assert "Train 6 on Balloon" in public
    assert own.replace("You hold Ship 8 and Offer. ", "") == public != own


def test_every_card_refusal_and_verdict_has_its_words():
    for table, codes in (
        (effects.EVENT_CARDS, EventCard),
        (SHARED | REFUSALS, Reason),
        (VERDICTS, Verdict),
    ):
        assert set(table) == set(get_args(codes))
