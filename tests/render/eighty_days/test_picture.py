from concurrent.futures import ThreadPoolExecutor
from functools import cache
from gettext import NullTranslations
from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from render.canvas.press import Press
from render.canvas.seats import seats
from render.canvas.spacing import Rect
from render.canvas.sprites import corner_of
from render.eighty_days.picture import draw_board
from render.eighty_days.picture.layout import (
    BANNER,
    DICE,
    FURNITURE,
    HAND,
    LANES,
    MAP,
    PANELS,
    ROW,
    STATIONS,
    SUPPLIES,
    TRACK,
    world,
)
from render.eighty_days.picture.news import gather
from render.eighty_days.picture.route import arrange
from render.eighty_days.picture.track import markers
from render.text.language import Language, language
from rules.eighty_days import events
from rules.eighty_days.components import ABROAD, HOME, Card, components, every
from rules.eighty_days.position import Hand, Player, Position, Roll, View

say, korean, japanese = map(language, ("en", "ko", "ja"))
NAMES = ["Wolfgang Amadeus the Very Long 🎲", "김민준", "さくら桜", "محمد", "Ana", "Ben"]
SHIP, TRAIN = Card("ship", 7), Card("train", 3)
CHIPS = dict(zip(ABROAD, every(components().chips), strict=True))


class Wordy(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else "サンフランシスコ" * (1 + len(message) % 2)


wordy = Language("ja", Wordy())


def quiet(first=None, **changed):
    position = Position(
        box=components(),
        players=[first or Player(1, 9, cards=2), Player(3, 20), Player(3, 24)],
        red_chips={5: "gold"},
        blue_chips={5: "gold"},
        row=[SHIP, None, TRAIN, TRAIN],
        round=4,
        marker=0,
        current=0,
    )
    return replace(position, **changed)


def crowded(stop, days=40):
    """Everyone in one city on one day, with every chip still out and as much as can be new."""
    position = quiet(
        players=[Player(stop, days, 4, 12, 2) for _ in NAMES],
        red_chips=CHIPS,
        blue_chips=CHIPS,
        detective=stop if stop in ABROAD else 1,
        arrivals=list(range(6)) if stop == HOME else [],
        row=[card for card, _ in components().travel_cards[2:8]],
        event_discards=["propeller_train"],
        late=True,
        phase="roll",
        roll=Roll(12, 6),
    )
    changes = [
        *(events.Arrived(leg % 6, leg + 1, 12, days) for leg in range(HOME)),
        *(events.Bought(seat, "travel") for seat in range(6)),
        *(events.Drew(seat, "travel", 1) for seat in range(6)),
        *(events.Rolled(0, pips, again=pips > 3) for pips in (3, 4, 5, 6)),
        events.Switched((SHIP, "gold"), (TRAIN, "first")),
        events.DetectiveMoved(0, 2, stop),
        events.Received((SHIP, TRAIN), ("elephant",)),
    ]
    return position, changes


def fullest_hand():
    box = components()
    return Hand(
        (*(card for card, _ in box.travel_cards), Card("ship", 8)),
        ("balloon", "detective", "elephant", "opportunity", "princess", "propeller_train"),
    )


def touch(one, other):
    if abs(one.at[0] - other.at[0]) > (one.sprite.width + other.sprite.width) / 2 + 1:
        return False
    (x, y), (other_x, other_y) = corner_of(*one), corner_of(*other)
    (width, height), (other_width, other_height) = one.sprite.size, other.sprite.size
    if not (-other_width < other_x - x < width and -other_height < other_y - y < height):
        return False
    over = other.sprite.crop((x - other_x, y - other_y, x - other_x + width, y - other_y + height))
    return ImageChops.darker(one.sprite.getchannel("A"), over.getchannel("A")).getextrema()[1] > 64


def room(placed):
    return Rect(*placed.at, *placed.sprite.size)


@pytest.mark.parametrize(
    ("seat", "hand", "shapes", "say"),
    [(None, Hand(), (1, 4 / 3), korean), (0, fullest_hand(), (0.85, 1), japanese)],
)
def test_the_most_crowded_board_is_a_small_png(seat, hand, shapes, say):
    position, changes = crowded(4)
    png = draw_board(View(seat, position, hand), NAMES, [0], changes, say)
    picture = Image.open(BytesIO(png))
    assert picture.format == "PNG"
    assert shapes[0] <= picture.width / picture.height <= shapes[1]
    assert len(png) <= 250 * 1024


@pytest.mark.parametrize("stop", range(HOME + 1))
@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_nothing_on_the_map_touches_anything_else(stop, count):
    position, changes = crowded(stop)
    # The next city is as full, though no game has the pawns for both.
    ahead = [Player((stop + 1) % HOME) for _ in range(count)]
    position = replace(position, players=position.players[:count] + ahead)
    placed = arrange(position, seats(NAMES, wordy) * 2, gather(changes), wordy)
    assert len(placed) == 10 + 10 + 12 + 18 + 2 * count + 1
    assert [(a.at, b.at) for a, b in combinations(placed, 2) if touch(a, b)] == []
    assert [each.at for each in placed if not MAP.holds(room(each))] == []
    assert [each.at for each in placed for spot in FURNITURE if spot.gap(room(each)) < 0] == []


def test_a_corrected_leg_stays_in_its_room():
    long_way = ((("ship", "ship", "train"), ("ship", "train", "train")),) * HOME
    position, changes = crowded(6)
    position = replace(position, box=replace(position.box, legs=long_way))
    placed = arrange(position, seats(NAMES, say), gather(changes), say)
    assert not any(touch(a, b) for a, b in combinations(placed, 2))


@pytest.mark.parametrize("days", [0, 40, 80, 130])
def test_markers_on_one_day_stand_apart_on_the_track(days):
    position, changes = crowded(4, days)
    placed = markers(position, seats(NAMES, say), gather(changes)).values()
    assert len(placed) == 6
    assert all(TRACK.holds(room(each)) for each in placed)
    assert not any(touch(a, b) for a, b in combinations(placed, 2))


def test_no_shore_jumps_across_the_map():
    assert max(abs(ring[i][0] - ring[i - 1][0]) for ring in world().land for i in range(len(ring))) < 200


@pytest.fixture
def _unencoded(monkeypatch):
    """Encoding is most of the cost of a picture."""
    monkeypatch.setattr(Press, "encode", lambda _, sheet: sheet.image.copy())


def drawn(position, changes=(), waiting=(0,), seat=None, hand=None):
    return draw_board(View(seat, position, hand or Hand()), NAMES[:3], waiting, changes, say)


@cache
def plain():
    return drawn(quiet())


def differ(one, other, spot):
    edges = (
        spot.x - spot.width / 2,
        spot.y - spot.height / 2,
        spot.x + spot.width / 2,
        spot.y + spot.height / 2,
    )
    return ImageChops.difference(one.crop(edges), other.crop(edges)).getbbox() is not None


def with_leg(leg, *routes):
    legs = components().legs
    return quiet(box=replace(components(), legs=(*legs[:leg], routes, *legs[leg + 1 :])))


def socket(city, side):
    return Rect.circle(STATIONS[city].socket(side), 20)


POSITIONS = {
    "traveller": (quiet(Player(8, 9, cards=2)), STATIONS["san_francisco"].berth),
    "detective": (quiet(detective=7), STATIONS["yokohama"].berth),
    "red chip": (quiet(red_chips={5: "delay"}), socket("calcutta", -1)),
    "blue chip": (quiet(blue_chips={}), socket("calcutta", 1)),
    "fare": (with_leg(3, ("ship", "train")), LANES["suez"][0].fare),
    "second route": (with_leg(6, ("ship", "train"), ("train", "train")), LANES["hong_kong"][1].fare),
    "day marker": (quiet(Player(1, 10, cards=2)), TRACK),
    "days": (quiet(Player(1, 10, cards=2)), PANELS),
    "gold": (quiet(Player(1, 9, gold=2, cards=2)), PANELS),
    "bank": (quiet(Player(1, 9, gold=2, cards=2)), SUPPLIES),
    "travel cards held": (quiet(Player(1, 9, cards=3)), PANELS),
    "events held": (quiet(Player(1, 9, cards=2, events=1)), PANELS),
    "start marker": (quiet(marker=1), PANELS),
    "card's days": (quiet(row=[Card("ship", 8), None, TRAIN, TRAIN]), ROW),
    "card's kind": (quiet(row=[Card("train", 7), None, TRAIN, TRAIN]), ROW),
    "turn": (quiet(current=1), BANNER),
    "phase": (quiet(phase="discard"), BANNER),
    "die": (quiet(phase="roll", roll=Roll(4, 2)), DICE),
    "round": (quiet(round=5), SUPPLIES),
    "late": (quiet(late=True), SUPPLIES),
    "event discard": (quiet(event_discards=["offer"]), SUPPLIES),
}
CHANGES = [
    (events.Arrived(1, 3, 5, 20), STATIONS["suez"].berth),
    (events.Arrived(1, 9, 5, 20), Rect(330, 436, 20, 30)),
    (events.Arrived(1, 3, 5, 20), TRACK),
    (events.DaysLost((1,), 2, "detective"), TRACK),
    (events.DaysLost((1,), 2, "detective"), PANELS),
    (events.ChipTaken(1, 3, "red", "gold"), socket("suez", -1)),
    (events.DetectiveMoved(1, 1, 2), STATIONS["brindisi"].berth),
    (events.CardTaken(1, SHIP, "balloon"), ROW),
    (events.Switched((SHIP, "gold"), (TRAIN, "event")), ROW),
    (events.GoldGained(1, 1), PANELS),
    (events.Bought(1, "event"), PANELS),
    (events.Drew(1, "travel", 1), PANELS),
    (events.MarkerTaken(0), PANELS),
    (events.Rolled(1, 4), DICE),
    (events.GreyCardDrawn(1, "storm"), SUPPLIES),
]


@pytest.mark.usefixtures("_unencoded")
class TestWhatIsShown:
    @pytest.mark.parametrize("name", POSITIONS)
    def test_each_piece_alters_its_part_of_the_picture(self, name):
        position, spot = POSITIONS[name]
        assert differ(plain(), drawn(position), spot)

    @pytest.mark.parametrize(("change", "spot"), CHANGES)
    def test_each_change_is_marked_where_it_happened(self, change, spot):
        assert differ(plain(), drawn(quiet(), [change]), spot)

    def test_a_new_row_forgets_who_took_from_the_last(self):
        changes = [events.CardTaken(1, SHIP, "balloon"), events.RoundBegan(4, ())]
        assert not differ(plain(), drawn(quiet(), changes), ROW)

    def test_only_the_route_paid_for_is_marked_out_of_hong_kong(self):
        paid = events.Paid(1, (events.Ticket(TRAIN), events.Ticket(SHIP)))
        picture = drawn(quiet(), [paid, events.Arrived(1, 7, 10, 20)])
        by_land, by_sea = (Rect.circle(lane.through[2], 8) for lane in LANES["hong_kong"])
        assert differ(plain(), picture, by_land)
        assert not differ(plain(), picture, by_sea)

    def test_the_seat_waited_on_is_lit(self):
        assert differ(plain(), drawn(quiet(), waiting=[]), PANELS)

    def test_the_end_names_the_winner_and_not_the_first_home(self):
        def ended(days):
            players = [Player(HOME, 70), Player(HOME, days), Player(9, 60)]
            return drawn(quiet(players=players, arrivals=[0, 1], phase="over"), waiting=[])

        assert differ(ended(69), ended(71), BANNER)
        assert not differ(ended(71), ended(72), BANNER)
        assert differ(ended(71), ended(72), ROW)

    def test_a_seat_sees_each_of_its_cards_and_which_are_new(self):
        hands = [Hand((SHIP,)), Hand((TRAIN,)), Hand((SHIP,), ("offer",)), Hand((SHIP,), ("switch",))]
        pictures = [drawn(quiet(), seat=0, hand=hand) for hand in hands]
        pictures.append(drawn(quiet(), [events.Received((SHIP,))], seat=0, hand=hands[0]))
        assert all(differ(one, other, HAND) for one, other in combinations(pictures, 2))

    def test_the_hand_is_shown_with_the_fare_of_its_next_leg(self):
        one, other = (drawn(with_leg(1, (kind,)), seat=0) for kind in ("ship", "train"))
        assert differ(one, other, HAND)

    def test_a_spectator_is_shown_no_secret_even_if_handed_one(self):
        secrets = [events.Received((SHIP,), ("offer",)), events.Parted((TRAIN,))]
        assert drawn(quiet(), secrets, hand=fullest_hand()) == plain()


def test_threads_draw_the_same_picture():
    position, changes = crowded(7)
    view = View(1, position, Hand((SHIP,), ("distraction",)))
    with ThreadPoolExecutor(3) as pool:
        pictures = set(pool.map(lambda _: draw_board(view, NAMES[::-1], [0], changes, say), range(3)))
    assert pictures == {draw_board(view, NAMES[::-1], [0], changes, say)}
