"""A screen can be made from any view, with no stored row."""

from dataclasses import replace

import pytest

from bot.tables.scenes import scene_of, scene_of_view
from render.records.narration import anonymous_table
from render.screens import play
from render.text.language import language
from rules import GAMES


@pytest.mark.parametrize("key", GAMES)
def test_a_view_alone_gives_the_screen_of_the_real_position_and_of_one_played_on(key):
    game, say = GAMES[key], language("en")
    table, state = replace(anonymous_table(key, 3, say), status="playing"), game.setup(3, 5)
    seat = game.waiting(state)[0]
    view = game.view(state, seat)
    screen = play.hand(scene_of_view(table, view, seat, say))
    assert screen == play.hand(scene_of(table, state, seat, say))

    imagined = game.imagine(view, 9)
    game.apply(imagined, seat, game.moves(imagined, seat)[0])
    assert play.hand(scene_of_view(table, game.view(imagined, seat), seat, say)) != screen
