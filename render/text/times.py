"""Hours and dates as people type them, and lengths of time in words."""

import re
import unicodedata
from calendar import monthrange
from datetime import date, datetime, timedelta
from itertools import product
from typing import NamedTuple

from babel.dates import get_day_names

from render.text.language import N_, Language, languages

_OFF = N_("off")
_NONE = ("", "none", "no", "never", "clear", "back", "now", "0", "なし", "無し", "解除")
_DAY = 24 * 60
_BETWEEN = re.compile(r"\s*(?:[-–—−~〜ー]|\b(?:to|until|till?|and)\b|から|부터|에서)\s*")
_TIME = re.compile(
    r"(?P<before>오전|오후|낮|저녁|밤|새벽|아침|午前|午後|昼|夕方|夜|朝|am|pm)?の?\s*(?P<hour>[0-9]{1,2})"
    r"\s*(?:[:.h시時]?\s*(?P<minute>[0-9]{2})|[h시時])?\s*[분分]?\s*(?P<after>am|pm|at night)?"
)
_AFTERNOON = ("pm", "오후", "저녁", "午後", "夕方")
_DAYTIME = ("낮", "昼")
_NIGHT = ("at night", "밤", "夜")
#: Patterns of everyday forms, each with its replacement, applied in order.
_HOUR_WORDS = {
    r"^(?:from|between)\s*|\s*(?:까지|사이|まで|の間)$|\s*o.?clock": "",
    r"(?<![a-z])([ap])(?:\.?\s?m)?\.?(?![a-z])": r"\1m",
    "in the morning": "am",
    "in the (?:afternoon|evening)": "pm",
    r"(?:12\s*)?(?:midnight|자정)": "12am",
    r"(?:12\s*)?(?:noon|midday|정오|正午)": "12pm",
    r"[시時]\s*[반半]": "時30",
    r"翌日?の?|深(?=夜)|다음\s*날|익일": "",
}
#: The same for dates. It covers what dateparser does not read, or misreads.
_DATE_WORDS = {
    r"^(?:(?:until|till?|on|the)\s+)+|\s*(?:까지|まで)$": "",
    r"^(?:next|this)\s+(?!week|month|year)": "",
    r"^for\s+": "in ",
    "[ヶヵカケ]月": "か月",
    "뒤$": "후",
    r"\s*동안$": " 후",
    "일주일": "1주",
    r"한\s*달": "1개월",
    "모레|あさって": "in 2 days",
    "あした|あす": "tomorrow",
    r"^(?:weekend|주말|週末)$|(?<=[주週の] )주말|(?<=[週の])週末": "saturday",
    "weekend": "week saturday",
    "(?<=[주週])[말末]": " saturday",
    r"^(?:end of (?:the )?month|월말|月末)$": "this month end",
    r"다다음\s*주|再来週|week after next": "in 2 weeks ",
    r"다다음\s*달|再来月|month after next": "in 2 months ",
    r"(?:다음|담)\s*주|来週": "next week ",
    r"(?:다음|담)\s*달|来月": "next month ",
    r"이번\s*주|今週": "this week ",
    r"이번\s*달|今月": "this month ",
}
_PERIOD = re.compile(r"(?:this|next|in 2) (week|month)s?")
_FILLERS = re.compile(r"\b(?:the|of|on|next|this|coming)\b|^\s*(?:다음|이번|오는|次|今度)|[の,]")
_DAY_OF_MONTH = re.compile(r"([0-9]{1,2})\s*(?:st|nd|rd|th|일|日)")


class _Time(NamedTuple):
    #: In minutes after midnight. There are two if it could be before or after noon.
    readings: tuple[int, ...]
    #: Whether a word such as "pm" shows that the writer uses a 12-hour clock.
    twelve_hour: bool


def means_off(text: str) -> bool:
    return _tidy(text) in (*_NONE, *(say(_OFF).casefold() for say in languages().values()))


def read_hours(text: str) -> list[tuple[int, int]]:
    """From when until when, in minutes after midnight: no reading, the one meant, or two to ask about."""
    match [_time(part) for part in _BETWEEN.split(_respelt(text, _HOUR_WORDS))]:
        case [_Time() as start, _Time() as end]:
            pass
        case _:
            return []
    as_written = start.readings[0], end.readings[0]
    if start.twelve_hour or end.twelve_hour:
        # An end with no am or pm is the nearer one: 9-11pm starts at 21:00, and 11-7am at 23:00.
        spans = [span for span in product(start.readings, end.readings) if span[0] != span[1]]
        return sorted(spans, key=lambda span: (span[1] - span[0]) % _DAY)[:1]
    if start.readings[1:] and end.readings[1:] and as_written[0] > as_written[1]:
        # By the 24-hour clock 10-6 is most of a day, so a 12-hour one is meant, by night or by day.
        return [(start.readings[1], end.readings[0]), (start.readings[0], end.readings[1])]
    return [as_written] if as_written[0] != as_written[1] else []


def _time(text: str) -> _Time | None:
    found = _TIME.fullmatch(text)
    if found is None:
        return None
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["before"] or found["after"]
    # Japanese counts on past midnight: 25時 is 01:00.
    if minute > 59 or hour > (29 if "時" in text else 24):
        return None
    written = hour % 24 * 60 + minute
    if not half:
        either = 1 <= hour <= 12 and not found["hour"].startswith("0")
        return _Time((written, (written + _DAY // 2) % _DAY) if either else (written,), twelve_hour=False)
    if hour > 12:
        # 오후 22시 and 夜22時 are said, but 13pm is a slip.
        fits = found["before"] and half in (*_AFTERNOON, *_DAYTIME, *_NIGHT)
        return _Time((written,), twelve_hour=False) if fits else None
    hour %= 12
    after_noon = half in _AFTERNOON or (half in _NIGHT and hour > 5) or (half in _DAYTIME and hour < 7)
    return _Time(((hour + 12 * after_noon) * 60 + minute,), twelve_hour=True)


def read_date(text: str, now: datetime, locale: str) -> date | None:
    """The next such date after the reader's `now`. Their locale says whether 3/4 is in March or April."""
    words = _tidy(_respelt(text, _DATE_WORDS))
    period = _PERIOD.search(words)
    rest = _tidy(_FILLERS.sub(" ", _PERIOD.sub(" ", words)))
    weekday, day = _weekday(rest), _DAY_OF_MONTH.fullmatch(rest)
    if period is None and weekday is not None:
        return now.date() + timedelta(days=(weekday - now.weekday() - 1) % 7 + 1)
    if period is None and day:
        # dateparser takes 15일 and 15日 for fifteen days from now.
        coming = (now.date() + timedelta(days=ahead) for ahead in range(1, 63))
        return next((each for each in coming if each.day == int(day[1])), None)
    if period is None or not rest:
        return _parsed(words, now, locale)
    # dateparser reads a week or a month, but not a day within it.
    within = _parsed(period[0], now, locale)
    assert within is not None
    if period[1] == "week":
        return None if weekday is None else within + timedelta(days=weekday - within.weekday())
    last = monthrange(within.year, within.month)[1]
    number = last if rest in ("end", "말", "末") else int(day[1]) if day else 0
    return within.replace(day=number) if 1 <= number <= last else None


def _weekday(words: str) -> int | None:
    """Monday is 0. The start of a name will do, such as thurs, 월 or 月曜."""
    if len(words) < (3 if words.isascii() else 1):
        return None
    names = (each for code in languages() for each in get_day_names("wide", locale=code).items())
    return next((number for number, name in names if name.casefold().startswith(words)), None)


def _parsed(words: str, now: datetime, locale: str) -> date | None:
    import dateparser  # noqa: PLC0415 - slow to load, and seldom needed

    # It reads Japanese dates and not Korean ones, which are built in the same way.
    if re.search(r"[0-9]\s*월\s*[0-9]", words):
        words = re.sub(r"\s", "", words).translate(str.maketrans("년월일", "年月日"))
    year_first = re.match(r"[0-9]{4}\D", words)
    month_first = locale in ("en", "en-US", "ko", "ja") or "月" in words
    settings = {
        "RELATIVE_BASE": now.replace(tzinfo=None),
        "PREFER_DATES_FROM": "future",
        "PREFER_DAY_OF_MONTH": "first",
        "DATE_ORDER": "YMD" if year_first else "MDY" if month_first else "DMY",
        "PARSERS": ["relative-time", "absolute-time"],
    }
    if words.isdecimal():
        return None
    try:
        found: datetime | None = dateparser.parse(words, languages=list(languages()), settings=settings)
    except (OverflowError, ValueError):
        return None
    return found.date() if found else None


def clock_face(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def span(hours: int, say: Language) -> str:
    if hours % 24:
        return say.plural("{count} hour", "{count} hours", hours)
    return say.plural("{count} day", "{count} days", hours // 24)


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _respelt(text: str, forms: dict[str, str]) -> str:
    words = _tidy(text)
    for form, read_as in forms.items():
        words = re.sub(form, read_as, words)
    return words
