from concurrent.futures import ThreadPoolExecutor
from gettext import NullTranslations
from io import BytesIO
from itertools import combinations, pairwise
from math import dist

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from render.canvas.palette import INK, SEATS
from render.canvas.press import Press
from render.canvas.spacing import Rect
from render.notredame.names import SOURCES
from render.notredame.picture import draw_board, pieces
from render.notredame.picture.board import arrange
from render.notredame.picture.context import borough_colours
from render.notredame.picture.harbour import FLOODED
from render.notredame.picture.layout import ISLAND, LAYOUTS, MAP, WIDTH
from render.notredame.picture.streets import journey, network, plaque_at
from render.text.language import Language, language
from rules.notredame import events
from rules.notredame.components import SECTORS, components, read_corrections
from rules.notredame.game import NotreDame
from rules.notredame.position import Card, Secrets, Stage, View

GAME = NotreDame()
say, korean, japanese = map(language, ("en", "ko", "ja"))
NAMES = ["Wolfgang Amadeus the Very Long 🎲", "김민준", "さくら桜", "محمد", "Ana"]
STREETS = components().streets
#: Laid straight, these would run through the centre market, a neighbour's corner and the cathedral.
AWKWARD = (
    ("inner_left", "outer_right"),
    ("outer_left", "next_outer_left"),
    ("inner_left", "next_inner_right"),
)


class Wordy(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else "ノートルダム、" * (len(message) // 6) + "빌"


wordy = Language("ja", Wordy())


def quiet(count=4, player=None, **changed):
    """After the draft. `player` holds changes to the first seat."""
    position = GAME.view(GAME.setup(count, 0), None).position
    players = [replace(each, picks=2, rat=2) for each in position.players]
    players[0] = replace(players[0], **player or {})
    usual = {"players": players, "start": 0, "persons": ("doctor", "fool", "bishop")}
    return replace(position, **usual | changed)


def crowded(count, market):
    """More than the box holds: all the carriages at one market, every sector full, and everything new."""
    position, seats = quiet(count), range(count)
    for seat, player in enumerate(position.players):
        player.sectors = dict.fromkeys(SECTORS, 14) | {"hospital": 14 * (seat % 2)}
        player.friend, player.carriage, player.rat = SECTORS[seat * 3 % 7], market, 9 - 2 * seat
        player.coins = player.cubes = player.cathedral = 14
        player.colours = [4] * position.boroughs
    changes = [events.RoundBegan(1, position.persons, 5), events.CathedralScored(1, 1)]
    for seat in seats:
        changes += [events.PiecesMoved(seat, "hand", site, 14) for site in (*SECTORS, "notre_dame")]
        changes += [events.Hired(seat, person) for person in position.persons]
        changes += [
            events.Drove(seat, 3 * seat, market, "rat"),
            events.PlagueStruck(seat, 0, 9, overrun=True),
        ]
    hand = (Card(0, 0, "notre_dame"),)
    view = View(
        count - 1, replace(position, start=count - 1), Secrets({"park": 188}), hand, ("friend", "park")
    )
    return view, NAMES[::-1][-count:], list(seats), changes


#: By id. Each entry keeps its sprite alive, so that the id is never another's.
PRINTS = {}


def drawn(view, waiting=(0,), changes=()):
    """The pixels above the printed sheet; it leaves out the encoding, which is most of the cost."""
    view = view if isinstance(view, View) else View(None, view)
    collage = arrange(view, NAMES[: len(view.position.players)], waiting, changes, say)
    placed = collage.marks + collage.grounds
    PRINTS.update({id(each): (each, hash(each.tobytes())) for each, _ in placed if id(each) not in PRINTS})
    return frozenset((corner, PRINTS[id(sprite)][1]) for sprite, corner in placed)


def touching(marks):
    found = []
    for (one, (x, y)), (other, (other_x, other_y)) in combinations(marks, 2):
        if -other.width < other_x - x < one.width and -other.height < other_y - y < one.height:
            over = other.crop((x - other_x, y - other_y, x - other_x + one.width, y - other_y + one.height))
            if ImageChops.darker(one.getchannel("A"), over.getchannel("A")).getextrema()[1] > 64:
                found.append(((x, y), (other_x, other_y)))
    return found


def test_the_most_crowded_board_is_a_small_png_from_any_thread():
    png = draw_board(*crowded(5, 16), japanese)
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(lambda _: draw_board(*crowded(5, 16), japanese), range(2))) == {png}
    picture = Image.open(BytesIO(png))
    assert picture.format == "PNG"
    assert 1 <= picture.height / picture.width <= 4 / 3
    assert len(png) <= 250 * 1024


@pytest.mark.parametrize(
    ("count", "market", "say"), [(3, 10, korean), (4, 4, japanese), (5, 16, say), (5, 13, wordy)]
)
def test_no_label_or_piece_touches_another(count, market, say):
    marks = arrange(*crowded(count, market), say).marks
    assert len(marks) > 50 * count
    assert not touching(marks)
    assert all(0 <= x <= WIDTH - sprite.width for sprite, (x, _) in marks)


def test_five_carriages_find_room_at_every_market_of_the_tightest_borough():
    for market in range(15, 20):
        position = quiet(5)
        for player in position.players:
            player.carriage = market
        marks = arrange(View(None, position), NAMES, [0], [], say).marks
        on_map = [mark for mark in marks if abs(mark.corner[1] - MAP.y) <= MAP.height / 2]
        assert sum(sprite.size in pieces.CARRIAGES for sprite, _ in on_map) == 5
        assert not touching(on_map), market


def test_the_final_scores_fit_and_show_each_source():
    final = tuple(dict.fromkeys(SOURCES, 20 + seat) for seat in range(5))
    assert not touching(arrange(View(None, quiet(5, final=final)), NAMES, [], [], wordy).marks)
    assert drawn(quiet(5, final=({"park": 3}, *final[1:]))) != drawn(
        quiet(5, final=({"persons": 3}, *final[1:]))
    )


def test_every_person_and_sector_has_a_sign_of_its_own():
    named = [*components().rats, *SECTORS, "notre_dame"]
    assert len({pieces.sign(name, 46, INK).tobytes() for name in named}) == len(named)


@pytest.mark.parametrize(
    "change",
    [
        {"sectors": dict.fromkeys(SECTORS, 0) | {"park": 1}},
        {"friend": "bank"},
        {"carriage": 7},
        {"cathedral": 1},
        {"coins": 9},
        {"cubes": 9},
        {"colours": [0, 0, 1, 0]},
        {"rat": 3},
        {"doctor": True},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_thing_a_player_has_is_shown(change):
    assert drawn(quiet(player=change)) != drawn(quiet())


def test_two_players_have_four_boroughs_of_four_colours():
    colours = borough_colours(quiet(2))
    assert colours[::2] == SEATS[:2]
    assert len(set(colours)) == 4
    assert not touching(arrange(*crowded(2, 6), say).marks)


def test_counts_are_shown_and_not_only_presence():
    def having(count):
        sectors = dict.fromkeys(SECTORS, count)
        return [{"sectors": sectors | {"hospital": 0}}, {"cathedral": count}, {"colours": [count] * 4}]

    for fewer, more in zip(having(2), having(3), strict=True):
        assert drawn(quiet(player=fewer)) != drawn(quiet(player=more))


def test_the_round_the_start_player_the_persons_the_messages_and_the_turn_are_shown():
    messages = quiet().messages
    pictures = [
        drawn(quiet()),
        drawn(quiet(round=2)),
        drawn(quiet(start=1)),
        drawn(quiet(persons=("doctor", "monk", "bishop"))),
        *(drawn(quiet(messages={1: reward})) for reward in set(messages.values())),
        *(drawn(quiet(), waiting) for waiting in ([], [1], [0, 1], [0, 2])),
    ]
    assert len(set(pictures)) == len(pictures)


def test_only_a_rat_still_to_pass_the_last_space_is_warned_of():
    def warned(**player):
        grounds = arrange(View(None, quiet(player=player)), NAMES[:4], [0], [], say).grounds
        return any(
            sprite.getpixel((sprite.width // 2, sprite.height // 2))[:3] == FLOODED for sprite, _ in grounds
        )

    assert quiet().rats == 5
    assert warned(rat=5)
    assert not warned(rat=4)
    assert not warned(rat=5, friend="hospital")
    assert not warned(rat=5, stage=Stage.DONE)


def test_each_change_has_a_mark_of_its_own():
    changes = [
        events.PiecesMoved(0, "supply", "bank", 1),
        events.PiecesMoved(0, "supply", "bank", 2),
        events.PiecesMoved(0, "bank", "supply", 1),
        events.PiecesMoved(0, "hand", "park", 0, friend=True),
        events.PiecesMoved(0, "supply", "notre_dame", 1),
        events.Gained(0, coins=1),
        events.Gained(0, cubes=1),
        events.Gained(0, rats=1),
        events.Paid(1, coins=1),
        events.Hired(0, "fool"),
        events.Drove(0, 1, 0),
        events.Drove(0, 2, 0),
        events.Drove(0, 2, 0, "coin"),
        events.PlagueStruck(1, 0, 2, overrun=False),
        events.PlagueStruck(1, 2, 2, overrun=True),
        events.RoundBegan(1, (), 0),
        events.CathedralScored(1, 10),
    ]
    position = quiet(player={"cathedral": 1})
    pictures = [drawn(position), *(drawn(position, changes=[change]) for change in changes)]
    assert len(set(pictures)) == len(pictures)


def test_last_rounds_hires_are_not_shown_on_this_rounds_persons():
    began = events.RoundBegan(4, (), 0)
    hired, paid = events.Hired(0, "fool"), events.Paid(0, coins=1)
    assert drawn(quiet(), changes=[hired, began]) == drawn(quiet(), changes=[paid, began])


def test_a_seat_sees_its_cards_its_prestige_and_which_borough_is_its_own():
    view = View(0, quiet())
    views = [
        view,
        replace(view, seat=1),
        replace(view, secrets=Secrets({"park": 1})),
        replace(view, hand=(Card(0, 0, "bank"),)),
        replace(view, pack=("bank",)),
        replace(view, pack=("park",)),
    ]
    assert len({drawn(each) for each in views}) == len(views)


@pytest.fixture
def unencoded(monkeypatch):
    monkeypatch.setattr(Press, "encode", lambda _, sheet: sheet.image.copy())


@pytest.mark.usefixtures("unencoded")
def test_a_spectators_picture_is_the_same_whatever_the_secrets():
    view = View(None, quiet(5))
    knowing = replace(
        view, secrets=Secrets({"park": 9}, ("rat",)), hand=(Card(0, 0, "bank"),), pack=("park",)
    )
    private = [events.Gained(0, prestige=9), events.Kept(0, "bank"), events.Received(0, 4, ("park",))]
    assert draw_board(knowing, NAMES, [0], private, say) == draw_board(view, NAMES, [0], [], say)


@pytest.mark.usefixtures("unencoded")
def test_corrected_streets_are_printed():
    corrections = read_corrections({"streets": [*STREETS, AWKWARD[1]]})
    usual, corrected = View(None, quiet(5)), View(None, quiet(5, corrections=corrections))
    assert draw_board(corrected, NAMES, [0], [], say) != draw_board(usual, NAMES, [0], [], say)


@pytest.mark.parametrize("count", [3, 4, 5])
def test_a_street_meets_no_market_but_its_own_and_keeps_off_the_island(count):
    layout = LAYOUTS[count]
    plan = network(layout, STREETS + AWKWARD)
    assert len(plan.crossroads) == count
    for course in plan.courses:
        others = [plaque_at(layout, m) for m in layout.markets]
        others = [spot for spot in others if min(dist(spot.centre, course[end]) for end in (0, -1)) > 1]
        assert min(Rect(x, y, 0, 0).gap(other) for x, y in course for other in (*others, ISLAND)) > 0


def test_a_carriages_trail_follows_the_streets():
    layout = LAYOUTS[4]
    trail = journey(layout, STREETS, 3, 7, 20)
    assert max(dist(a, b) for a, b in pairwise([layout.place_of(3), *trail, layout.place_of(7)])) < 21
    assert min(dist(place, layout.place_of(0)) for place in trail) < 20
