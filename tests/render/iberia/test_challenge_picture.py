from io import BytesIO
from itertools import combinations
from math import dist
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from render.canvas.press import Press
from render.canvas.spacing import Rect
from render.iberia.picture import draw_board
from render.iberia.picture.challenges import STRIP
from render.iberia.picture.layout import HEIGHT, MAP_HEIGHT, WIDTH, layout, place_of
from render.iberia.picture.news import gather
from rules.contract import TurnBegan
from rules.iberia import events
from rules.iberia.components import COLOURS
from rules.iberia.patients import next_moves
from rules.iberia.pending import MovingPatients
from rules.iberia.position import Options
from tests.render.iberia.test_picture import (
    GAME,
    NAMES,
    arrange,
    crowded,
    cubes,
    differs,
    faults,
    japanese,
    korean,
    near,
    quiet,
    say,
)

PATIENTS = Options(patients=True)


@pytest.fixture
def draw(monkeypatch):
    """Unencoded, since these tests only compare pixels."""
    monkeypatch.setattr(Press, "encode", lambda _, sheet: sheet.image.copy())
    return lambda position, *changes: draw_board(position, NAMES[:2], [0], changes, say)


def crowded_with_challenges(hub):
    position, changes = crowded(hub)
    position.cubes[position.box.cities[hub].colour][hub] = 4
    changes += [events.PatientFled("red", hub, city) for city in position.box.neighbours[hub]]
    return replace(position, options=PATIENTS, diseases=COLOURS), changes


def nearest_city(spot):
    return min(layout().cities, key=lambda city: dist(place_of(city), spot.centre))


def arrows(**changed):
    """The city nearest each arrow's head, and whether it is one of several choices."""
    return [(nearest_city(arrow.head), arrow.tied) for arrow in arrange(quiet(**changed)).arrows]


def test_the_most_crowded_board_is_still_a_small_png():
    position, changes = crowded_with_challenges("madrid")
    png = draw_board(position, NAMES, [0], changes, japanese)
    assert len(png) <= 250 * 1024
    assert Image.open(BytesIO(png)).height <= WIDTH


@pytest.mark.parametrize(("hub", "say"), [("madrid", japanese), ("vitoria_gasteiz", say)])
def test_no_name_touches_an_arrow_or_a_piece(hub, say):
    position, changes = crowded_with_challenges(hub)
    arranged = arrange(position, changes, say)
    assert sum(len(arrow.runs) for arrow in arranged.arrows) >= 4
    assert faults(position, arranged) == []


def assert_every_move_has_its_arrow(position, arranged):
    moves = [move for choices in next_moves(position).values() for move in choices]
    assert [(arrow.colour, nearest_city(arrow.head)) for arrow in arranged.arrows] == [
        (move.colour, move.city) for move in moves
    ]
    assert all(arrow.runs for arrow in arranged.arrows)
    return len(moves)


@pytest.mark.parametrize("hub", ["madrid", "vitoria_gasteiz", "granada", "pamplona"])
def test_every_move_has_its_arrow_on_a_crowded_board(hub):
    position, changes = crowded_with_challenges(hub)
    assert assert_every_move_has_its_arrow(position, arrange(position, changes)) >= 4


@pytest.mark.parametrize(
    "seed", [1, 4, *(pytest.param(seed, marks=pytest.mark.long) for seed in (*range(7, 24), 26))]
)
def test_every_move_has_its_arrow_and_no_name_is_hidden_through_a_whole_game(seed):
    state, chance, arrows = GAME.setup(4, seed, patients=True), Random(seed), 0
    while waiting := GAME.waiting(state):
        moves = GAME.moves(state, waiting[0])
        # The kind of move is drawn first, or the many journeys would leave no hospital built.
        kind = chance.choice(list(dict.fromkeys(map(type, moves))))
        changes = GAME.apply(state, waiting[0], chance.choice([move for move in moves if type(move) is kind]))
        position = GAME.view(state, None).position
        arranged = arrange(position, changes, (say, korean, japanese)[seed % 3])
        arrows += assert_every_move_has_its_arrow(position, arranged)
        if any(isinstance(change, TurnBegan) for change in changes):
            assert faults(position, arranged) == []
    assert arrows


def test_an_arrow_points_to_each_city_that_the_next_patient_may_reach():
    assert arrows(options=PATIENTS, **cubes(yellow={"alicante": 1})) == [("valencia", False)]
    assert arrows(options=PATIENTS, **cubes(yellow={"zaragoza": 1})) == [("madrid", True), ("teruel", True)]


@pytest.mark.parametrize(
    "changed", [{"options": Options()}, {"ending": "cards"}, {"pending": [MovingPatients(0, ("yellow",))]}]
)
def test_no_arrow_shows_for_a_patient_who_will_not_move(changed):
    assert arrows(**{"options": PATIENTS, **cubes(yellow={"alicante": 1}), **changed}) == []


def test_the_arrow_is_drawn_between_its_cities(draw):
    position = quiet(**cubes(yellow={"barcelona": 1}))
    midway = Rect(1260, 425, 60, 160)
    assert differs(draw(replace(position, options=PATIENTS)), draw(position), midway)


def test_the_strip_covers_nothing_and_the_base_game_has_none(draw):
    base, challenged = draw(quiet()), draw(quiet(diseases=COLOURS))
    assert base.size == (WIDTH, HEIGHT)
    assert challenged.crop((0, 0, WIDTH, MAP_HEIGHT)) == base.crop((0, 0, WIDTH, MAP_HEIGHT))
    panels = HEIGHT - MAP_HEIGHT
    assert challenged.crop((0, challenged.height - panels, WIDTH, challenged.height)) == base.crop(
        (0, MAP_HEIGHT, WIDTH, HEIGHT)
    )


def test_the_strip_shows_each_disease_and_the_held_back_tokens(draw):
    pictures = [draw(quiet(diseases=(colour,))) for colour in COLOURS]
    pictures += [draw(quiet(options=PATIENTS, hospitals=built)) for built in ({}, {"red": "soria"})]
    assert all(differs(one, other, STRIP) for one, other in combinations(pictures, 2))


def test_a_fourth_cube_shows(draw):
    three, four = (draw(quiet(**cubes(yellow={"cuenca": count}))) for count in (3, 4))
    assert differs(three, four, Rect.circle(place_of("cuenca"), 20))


@pytest.mark.parametrize("kind", [events.PatientMoved, events.PatientFled])
def test_a_patients_move_is_marked_at_both_ends_and_between(draw, kind):
    plain, moved = draw(quiet()), draw(quiet(), kind("yellow", "barcelona", "zaragoza"))
    assert all(
        differs(plain, moved, at) for at in (near("barcelona"), near("zaragoza"), Rect(1260, 425, 60, 160))
    )
    assert gather([kind("yellow", "barcelona", "zaragoza")]).added == {"zaragoza": 1}
    assert not gather([kind("yellow", "barcelona", "zaragoza", turned_away=True)]).added
