from datetime import UTC, date, datetime

import pytest

from render.text.times import read_date, read_hours

THURSDAY = datetime(2026, 1, 1, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    "typed",
    ["22-7", "22:00 – 07:00", "2200-0700", "10pm to 7am", "from 10 PM until 7 AM", "22h-7h", "22시~7시",
     "밤 10시부터 아침 7시까지", "２２時から７時まで", "午後10時〜午前7時", "夜10時から朝7時",
     "22時ー翌7時"],
)  # fmt: skip
def test_hours_are_read_as_people_type_them(typed):
    assert read_hours(typed) == [(22 * 60, 7 * 60)]


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("9-11pm", 21, 23), ("9pm-11", 21, 23), ("9 - 11 P.M.", 21, 23), ("9:00-11:00pm", 21, 23),
        ("between 9 and 11pm", 21, 23), ("9-11 at night", 21, 23), ("9p-7a", 21, 7), ("11-7am", 23, 7),
        ("12-7am", 0, 7), ("1-7am", 1, 7), ("10pm-7", 22, 7), ("9am-5", 9, 17), ("11-1pm", 11, 13),
        ("9-midnight", 21, 0), ("noon-2", 12, 14), ("10 o'clock at night to 7 in the morning", 22, 7),
        ("오후 9-11시", 21, 23), ("오후 9시부터 11시까지", 21, 23), ("밤 9시에서 11시 사이", 21, 23),
        ("밤 11시~7시", 23, 7), ("11시부터 아침 7시", 23, 7), ("밤 10시부터 12시", 22, 0),
        ("낮 1시-3시", 13, 15), ("오후 22시-7시", 22, 7), ("밤 11시부터 다음날 7시", 23, 7),
        ("午後9時から11時", 21, 23), ("午後9〜11時", 21, 23), ("夜の11時から7時まで", 23, 7),
        ("11時から朝7時", 23, 7), ("23時から25時", 23, 1), ("PM9時-11時", 21, 23), ("正午から2時", 12, 14),
        ("9-11", 9, 11), ("09:00-11pm", 9, 23), ("22-11", 22, 11), ("10:00-06:00", 10, 6),
    ],
)  # fmt: skip
def test_an_end_with_no_am_or_pm_takes_the_nearer_unless_it_is_on_the_24_hour_clock(typed, start, end):
    assert read_hours(typed) == [(start * 60, end * 60)]


@pytest.mark.parametrize("typed", ["10-6", "10:00 to 6:00", "10시부터 6시", "10時から6時"])
def test_hours_that_could_be_by_night_or_by_day_have_both_readings(typed):
    assert read_hours(typed) == [(22 * 60, 6 * 60), (10 * 60, 18 * 60)]


def test_from_twelve_could_be_midnight_or_noon():
    assert read_hours("12-8") == [(0, 8 * 60), (12 * 60, 20 * 60)]


def test_half_past_in_japanese():
    assert read_hours("深夜1時半から朝8時半") == [(90, 510)]


def test_korean_words_for_the_time_of_day():
    assert read_hours("저녁 9시 반부터 새벽 6시까지") == [(21 * 60 + 30, 6 * 60)]
    assert read_hours("자정부터 정오까지") == [(0, 720)]


def test_midnight_and_noon():
    assert read_hours("midnight to noon") == read_hours("12am-12pm") == read_hours("24-12") == [(0, 720)]


@pytest.mark.parametrize("typed", ["22", "22-22", "25-7", "13pm-7am", "22:60-7", "1-2-3", "night", "-"])
def test_other_text_is_no_hours(typed):
    assert read_hours(typed) == []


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


@pytest.mark.parametrize(
    ("forms", "day"),
    [
        ("next week|until next week|다음 주|다음주까지|来週|来週まで", date(2026, 1, 8)),
        ("next month|다음 달|다음달|来月", date(2026, 2, 1)),
        ("next year|내년|来年", date(2027, 1, 1)),
        ("the week after next|다다음 주|再来週|2주 동안|2週間", date(2026, 1, 15)),
        ("Monday next week|next week, mon|다음 주 월요일|담주 월|来週の月曜日|来週月曜", date(2026, 1, 5)),
        ("Friday of next week|다음 주 금요일까지|来週の金曜日まで", date(2026, 1, 9)),
        ("다음 주 일요일|来週の日曜", date(2026, 1, 11)),
        ("this Friday|Friday this week|이번 주 금요일|오는 금요일|今週の金曜日|次の金曜日", date(2026, 1, 2)),
        ("다다음주 화요일|再来週の火曜日", date(2026, 1, 13)),
        ("the weekend|this weekend|주말|이번 주말|週末|今週末", date(2026, 1, 3)),
        ("next weekend|다음 주말|다음 주 주말|来週末|来週の週末", date(2026, 1, 10)),
        ("the 5th of next month|다음 달 5일|来月5日|来月の5日|next February 5", date(2026, 2, 5)),
        ("the 15th|15일까지|15日", date(2026, 1, 15)),
        ("the 1st|1일", date(2026, 2, 1)),
        ("the end of the month|월말|이번 달 말|今月末", date(2026, 1, 31)),
        ("end of next month|다음 달 말|来月末", date(2026, 2, 28)),
        ("3일 뒤|3일 동안|3日後|3日間", date(2026, 1, 4)),
        ("day after tomorrow|あさって|明後日", date(2026, 1, 3)),
        ("thurs", date(2026, 1, 8)),
        ("다음 달 31일|next week 5th|next month monday|the 32nd|来月0日", None),
    ],
)
def test_weeks_months_and_days_within_them(forms, day):
    read = {typed: read_date(typed, THURSDAY, "en-US") for typed in forms.split("|")}
    assert read == dict.fromkeys(read, day)
