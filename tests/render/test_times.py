from datetime import UTC, date, datetime

import pytest

from render.times import read_date, read_hours

THURSDAY = datetime(2026, 1, 1, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    "typed",
    ["22-7", "22:00 – 07:00", "2200-0700", "10pm to 7am", "from 10 PM until 7 AM", "22h-7h", "22시~7시",
     "밤 10시부터 아침 7시까지", "２２時から７時まで", "午後10時〜午前7時", "夜10時から朝7時",
     "22時ー翌7時"],
)  # fmt: skip
def test_hours_are_read_as_people_type_them(typed):
    assert read_hours(typed) == (22 * 60, 7 * 60)


def test_half_past_in_japanese():
    assert read_hours("深夜1時半から朝8時半") == (90, 510)


def test_korean_words_for_the_time_of_day():
    assert read_hours("저녁 9시 반부터 새벽 6시까지") == (21 * 60 + 30, 6 * 60)
    assert read_hours("자정부터 정오까지") == (0, 720)


def test_midnight_and_noon():
    assert read_hours("midnight to noon") == read_hours("12am-12pm") == read_hours("24-12") == (0, 720)


@pytest.mark.parametrize("typed", ["22", "22-22", "25-7", "13pm-7am", "22:60-7", "1-2-3", "night", "-"])
def test_other_text_is_no_hours(typed):
    assert read_hours(typed) is None


@pytest.mark.parametrize(
    ("typed", "locale", "day"),
    [
        ("tomorrow", "en-US", date(2026, 1, 2)),
        ("next monday", "en-US", date(2026, 1, 5)),
        ("Thursday", "en-US", date(2026, 1, 8)),
        ("for 2 weeks", "en-US", date(2026, 1, 15)),
        ("until 14 March", "en-US", date(2026, 3, 14)),
        ("2026-03-04", "en-GB", date(2026, 3, 4)),
        ("3/4", "en-US", date(2026, 3, 4)),
        ("3/4", "en-GB", date(2026, 4, 3)),
        ("3월 4일까지", "ko", date(2026, 3, 4)),
        ("내일", "ko", date(2026, 1, 2)),
        ("월요일", "ko", date(2026, 1, 5)),
        ("2주 후", "ko", date(2026, 1, 15)),
        ("2주 뒤", "ko", date(2026, 1, 15)),
        ("일주일 후", "ko", date(2026, 1, 8)),
        ("모레", "ko", date(2026, 1, 3)),
        ("3月4日まで", "ja", date(2026, 3, 4)),
        ("月曜日", "ja", date(2026, 1, 5)),
        ("月曜", "ja", date(2026, 1, 5)),
        ("1ヶ月後", "ja", date(2026, 2, 1)),
        ("2週間後", "ja", date(2026, 1, 15)),
        ("5", "en-US", None),
        ("in 99999999999 days", "en-US", None),
        ("soon", "en-US", None),
    ],
)
def test_a_date_is_read_as_people_type_it(typed, locale, day):
    assert read_date(typed, THURSDAY, locale) == day
