"""A replay's screens and the page of statistics, within Discord's limits."""

from dataclasses import replace

import pytest

from render.records import replay
from render.records.animation import thinned
from render.records.charts import chart_of
from render.records.narration import anonymous_table, story
from render.records.statistics import Best, Plays, Rating, Record, Statistics, page
from render.scene import Occupant
from render.text.language import language
from rules import GAMES
from tests.bot.records.histories import whole_game
from tests.render.test_conformance import LONGEST_NAMES, check_limits

say = language("en")


@pytest.mark.parametrize("key", GAMES)
def test_the_longest_names_and_stories_fit_and_nothing_is_left_out(key):
    players = GAMES[key].players[-1]
    history, names = whole_game(key, players), LONGEST_NAMES[:players]
    setting = replace(anonymous_table(key, players, say), occupants=tuple(map(Occupant, names)))
    chart, whole = chart_of(key, history.seen_by, names, say), history.seen_by(0)
    for moments in (whole, thinned(whole, 2)):
        for number in (0, len(moments) // 2, len(moments) - 1):
            for text_only in (False, True):
                screen = replay.turn_screen(setting, moments, number, say, chart=chart, text_only=text_only)
                check_limits(screen)
                assert "\n".join(story(moments[number], setting, say)) in screen.text + screen.overflow
                assert (screen.picture is None) == (not screen.attachments) == text_only


def test_the_list_jumps_to_the_start_of_each_round():
    moments = whole_game("notredame").seen_by(None)
    options = replay.turn_screen(anonymous_table("notredame", 2, say), moments, 0, say).rows[1].options
    assert [o.label for o in options] == ["The set-up", *(f"Round {n}" for n in range(1, 10)), "The end"]
    assert moments[replay.number_in(options[5].act.argument)].view.position.round == 5


def test_iberias_page_goes_by_difficulty():
    own = Record([Plays("heroic", 3, 1), Plays("introductory", 2, 1)], [Best(1, "", 4)], 5400)
    ratings = [Rating(2, "*Ben*", 1100, 2, 2), Rating(1, "", 990, 3, 1)]
    screen = page(Statistics("iberia", 1, own, Record([], [], None), ratings), say)
    assert screen.panels[0].split("\n")[1:] == [
        "5 games, 2 won (40%)",
        "- Introductory: 2 games, 1 won (50%)",
        "- Heroic: 3 games, 1 won (33%)",
        "Most diseases researched: 4.",
        "Usual time to move: 90 minutes.",
        "Your rating here is 990: place 2 of 2.",
    ]
    assert r"**1. \*Ben\*:** 1100, from 2 games, 2 won (100%)" in screen.panels[1]
    assert "**2. <@1>:**" in screen.panels[1]
