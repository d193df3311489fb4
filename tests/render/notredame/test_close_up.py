from dataclasses import replace as with_
from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from render import PRESENTERS
from render.menu import Spot
from render.notredame.picture import close_up, draw_close_up
from render.screen import Button
from render.screens import play
from rules.notredame.moves import Drive
from rules.notredame.position import Card, Secrets, View
from tests.render.notredame.test_picture import GAME, NAMES, crowded, japanese, korean, quiet, say, touching
from tests.render.scenes import scene_of


def whole_table(scene):
    names = [occupant.name for occupant in scene.table.occupants]
    return PRESENTERS["notredame"].picture(scene.view, names, scene.recap, scene.say)


def buttons(screen):
    return {
        each.label: each
        for row in screen.rows
        if isinstance(row, tuple)
        for each in row
        if isinstance(each, Button)
    }


@pytest.mark.parametrize("say", [say, korean, japanese])
def test_nothing_touches_on_the_fullest_borough(say):
    marks = close_up.arrange(*crowded(5, 16), say).marks
    assert len(marks) > 60
    assert not touching(marks)
    assert all(0 <= x <= close_up.WIDTH - sprite.width for sprite, (x, _) in marks)


def test_it_shows_all_that_the_seat_has():
    view = View(0, quiet())
    owned = [{"friend": "bank"}, {"carriage": 7}, {"cathedral": 1}, {"coins": 9}, {"cubes": 9}, {"rat": 3}]
    views = [view, *(View(0, quiet(player=change)) for change in owned)]
    views += [replace(view, secrets=Secrets({"park": 1})), replace(view, hand=(Card(0, 0, "bank"),))]
    views += [replace(view, pack=("bank",))]
    assert len({draw_close_up(each, NAMES[:4], [0], [], say) for each in views}) == len(views)


def test_a_dm_shows_the_seats_own_borough_with_the_whole_table_a_press_away():
    scene = scene_of(GAME, GAME.setup(4, 0), 1)
    screen = play.dm(scene)
    assert Image.open(BytesIO(screen.picture.draw())).width == close_up.WIDTH
    act = buttons(screen)["Whole table"].act
    opened = play.dm(scene, Spot.parse(act.argument))
    assert opened.picture == whole_table(scene)
    # A control with a token would keep the picture that is there.
    assert act.token == buttons(opened)["Back"].act.token == ""


def test_the_channel_catching_up_and_a_stopped_game_show_the_whole_table():
    state = GAME.setup(4, 0)
    public, own = scene_of(GAME, state, None), scene_of(GAME, state, 1)
    assert play.board(public).picture == whole_table(public)
    assert play.catch_up(own, [], "").picture == whole_table(own)
    assert play.dm(with_(own, table=with_(own.table, status="shelved"))).picture == whole_table(own)


def test_the_text_board_has_no_button_for_a_picture():
    scene = scene_of(GAME, GAME.setup(4, 0), 1)
    assert "Whole table" not in buttons(play.dm(with_(scene, text_only=True)))


def test_the_streets_are_shown_when_the_carriage_is_to_move():
    state, chance = GAME.setup(3, 0), Random(0)
    while not (scene := scene_of(GAME, state, GAME.waiting(state)[0])).offered(Drive):
        GAME.apply(state, scene.viewer, chance.choice(scene.moves))
    assert play.dm(scene).picture == whole_table(scene)
