"""Hours and dates as people type them, and lengths of time in words."""

import re
import unicodedata
from datetime import date, datetime

from render.language import N_, Language, languages

_OFF = N_("off")
_NONE = ("", "none", "no", "never", "clear", "back", "now", "0", "なし", "無し", "解除")
_BETWEEN = re.compile(r"\s*(?:[-–—−~〜ー]|\bto\b|\buntil\b|\btill\b|から|부터)\s*")
_TIME = re.compile(
    r"(?:from\s*)?(오전|오후|저녁|밤|새벽|아침|午前|午後|夜|朝)?\s*([0-9]{1,2})\s*(?:[:.h시時]?\s*([0-9]{2})|[h시時])?"
    r"\s*[분分]?\s*(am|pm|a\.m\.|p\.m\.)?\s*(?:까지|まで)?"
)
_AFTERNOON = ("pm", "p.m.", "오후", "저녁", "午後")
_NIGHT = ("밤", "夜")
#: Everyday forms, each with the one that is read.
_HOUR_WORDS = {
    "midnight|자정": "0:00",
    "noon|정오": "12:00",
    r"[시時]\s*[반半]": ":30",
    "翌日?の?|深(?=夜)": "",
}
_DATE_WORDS = {
    r"^(?:until|till|on|next|this)\s+|\s*(?:까지|まで)$": "",
    r"^for\s+": "in ",
    "曜$": "曜日",
    "[ヶヵカケ]月": "か月",
    "뒤$": "후",
    "일주일": "1주",
    r"한\s*달": "1개월",
    "모레": "2일 후",
}


def means_off(text: str) -> bool:
    return _tidy(text) in (*_NONE, *(say(_OFF).casefold() for say in languages().values()))


def read_hours(text: str) -> tuple[int, int] | None:
    """From when until when, in minutes after midnight."""
    words = _respelt(text, _HOUR_WORDS)
    times = [_minutes(part) for part in _BETWEEN.split(words)]
    match times:
        case [int(start), int(end)] if start != end:
            return start, end
    return None


def _minutes(text: str) -> int | None:
    found = _TIME.fullmatch(text)
    if found is None:
        return None
    hour, minute, half = int(found[2]), int(found[3] or 0), found[1] or found[4]
    if minute > 59 or hour > (12 if half else 24):
        return None
    if half:
        hour = hour % 12 + 12 * (half in _AFTERNOON or (half in _NIGHT and 5 < hour < 12))
    return hour % 24 * 60 + minute


def read_date(text: str, now: datetime, locale: str) -> date | None:
    """The next such date after the reader's `now`. Their locale says whether 3/4 is in March or April."""
    import dateparser  # noqa: PLC0415 - slow to load, and seldom needed

    words = _respelt(text, _DATE_WORDS)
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
