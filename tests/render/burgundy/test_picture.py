from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, cycle

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from render.burgundy import chart
from render.burgundy.picture import draw_board, draw_estate, layout, pieces, tiles
from render.burgundy.picture.board import arrange
from render.burgundy.picture.news import gather
from render.burgundy.spaces import space_name
from render.canvas.palette import SEATS
from render.canvas.text import lettering
from render.text.language import language
from rules.burgundy import events
from rules.burgundy.components import CASTLE, FACES, KINDS, MINE, SHIP, RouteSpace, Tile, components
from rules.burgundy.estates import CENTRE, SPACES
from rules.burgundy.game import Burgundy
from rules.burgundy.position import Effect, Start, View
from tests.render.notredame.test_picture import touching

GAME = Burgundy()
say, korean, japanese = map(language, ("en", "ko", "ja"))
NAMES = ["Wolfgang Amadeus the Very Long 🎲", "김민준", "さくら桜", "محمد"]
TILES = sorted({tile for supply in components().supplies.values() for tile, _ in supply})
PRINTS = {}


def quiet(count=4, player=None, options=None, **changed):
    """The first seat is to move, and `player` holds changes to it."""
    position = GAME.view(GAME.setup(count, 0, **{"trade_routes": True} | (options or {})), None).position
    position.players[0] = replace(position.players[0], **player or {})
    return replace(position, **{"current": 0} | changed)


def seen(position, seat=None, start=None):
    return View(seat, position, {}, (), start)


def crowded(count, **changed):
    """More than the box holds: all the goods in every depot, half the spaces open, and everything new."""
    position, tile = quiet(count, **changed), cycle(reversed(TILES))
    position.depot_goods = [(), *(tuple(sorted([*FACES] * 7))[: 42 // depot] for depot in FACES)]
    position.depots[1] = (None,) * count
    changes = [events.PhaseBegan(0), *(events.Loaded(0, (depot,), ()) for depot in FACES)]
    changes += [events.TookTile(0, None, Tile(kind), 1) for kind in KINDS]
    changes += [events.WonBonus(0, kind, True, 7) for kind in KINDS]
    for seat, player in enumerate(position.players):
        player.spaces = tuple(next(tile) if space % 4 else None for space in SPACES)
        player.open_spaces = tuple(SPACES[::4])
        player.storage = (CASTLE, MINE, Tile("knowledge", "", 26), Tile("animal", "pig", 4))
        player.goods, player.sold = (4,) * 7 + (5,) * 7 + (6,) * 7, (1, 2, 3, 4)
        player.silver, player.workers, player.points, player.ships = 48, 100, 288, 6
        changes += [events.PlacedTile(seat, None, SHIP, space) for space in SPACES]
        changes += [events.Bought(seat, stored, 0) for stored in player.storage]
        changes += [events.SoldGoods(seat, None, 4, 2, 8, 1, 1), events.Sailed(seat, 6)]
    return seen(position), NAMES[:count], [0], changes


def laid(view, changes=(), seat=0):
    view = view if isinstance(view, View) else seen(view)
    return arrange(view, NAMES[: len(view.position.players)], view.position.waiting, changes, seat, say)


def drawn(*args, **more):
    """The pixels above the printed sheet. Each print keeps its sprite alive, so its id is never another's."""
    collage = laid(*args, **more)
    placed = collage.marks + collage.grounds
    PRINTS.update({id(each): (each, hash(each.tobytes())) for each, _ in placed if id(each) not in PRINTS})
    return frozenset((corner, PRINTS[id(sprite)][1]) for sprite, corner in placed)


def every_word(say, names):
    """For the test that holds the words of all pictures whole."""
    turns = [quiet(chain=(Effect(of),)) for of in ("ship", "castle")]
    turns += [
        quiet(player={"dice": (), "workers": 200}),
        quiet(player={"storage": (MINE,) * 4, "sold": (1,) * 42}),
    ]
    for position in turns:
        arrange(seen(position), names[:4], [0], [], 0, say)
    for start in (None, Start(1, CENTRE)):
        arrange(seen(quiet(options={"estates": "advanced"}), 0, start), names[:4], [0, 1], [], 0, say)
    draw_board(seen(quiet()), names[:4], [0], [], say)
    draw_board(seen(quiet(player={"points": 200}, stage="over")), names[:4], [], [], say)
    careers = [chart.Career(1, list(range(26)), dict.fromkeys(chart.SOURCES, 10))]
    chart._draw(careers, names, say)
    chart._alt(careers, names, say)
    chart.chapter(seen(quiet()), say)


def test_the_most_crowded_board_is_a_small_png_from_any_thread():
    png = draw_board(*crowded(4), japanese)
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(lambda _: draw_board(*crowded(4), japanese), range(2))) == {png}
    picture = Image.open(BytesIO(png))
    assert (picture.format, picture.width) == ("PNG", layout.WIDTH)
    assert picture.height / picture.width <= 1.1
    assert len(png) <= 250 * 1024


@pytest.mark.parametrize(("count", "say"), [(2, korean), (3, japanese), (4, say)])
@pytest.mark.parametrize("changed", [{}, {"stage": "over"}, {"options": {"estates": "advanced"}}], ids=str)
def test_nothing_touches_another_or_leaves_the_sheet(count, say, changed):
    collage = arrange(*crowded(count, **changed), 0, say)
    assert len(collage.marks) > 60
    assert not touching(collage.marks)
    for sprite, (x, y) in collage.marks + collage.grounds:
        assert 0 <= x <= layout.WIDTH - sprite.width
        assert 0 <= y <= layout.HEIGHT_WITH_ROUTE - sprite.height


def test_any_heap_of_goods_finds_room_in_the_narrowest_depot():
    for colours in FACES:
        for each in (1, 2, 7):
            position = quiet()
            position.depot_goods[3] = tuple(sorted([*FACES[:colours]] * each))
            assert not touching([mark for mark in laid(position).marks if mark.corner[0] < 700])


def unlike(sprites, width):
    """The least that two of them differ in grey at that width, in the share of pixels that clearly do."""
    greys = [
        Image.alpha_composite(Image.new("RGBA", each.size, "white"), each).convert("L").resize((width, width))
        for each in sprites
    ]
    return min(
        ImageStat.Stat(ImageChops.difference(one, other).point(lambda step: step > 32)).mean[0]
        for one, other in combinations(greys, 2)
    )


def test_tiles_goods_and_dice_are_told_apart_in_grey_at_a_phones_size():
    assert len(TILES) == 3 + 8 + 4 * 3 + 26
    assert unlike([tiles.tile(tile, layout.TILE) for tile in TILES], 22) > 0.01
    assert unlike([pieces.good(colour, 48) for colour in FACES], 11) > 0.05
    assert unlike([pieces.die(face, 52) for face in FACES], 11) > 0.02


def test_only_the_open_spaces_are_named():
    marks = {sprite.tobytes() for sprite, _ in laid(quiet()).marks}
    named = {name for name in map(space_name, SPACES) if lettering(name, 41).tobytes() in marks}
    assert named == {"c3", "c4", "d3", "d5", "e3", "e4"}


def test_every_public_fact_changes_the_picture():
    base = quiet()
    first, route = base.players[0], base.players[0].route
    other = (RouteSpace(route[0].colour % 6 + 1, route[0].bonus), RouteSpace(route[0].colour, "market"))
    own = [
        {"estate": 2},
        {"spaces": (SHIP, *first.spaces[1:])},
        *({"storage": (MINE,) * count} for count in (1, 3, 4)),
        *({"goods": (2,) * count} for count in (0, 6, 7)),
        *({"sold": (colour,)} for colour in (1, 2)),
        *({"route": (space, *route[1:])} for space in other),
        *({"dice": dice, "rolled": (5, 5)} for dice in ((), (5,), (5, 5))),
        *({field: 5} for field in ("silver", "workers", "points", "ships")),
        {"bonuses": (("mine", 7),)},
        {"bonuses": (("ship", 7),)},
    ]
    shared = [
        {"phase": 1},
        {"round": 2},
        {"current": 1},
        {"order": base.order[::-1]},
        {"track": base.track[::-1]},
        {"goods_to_come": base.goods_to_come[1:]},
        {"corrections": tuple(base.route_cards.items())},
        *(
            {"depots": [*base.depots[:n], (None, *base.depots[n][1:]), *base.depots[n + 1 :]]}
            for n in range(7)
        ),
        *({"depot_goods": [(1, 2) * (depot == n) for depot in range(7)]} for n in FACES),
    ]
    positions = [base, *(quiet(player=each) for each in own), *(quiet(**each) for each in shared)]
    assert len(set(map(drawn, positions))) == len(positions)


def test_each_change_is_marked_in_its_own_way():
    position = quiet(player={"storage": (MINE,), "sold": (1,)})
    position.depots[1] = (None, *position.depots[1][1:])
    changes = [
        events.PhaseBegan(0),
        events.RoundBegan(0, 1, (), (), 1, position.white_die),
        events.TookTile(1, None, SHIP, 1),
        events.TookTile(2, None, SHIP, 1),
        events.TookTile(0, None, MINE, 5),
        events.PlacedTile(0, None, CASTLE, CENTRE),
        events.PlacedTile(1, events.Paid(3, 1), CASTLE, CENTRE),
        events.SoldGoods(0, None, 1, 1, 4, 1, 0),
        events.Loaded(0, (position.white_die % 6 + 1,), (1,)),
        events.Sailed(1, 1),
        events.WonBonus(1, "mine", True, 7),
        events.MinesPaid(1, 1, 0),
        events.TookWorkers(2, None, 2, 0),
    ]
    assert len({drawn(position), *(drawn(position, [change]) for change in changes)}) == 1 + len(changes)


def test_a_tile_is_no_longer_news_where_it_has_left_or_a_phase_has_begun():
    news = gather(
        [events.TookTile(0, None, MINE, 5), events.PlacedTile(0, None, MINE, 3), events.PhaseBegan(1)]
    )
    assert (news.seats[0].stored, news.seats[0].spaces, news.taken[5]) == ([], {3}, [])


def test_a_choice_of_estate_shows_only_on_its_makers_own_board():
    position = quiet(options={"estates": "advanced"})
    starts = [
        Start(move.estate, move.space)
        for move in GAME.moves(GAME.setup(4, 0, estates="advanced", trade_routes=True), 0)
    ]
    views = [seen(position, 0, start) for start in starts[::3]]
    assert len({drawn(position), *map(drawn, views)}) == 1 + len(views)
    assert {drawn(view, seat=1) for view in views} == {drawn(position, seat=1)}


@pytest.mark.parametrize(("changed", "seat"), [({"current": 1}, 1), ({"stage": "over"}, 2)])
def test_the_public_board_has_the_movers_estate_and_at_the_end_the_winners(changed, seat):
    position = quiet(3, options={"trade_routes": False}, **changed)
    position.players[2].points = 50
    png = draw_board(seen(position), NAMES[:3], position.waiting, [], say)
    assert png == draw_estate(seen(position), NAMES[:3], position.waiting, [], seat, say)
    assert Image.open(BytesIO(png)).convert("RGB").getpixel((1300, 264)) == SEATS[seat]
