"""The message that calls a player is short, and loses nothing that Catch up does not have."""

from dataclasses import replace
from statistics import median

import pytest

from render.scene import Handover
from render.screens import play
from render.screens.story import short_story, story
from rules import GAMES
from rules.contract import TurnBegan
from rules.iberia import events as e
from tests.render.calls import calls, lengths, words
from tests.render.scenes import scene_of
from tests.render.suggested import lengths_with_suggestions
from tests.rules.iberia.positions import position, seat

IBERIA = GAMES["iberia"]


@pytest.mark.parametrize(
    ("key", "options"), [*((key, {}) for key in GAMES), ("iberia", {"patients": True, "diseases": 2})]
)
def test_a_call_has_a_median_of_90_words_and_never_more_than_180(key, options):
    counts = lengths(key, [1], **options)
    assert median(counts) <= 90
    assert max(counts) <= 180


@pytest.mark.long
@pytest.mark.parametrize(("key", "every"), [("iberia", 1), ("80days", 1), ("burgundy", 5)])
def test_three_suggestions_keep_a_call_within_the_same_limits(key, every):
    counts = lengths_with_suggestions(key, [1], every)
    assert median(counts) <= 90
    assert max(counts) <= 180


def test_the_text_board_and_catch_up_keep_all_that_happened():
    scene = next(scene for scene in calls("iberia", 1) if len(story(scene, scene.recap)) > 12)
    whole, spoken = story(scene, scene.recap), replace(scene, text_only=True)
    assert words(play.dm(scene)) < words(play.catch_up(scene, scene.recap, ""))
    for screen, lines in (
        (play.catch_up(scene, scene.recap, ""), whole),
        (play.dm(spoken), story(spoken, scene.recap)),
    ):
        assert all(line in "\n".join([screen.text, *screen.panels]) for line in lines)


def missed(*events):
    """Ben's turn, made too long to tell by his walking about, and then the start of Ana's."""
    walks = [e.Moved(1, "madrid", "toledo", "carriage"), e.RailwayBuilt(1, ("madrid", "toledo"))] * 5
    events = [TurnBegan(1, 2), *events, *walks, TurnBegan(0, 3)]
    return scene_of(IBERIA, position(seat("madrid"), seat("toledo"), cubes={"soria": 3}), 0, events)


def test_an_epidemic_is_told_before_a_cube_and_a_cube_before_a_railway():
    scene = missed(e.InfectionDrawn("soria"), e.CubeAdded("soria", "red", 3), e.EpidemicStruck("vigo", 2))
    epidemic = "☣️ **Epidemic in Vigo!** The infection rate is 2."
    assert short_story(scene, scene.recap, 10, 100) == [epidemic]
    assert short_story(scene, scene.recap, 16, 100)[1:] == [epidemic]
    assert "Soria is infected and has 3 cubes." in short_story(scene, scene.recap, 16, 100)[0]


def test_a_highlight_names_whoever_held_the_seat_then():
    scene = missed(e.HospitalBuilt(1, "red", "madrid", None))
    scene = replace(scene, handovers=[Handover(1, "Eve", "Ben", since=11)])
    assert short_story(scene, scene.recap, 8, 100) == [
        "Eve built the red hospital in Madrid.",
        "🪑 Ben took over from Eve.",
    ]
