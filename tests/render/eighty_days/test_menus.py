import pytest

from render.menu import Pick
from render.screens.play import board, hand, menu_of
from render.text.typed import follow
from rules.eighty_days import moves as m
from tests.render.scenes import scene_of
from tests.render.test_conformance import LONGEST_NAMES, check_limits, controls, walk
from tests.rules.eighty_days.positions import EXCHANGE, GAME, GOLD, offered, play, position, seat, way

ROW = "t2 t3 t4 s4 s5 s6"


def menu(state):
    return menu_of(scene_of(GAME, state, 0))


def choices(state):
    """The answers to the prompt, which are the top buttons."""
    top = menu(state)
    inline = [entry for part in top.entries if part.place == "inline" for entry in part.entries]
    return {e.label: e.moves for e in (*top.entries, *inline) if isinstance(e, Pick) and e.place == "choice"}


def test_every_way_is_listed_with_its_days_the_cheapest_first_and_of_equals_the_slower_cards():
    state = position(seat("suez", "s5 s5 s8 offer"), balloon=True)
    assert list(choices(state)) == [
        "5 days: pair of 🚢5",
        "6–11 days: 🚢5 + 🎈 for 🚢8",
        "6–11 days: 🚢5 + 🎈 for 🚢5",
        "10 days: Offer",
        "9–14 days: 🚢8 + 🎈 for 🚢5",
        "13 days: 🚢5 + 🚢8",
    ]


def test_the_detectives_two_days_are_in_each_way_and_in_the_roll():
    state = position(seat("paris", "t3"), balloon=True, dice=(4,))
    assert list(choices(state)) == ["5 days: 🚂3 + 🕵️", "3–8 days: 🎈 for 🚂3 + 🕵️"]
    play(state, way("t3:balloon"))
    assert list(choices(state)) == ["Keep 6 days and end turn", "Roll again for 1 gold"]


@pytest.mark.parametrize(
    ("held", "more", "ends"),
    [
        ("", {}, True),
        ("connection", {"detective": "suez"}, True),
        ("", {"red": {"brindisi": "event"}}, False),
        ("", {"connected": True}, False),
        ("distraction", {}, False),
        ("switch", {}, False),
    ],
)
def test_a_way_ends_the_turn_unless_everyone_can_see_that_more_may_follow(held, more, ends):
    (moves,) = choices(position(seat("paris", f"t3 {held}"), **more)).values()
    assert moves == ((way("t3"), m.EndTurn()) if ends else (way("t3"),))


def test_switch_is_offered_beside_the_row_in_private_only():
    holder, other = (
        position(seat("london", f"{card} elephant"), row=ROW, players=5) for card in ("switch", "offer")
    )
    assert "Switch two cards…" in [control.label for control in controls(hand(scene_of(GAME, holder, 0)))]
    assert board(scene_of(GAME, holder, None)) == board(scene_of(GAME, other, None))


@pytest.mark.parametrize(
    ("city", "held", "asks"),
    [("paris", "t3", True), ("paris", "s5", False), ("brindisi", "distraction", True)],
)
def test_ending_a_turn_asks_first_only_if_something_would_be_missed(city, held, asks):
    assert menu(position(seat(city, held))).child("end").ask == asks


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("switch", "before you take a card"),
        ("submarine", "fits no way you have to pay for the next leg, 🚂"),
        ("balloon", "A leg takes one balloon"),
        ("distraction", "in the detective's city"),
        ("princess", "Keep her until there is one"),
    ],
)
def test_an_event_card_that_cannot_be_played_says_why(card, words):
    for held in (card, f"{card} elephant"):
        scene = scene_of(GAME, position(seat("paris", f"t3 {held}"), balloon=True), 0)
        assert words in follow(menu_of(scene), "event", [card], scene.say).notice


def test_a_way_can_be_typed_by_its_cards_or_its_days():
    scene = scene_of(GAME, position(seat("london", "s7 s5 t3")), 0)
    for typed in ("ship 7 + train 3", "7 3", "10"):
        assert follow(menu_of(scene), "travel", [typed], scene.say).moves == (way("s7 t3"),)


def longest_list_of_ways():
    held = "s4 s5 s6 s7 t2 t3 balloon submarine propeller_train opportunity princess"
    return position(seat("new_york", held, gold=4), players=6, played="offer")


def longest_list_of_exchanges():
    state = position(seat("london", "s4 s5 s7 s8 t2 t3 t4 t5 detective", gold=4), players=6, row=ROW)
    play(state, m.Take(EXCHANGE))
    return state


@pytest.mark.parametrize("build", [longest_list_of_ways, longest_list_of_exchanges])
def test_a_list_of_over_a_hundred_choices_can_be_pressed_to_its_end(build, monkeypatch):
    kinds = m.Travel | m.Exchange | m.Decline
    scene = scene_of(GAME, state := build(), 0, names=LONGEST_NAMES)
    top = menu_of(scene)
    monkeypatch.setattr("render.screens.play.menu_of", lambda _: top)
    pressed = set()
    for _, screen in walk(scene):
        check_limits(screen)
        pressed |= {control.act.argument for control in controls(screen)}
    assert {pick.moves[0] for pick in top.picks() if pick.digest in pressed} == set(scene.moves)
    assert len({label[:99] for label in choices(state)}) == len(offered(state, kinds)) > 100


def test_the_gold_space_says_when_no_gold_is_left():
    state = position(seat(), seat(gold=23), players=2, row="t2 t3 t4")
    assert choices(state)["🚂2 (no gold is left)"] == (m.Take(GOLD),)
