"""The danger map as it is read: its list, its picture and its place among the controls."""

import re
from fractions import Fraction
from io import BytesIO

import pytest
from PIL import Image

from render.canvas.palette import DANGER, FRESH, NIGHT
from render.iberia import danger
from render.iberia.danger.badges import shape_of
from render.iberia.danger.report import figure
from render.iberia.picture.layout import place_of
from render.iberia.picture.pieces import WATER
from render.menu import Spot
from render.screens import play
from render.text.language import Language, language
from rules.iberia.components import EPIDEMIC
from rules.iberia.moves import Look
from tests.render.scenes import scene_of
from tests.render.test_conformance import Brackets, check_limits, controls
from tests.rules.iberia.positions import BOX, IBERIA, cards, position, seat
from tests.rules.iberia.test_danger_outcomes import ALL_RED, on_top

OPEN = Spot(("danger",))


def after_an_epidemic():
    """Two of these four cities are about to be drawn."""
    state = position(
        seat("lisboa"),
        cubes={"madrid": 3, "vigo": 3, "jaen": 2},
        tokens={5: 1},
        draws=["porto", "braga"],
        foreseen=2,
        cards_left=7,
        infections=["jaen", "madrid", "toledo", "vigo"],
        difficulty="introductory",
    )
    state.position.rate_space, state.position.diseases = 1, ("black",)
    state.position.layers = [tuple(state.infection_deck[:4]), tuple(state.infection_deck[4:])]
    return state


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0"), ("1/1000", "<1"), ("1/8", "13"), ("2/3", "67"), ("999/1000", ">99"), ("1", "100")],
)
def test_rounding_never_makes_a_chance_impossible_or_certain(chance, shown):
    assert figure(Fraction(chance)) == shown


def test_the_list_has_the_gravest_first():
    shown = danger.exhibit(after_an_epidemic().position, language("en"))
    assert shown.text.replace("\N{NO-BREAK SPACE}", " ").split("\n")[1:10] == [
        "The chance of losing is 0%.",
        "The chance of at least one outbreak is 50%.",
        "💥 **🔺 Madrid** (3 red): 50% to be drawn, 50% to break out.",
        "**🔳 Jaén** (2 black): 50% to be drawn.",
        "**🔳 Toledo**: 50% to be drawn. Its card adds two cubes, by malaria.",
        "**🔵 Vigo** (3 blue): 50% to be drawn. A token would stop its card.",
        "",
        "The chance of an epidemic in this draw is 0%.",
        "3 turns are left after this one.",
    ]
    assert "Madrid: 50% to be drawn, 50% to break out." in shown.picture.alt


def test_each_badge_shows_what_the_card_would_do():
    png = danger.exhibit(after_an_epidemic().position, language("en")).picture.draw()
    picture = Image.open(BytesIO(png)).convert("RGB")
    for city, fill in (("madrid", DANGER), ("jaen", FRESH), ("vigo", WATER)):
        x, y = place_of(city)
        assert max(picture.crop((x - 30, y - 30, x + 30, y + 30)).getcolors(3600))[1] == fill


def test_a_city_that_only_an_epidemic_can_reach_is_judged_by_three_cubes():
    discards = cards("blue", 9)
    state = position(
        seat("lisboa"), cubes={"madrid": 1}, draws=[EPIDEMIC, "vigo"], foreseen=2, infection_discards=discards
    )
    shapes = {threat.city: shape_of(threat) for threat in danger.danger(state.position).threats}
    assert (shapes["madrid"], shapes["soria"]) == ("burst", "disc")
    # One of the 39 cards in the deck.
    line = "(1 red): 3% to be drawn, 3% to break out. An epidemic there would break it out."
    assert line in danger.exhibit(state.position, language("en")).text.split("\n")[3]


def test_the_chance_of_losing_comes_first_and_then_the_card_that_loses():
    known = on_top("madrid", "girona", "jaen", "cadiz", cubes={**ALL_RED, "girona": 3}).position
    shown = danger.exhibit(known, language("en"))
    lines = shown.text.replace("\N{NO-BREAK SPACE}", " ").split("\n")
    assert lines[1] == "The chance of losing is 50%. By running out of cubes: 50%."
    assert lines[3] == "💀 **🔺 Madrid**: 50% to be drawn. The chance of losing on its card is 50%."
    assert lines[1] in shown.picture.alt
    x, y = place_of("madrid")
    badge = Image.open(BytesIO(shown.picture.draw())).convert("RGB").crop((x - 36, y - 36, x + 36, y + 36))
    assert max(badge.getcolors(72 * 72))[1] == NIGHT


def test_a_city_that_only_a_chain_can_reach_is_listed_and_marked():
    known = on_top("girona", "vigo", "jaen", "soria", cubes={"girona": 3, "barcelona": 3}).position
    line = "Barcelona** (3 yellow): 0% to be drawn, 50% to break out. That takes a chain"
    assert line in danger.exhibit(known, language("en")).text
    assert next(shape_of(t) for t in danger.danger(known).threats if t.city == "barcelona") == "burst"


def test_a_map_with_a_badge_on_every_city_is_small_enough():
    state = position(
        seat("madrid", role="nurse"),
        cubes={city: 3 for colour in ("blue", "red", "black", "yellow") for city in cards(colour, 8)},
        tokens=dict.fromkeys(list(BOX.regions)[:14], 1),
    )
    assert len(danger.exhibit(state.position, language("ja")).picture.draw()) <= 250 * 1024


def test_every_word_comes_from_the_catalogue():
    epidemic = position(seat("lisboa"), cubes={"vigo": 1}, draws=[EPIDEMIC, EPIDEMIC], foreseen=2)
    for state in (after_an_epidemic(), epidemic, position(seat("lisboa"), cards_left=1)):
        shown = danger.exhibit(state.position, Language("ko", Brackets()))
        text = shown.text + shown.picture.alt
        while "⟦" in text:
            text = re.sub("⟦[^⟦⟧]*⟧", "", text)
        assert not re.findall("[A-Za-z]+", text)


def test_the_map_is_the_same_whatever_the_scientist_sees_and_however_the_decks_lie():
    shown = []
    for draws, infections in (([EPIDEMIC, "vigo"], ["madrid"]), (["jaen", "porto"], ["soria"])):
        state = position(seat("lisboa", role="scientist"), cubes={"madrid": 3})
        for deck, top in ((state.player_deck, draws), (state.infection_deck, infections)):
            for card in top:
                deck.insert(0, deck.pop(deck.index(card)))
        IBERIA.apply(state, 0, Look())
        shown.append(play.hand(scene_of(IBERIA, state, 0), OPEN))
    assert "Madrid" in shown[0].panels[0]
    assert shown[0] == shown[1]


def test_nothing_is_worked_out_until_the_map_is_opened(monkeypatch):
    asked, real = [], danger.danger
    monkeypatch.setattr(danger, "danger", lambda known: asked.append(known) or real(known))
    scene = scene_of(IBERIA, after_an_epidemic(), 0)
    play.hand(scene)
    assert not asked
    play.hand(scene, OPEN)
    assert len(asked) == 1


@pytest.mark.parametrize("viewer", [None, 0, 1])
def test_the_button_fits_beside_every_action_at_once(viewer):
    busy = seat("madrid", "madrid", *cards("red", 5, but=["madrid"]), "new_rails", role="scientist")
    state = position(busy, seat("madrid", "good_season"), cubes={"madrid": 1}, hospitals=["madrid"])
    screen = (play.board if viewer is None else play.hand)(scene_of(IBERIA, state, viewer))
    check_limits(screen)
    assert "Danger" in [control.label for control in controls(screen)]
