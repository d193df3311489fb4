from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest

from render.text.language import language
from render.text.zones import find_zones, suggest_zones, zone_label, zone_named
from scripts.catalogue.faults import english_in

JULY = datetime(2026, 7, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("Europe/London", 1),
        (" america/new york ", -4),
        ("EST", -4),
        ("pacific time", -7),
        ("São Paulo", -3),
        ("Stockhlom", 2),
        ("Japan", 9),
        ("South Korea", 9),
        ("India", 5.5),
        ("Mumbai", 5.5),
        ("Kyiv", 3),
        ("서울", 9),
        ("東京", 9),
        ("札幌", 9),
        ("UTC", 0),
        ("gmt+2", 2),
        ("UTC −5", -5),
        ("+05:45", 5.75),
        ("utc+9.5", 9.5),
        ("ＵＴＣ＋９", 9),
        ("UTC+0", 0),
    ],
)
def test_a_zone_is_read_as_people_type_it(typed, hours):
    (zone,) = find_zones(typed)
    assert JULY.astimezone(zone_named(zone)).utcoffset().total_seconds() == hours * 3600


@pytest.mark.parametrize("typed", ["IST", "CST", "United States", "Australia"])
def test_what_could_be_several_zones_is_not_guessed(typed):
    assert len(find_zones(typed)) > 1


@pytest.mark.parametrize("typed", ["", "?", "Narnia", "UTC+15", "+9:99", "../../etc/passwd", "x" * 100])
def test_nonsense_is_no_zone(typed):
    assert find_zones(typed) == []


def test_the_start_of_a_name_is_completed():
    assert "Europe/Lisbon" in suggest_zones("lisb")


@pytest.mark.parametrize(("code", "seoul"), [("ko", "서울"), ("ja", "ソウル")])
def test_a_zone_is_shown_in_the_readers_language_and_its_label_is_read_back(code, seoul):
    say = language(code)
    assert zone_label("Asia/Seoul", say) == seoul
    for zone in (name for name in available_timezones() if name.startswith(("Asia/", "Europe/", "US/"))):
        label = zone_label(zone, say)
        assert not english_in(label), zone
        (found,) = find_zones(f"{label} (09:30)")
        assert JULY.astimezone(zone_named(found)).utcoffset() == JULY.astimezone(zone_named(zone)).utcoffset()
