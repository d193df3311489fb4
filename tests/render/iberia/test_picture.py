from concurrent.futures import ThreadPoolExecutor
from functools import cache
from gettext import NullTranslations
from io import BytesIO
from itertools import combinations, cycle
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from render.canvas.press import Press
from render.canvas.seats import seats
from render.canvas.spacing import Rect, between
from render.canvas.sprites import corner_of
from render.iberia.picture import draw_board, patients, pieces
from render.iberia.picture.arrangement import Arrangement
from render.iberia.picture.layout import BANNER, FURNITURE, MAP, PANELS, TRACKS, WIDTH, layout, place_of
from render.iberia.picture.news import gather
from render.iberia.picture.space import Placed
from render.text.language import Language, language
from rules import GAMES
from rules.iberia import events
from rules.iberia.components import COLOURS, EVENT_CARDS, ROLES
from rules.iberia.pending import Acting, Drawing
from rules.iberia.position import Pile, Player

GAME = GAMES["iberia"]
say, korean, japanese = map(language, ("en", "ko", "ja"))
NAMES = ["Wolfgang Amadeus the Very Long 🎲", "김민준", "さくら桜", "محمد", "Ana"]
RAILWAY = ("madrid", "zaragoza")


class Wordy(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else "サンティアゴ" * (len(message) % 3) + "빌"


wordy = Language("ja", Wordy())


def quiet(**changed):
    position = replace(
        GAME.view(GAME.setup(2, 0), None).position,
        players=[Player(["vigo"], "nurse", "sevilla"), Player(["soria"], "sailor", "leon")],
        pending=[Acting()],
        current=0,
        turn=1,
        actions=4,
        cubes={"blue": {"porto": 1}, "red": {}, "black": {}, "yellow": {}},
        railways=[RAILWAY],
        hospitals={"yellow": "cuenca"},
        researched=["yellow"],
        nurse_region=None,
    )
    return replace(position, **changed)


def crowded(hub, seed=0):
    """Every piece in the box, with all the pawns and twelve cubes in one city, and most of it new."""
    chance, box = Random(seed), quiet().box
    homes = {colour: [city for city in box.cities if box.cities[city].colour == colour] for colour in COLOURS}
    cubes = {colour: {hub: 3} for colour in COLOURS}
    for colour, cities in cubes.items():
        while sum(cities.values()) < box.cubes:
            home = chance.choice(homes[colour])
            city = chance.choice([home, home, *box.neighbours[home]])
            cities[city] = min(cities.get(city, 0) + 1, 3)
    cards = chance.sample([*box.cities, *EVENT_CARDS], 45)
    position = quiet(
        players=[Player(cards[seat::5], ROLES[seat], hub) for seat in range(5)],
        cubes=cubes,
        railways=chance.sample(box.solid, box.railways),
        tokens=dict.fromkeys(chance.sample(list(box.regions), box.tokens), 1),
        nurse_region=box.regions_at[hub][0],
        hospitals={colour: hub if hub in cities else cities[0] for colour, cities in homes.items()},
        good_season=True,
        outbreaks=7,
    )
    changes = [
        *(events.CubeAdded(city, colour, 1) for colour in COLOURS for city in list(cubes[colour])[:7]),
        *(events.Outbreak(city, "red", 1) for city in (hub, *box.neighbours[hub])),
        *(events.Moved(seat, chance.choice(homes["blue"][1:]), hub, "event") for seat in range(5)),
        *(events.Purified(0, region, 1) for region in list(position.tokens)[:5]),
        *(events.RailwayBuilt(0, route) for route in position.railways[:5]),
        *(events.HospitalBuilt(0, colour, city, None) for colour, city in position.hospitals.items()),
        events.EpidemicStruck(hub, 3),
        events.CardsDrawn(0, tuple(cards[:10])),
    ]
    return position, changes


def touch(one, other):
    if abs(one.spot.y - other.spot.y) > (one.sprite.height + other.sprite.height) / 2 + 1:
        return False
    (x, y), (other_x, other_y) = (corner_of(each.sprite, each.spot.centre) for each in (one, other))
    if not (
        -other.sprite.width < other_x - x < one.sprite.width
        and -other.sprite.height < other_y - y < one.sprite.height
    ):
        return False
    over = other.sprite.crop(
        (x - other_x, y - other_y, x - other_x + one.sprite.width, y - other_y + one.sprite.height)
    )
    return ImageChops.darker(one.sprite.getchannel("A"), over.getchannel("A")).getextrema()[1] > 64


def test_the_most_crowded_board_is_a_small_png():
    position, changes = crowded("madrid")
    png = draw_board(position, NAMES, [0], changes, korean)
    picture = Image.open(BytesIO(png))
    assert picture.format == "PNG"
    assert 1 <= picture.width / picture.height <= 4 / 3
    assert len(png) <= 250 * 1024


def faults(position, arranged, furthest=24):
    """Names that touch something, or that could be taken for another city's."""
    labels, things = arranged.labels.placed, arranged.pieces.copy()
    for start, end in (map(place_of, route) for route in position.railways):
        track = pieces.railway((end[0] - start[0], end[1] - start[1]))
        things.append(Placed(track, Rect(*between(start, end, 0.5), *track.size)))
    for arrow in arranged.arrows:
        drawn = (patients.shaft(run, arrow.colour, tied=arrow.tied) for run in arrow.runs)
        things += [Placed(sprite, Rect(*middle, *sprite.size)) for sprite, middle in drawn]
    found = [(a, "touches", b) for a, b in combinations(labels, 2) if touch(labels[a], labels[b])]
    for city, label in labels.items():
        found += [(city, "touches", thing.spot) for thing in things if touch(label, thing)]
        ink = Rect(*label.spot.centre, label.sprite.width, label.spot.height, label.spot.corner)
        by_edge = min(arranged.cities, key=lambda other: ink.gap(arranged.cities[other]))
        by_centre = min(arranged.cities, key=lambda other: ink.gap(Rect.circle(place_of(other), 0)))
        found += [(city, "is nearer", other) for other in {by_edge, by_centre} - {city}]
        found += [(city, "is far off")] * (ink.gap(arranged.cities[city]) > furthest)
    return found


def arrange(position, changes=(), say=say):
    return Arrangement(position, seats(NAMES[: len(position.players)], say), gather(changes), say)


HUBS = [("madrid", say), ("vitoria_gasteiz", japanese), ("gibraltar", korean), ("jaen", wordy)]
HUBS += [("zaragoza", korean), ("madrid", japanese), ("pamplona", say)]
HUBS += [
    pytest.param(hub, each, marks=pytest.mark.long)
    for hub, each in zip(layout().cities, cycle((say, korean, japanese)))
]


@pytest.mark.parametrize(("hub", "say"), HUBS)
def test_each_name_is_nearest_its_own_city_and_touches_nothing(hub, say):
    position, changes = crowded(hub)
    arranged = arrange(position, changes, say)
    assert len(arranged.labels.placed) == 48
    assert len(arranged.pieces) > 48 + 34 + 5 + 4
    assert faults(position, arranged) == []
    for thing in (*arranged.labels.placed.values(), *arranged.pieces):
        assert MAP.holds(thing.spot)
        assert min(thing.spot.gap(other) for other in FURNITURE) >= 0


@pytest.mark.parametrize("say", [say, korean, japanese])
def test_on_a_quiet_board_each_name_stands_against_its_city(say):
    arranged = arrange(quiet(), say=say)
    assert max(label.spot.gap(arranged.cities[city]) for city, label in arranged.labels.placed.items()) < 4


@pytest.mark.parametrize("say", [say, korean, japanese])
def test_the_pawns_city_the_danger_and_what_one_move_reaches_are_large(say):
    position = quiet(
        players=[Player([], "nurse", "zaragoza"), Player([], "sailor", "leon")],
        railways=[RAILWAY, ("madrid", "toledo")],
        **cubes(blue={"porto": 3, "vigo": 2}),
    )
    by_carriage = {"madrid", "soria", "vitoria_gasteiz", "huesca", "barcelona", "teruel"}
    sizes = arrange(position, say=say).labels.sizes
    assert set(sizes) == {"zaragoza", "porto", "toledo", *by_carriage}
    assert min(sizes.values()) * 350 / WIDTH > 7.5


@pytest.mark.long
@pytest.mark.parametrize("say", [say, korean, japanese])
def test_every_city_has_room_for_a_large_name_beside_five_pawns_and_three_cubes(say):
    for city, printed in quiet().box.cities.items():
        position = quiet(
            players=[Player([], role, city) for role in ROLES[:5]], **cubes(**{printed.colour: {city: 3}})
        )
        assert city in arrange(position, say=say).labels.sizes


def test_no_piece_hides_another():
    arranged = Arrangement(crowded("vitoria_gasteiz")[0], seats(NAMES, say), gather([]), say)
    assert not [(a.spot, b.spot) for a, b in combinations(arranged.pieces, 2) if a.spot.gap(b.spot) < -0.5]


@pytest.mark.parametrize("say", [say, korean, japanese, wordy])
@pytest.mark.parametrize("cubes", [0, 3])
def test_names_clear_every_possible_railway_and_pile(cubes, say):
    box = quiet().box
    piles = {
        colour: {city: cubes for city in box.cities if cubes and box.cities[city].colour == colour}
        for colour in COLOURS
    }
    position = quiet(cubes=piles, tokens=dict.fromkeys(box.regions, 12), railways=list(box.solid))
    # With every route built on, a name may have to stand at the mouth of a narrow angle.
    assert faults(position, arrange(position, say=say), furthest=44) == []


@pytest.mark.parametrize("position", [quiet(), crowded("madrid")[0], crowded("sevilla")[0]])
def test_each_number_is_inside_its_region(position):
    signs = arrange(position).regions
    for region, cities in quiet().box.regions.items():
        x, y = signs[region].spot.centre
        corners = [place_of(city) for city in cities]
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        crossed = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges
        )
        assert crossed % 2, region


def test_two_threads_draw_what_one_does():
    def draw(hub):
        return draw_board(quiet(hospitals={"red": hub}), [hub, "Ben"], [0], [], say)

    hubs = ["burgos", "soria"]
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(draw, hubs))
    assert together == [draw(hub) for hub in hubs]


@pytest.fixture
def unencoded(monkeypatch):
    """Encoding is most of the time, and these tests only compare pixels."""
    monkeypatch.setattr(Press, "encode", lambda _, sheet: sheet.image.copy())


@cache
def plain():
    return draw_board(quiet(), ["Ana", "Ben"], [0], [], say)


def differs(picture, other, where):
    half_width, half_height = where.width / 2, where.height / 2
    edges = where.x - half_width, where.y - half_height, where.x + half_width, where.y + half_height
    return ImageChops.difference(picture.crop(edges), other.crop(edges)).getbbox() is not None


def near(city):
    return Rect.circle(place_of(city), 80)


def within(region):
    return Rect.circle(layout().regions[region], 60)


def cubes(**colours):
    return {"cubes": quiet().cubes | colours}


def second(player):
    return {"players": [quiet().players[0], player]}


@pytest.mark.usefixtures("unencoded")
@pytest.mark.parametrize(
    ("where", "variants"),
    [
        (near("porto"), [cubes(blue={}), cubes(blue={"porto": 2}), cubes(blue={"porto": 3})]),
        (near("porto"), [cubes(red={"porto": 1}), cubes(red={"porto": 2}), cubes(black={"porto": 1})]),
        (near("vigo"), [{"railways": [("porto", "vigo")]}, {"hospitals": {"blue": "vigo"}}]),
        (near("vigo"), [second(Player(["soria"], "sailor", "vigo"))]),
        (within(29), [{"tokens": {29: 1}}, {"tokens": {29: 2}}, {"nurse_region": 29}]),
        (TRACKS, [{"outbreaks": 1}, {"outbreaks": 8}, {"rate_space": 1}, {"good_season": True}]),
        (TRACKS, [{"researched": []}, {"epidemics_drawn": 1}, {"piles": [Pile(3, epidemic=True)]}]),
        (TRACKS, [{"railways": []}, {"token_supply": 3}, {"cube_supply": quiet().cube_supply | {"red": 1}}]),
        (BANNER, [{"actions": 0}, {"actions": 6}, {"current": 1}, {"pending": [Drawing()]}, {"turn": 0}]),
        (BANNER, [{"ending": ending} for ending in ("researched", "outbreaks", "cubes", "cards")]),
        (PANELS, [second(Player(hand, "sailor", "leon")) for hand in ([], ["leon"], ["new_rails"])]),
        (PANELS, [second(Player(["soria"], role)) for role in (None, "scientist")]),
    ],
)
def test_every_part_of_the_position_shows_in_its_place(where, variants):
    pictures = [draw_board(quiet(**variant), ["Ana", "Ben"], [0], [], say) for variant in variants]
    assert all(differs(one, other, where) for one, other in combinations([plain(), *pictures], 2))


@pytest.mark.usefixtures("unencoded")
def test_whoever_is_waited_on_is_named_and_lit():
    picture = draw_board(quiet(), ["Ana", "Ben"], [1], [], say)
    assert differs(picture, plain(), BANNER)
    assert differs(picture, plain(), PANELS)


@pytest.mark.usefixtures("unencoded")
@pytest.mark.parametrize(
    ("where", "changes"),
    [
        (
            near("porto"),
            [
                events.CubeAdded("porto", "blue", 1),
                events.CubeRemoved(0, "porto", "blue"),
                events.Outbreak("porto", "blue", 1),
                events.EpidemicStruck("porto", 2),
            ],
        ),
        (near("leon"), [events.Moved(0, "gijon", "leon", "train", passenger=rider) for rider in (None, 1)]),
        (near("madrid"), [events.RailwayBuilt(0, RAILWAY)]),
        (near("cuenca"), [events.HospitalBuilt(0, "yellow", "cuenca", None)]),
        (within(29), [events.Purified(0, 29, 2), events.TokenSpent("evora", "blue", 29)]),
        (TRACKS, [events.Researched(0, "yellow", ())]),
        (PANELS, [events.CardsDrawn(0, ("vigo", "epidemic")), events.CardGiven(0, 1, "soria")]),
        (PANELS, [events.CardRecovered(0, "vigo")]),
    ],
)
def test_every_change_is_marked_in_its_place(where, changes):
    pictures = [draw_board(quiet(), ["Ana", "Ben"], [0], [change], say) for change in changes]
    assert all(differs(one, other, where) for one, other in combinations([plain(), *pictures], 2))


@pytest.mark.usefixtures("unencoded")
def test_a_game_can_be_drawn_from_set_up_to_its_end():
    state, chance, changes = GAME.setup(5, 1, roles="chosen"), Random(1), []
    pictures = [draw_board(GAME.view(state, None).position, NAMES, GAME.waiting(state), [], say)]
    while waiting := GAME.waiting(state):
        changes += GAME.apply(state, waiting[0], chance.choice(GAME.moves(state, waiting[0])))
    pictures.append(draw_board(GAME.view(state, None).position, NAMES, [], changes, say))
    assert differs(*pictures, BANNER)
