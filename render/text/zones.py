"""Time zones as people type them: a city, a country, a name, an abbreviation or an offset."""

import re
import unicodedata
from collections import defaultdict
from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from render.text.language import SOURCE, Language, languages

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*([0-9]{1,2})(?:[:.]?([0-9]{2})|(\.5))?")
#: A suggestion's label ends with the zone's present time, and some clients send the label.
_LOCAL_TIME = re.compile(r"\s*\([0-9]{2}:[0-9]{2}\)\s*$")
#: Someone who types EST in July means New York's time, and not a fixed offset.
_COMMON = {
    "America/New_York": "et est edt eastern boston washington miami atlanta philadelphia",
    "America/Chicago": "ct cst cdt central dallas houston austin texas",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific la sf sanfrancisco sandiego seattle california",
    "America/Sao_Paulo": "brt riodejaneiro",
    "America/Toronto": "montreal ottawa",
    "Asia/Jerusalem": "ist telaviv",
    "Asia/Kolkata": "ist delhi newdelhi mumbai bangalore bengaluru",
    "Asia/Seoul": "kst korea busan 한국 부산 한국시간",
    "Asia/Shanghai": "cst china beijing shenzhen",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Tokyo": "jst osaka kyoto 大阪 京都 横浜 名古屋 札幌 仙台 神戸 広島 福岡 沖縄 日本時間",
    "Australia/Sydney": "aest aedt aet canberra",
    "Europe/Berlin": "cet cest germany munich hamburg",
    "Europe/Athens": "eet eest",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet west portugal porto",
    "Europe/London": "bst uk britain england scotland wales edinburgh manchester",
    "Europe/Madrid": "spain barcelona",
    "Europe/Moscow": "msk",
    "Pacific/Auckland": "nzst nzdt nzt wellington",
    "UTC": "utc gmt z",
}


def zone_named(name: str | None) -> tzinfo:
    """For a name that `find_zones` gave. With none, it is UTC."""
    if name and (offset := _offset(name)) is not None:
        return timezone(offset)
    return ZoneInfo(name) if name else UTC


def zone_label(zone: str, say: Language) -> str:
    """Its city as CLDR has it in the reader's language. The tz database's own names are English."""
    if say.code == SOURCE:
        return zone
    about = Locale.parse(say.code).time_zones.get(get_global("zone_aliases").get(zone, zone), {})
    return str(about.get("city", zone))


def find_zones(text: str) -> list[str]:
    """Those that fit best: none, the one meant, or several to ask about."""
    text = _LOCAL_TIME.sub("", text)
    if (offset := _offset(text)) is not None:
        return [timezone(offset).tzname(None)]
    typed, names = _fold(text), _names()
    if not typed or typed in names:
        return names.get(typed, [])
    allowed = 0 if len(typed) < 5 else 1 if len(typed) < 9 else 2

    from rapidfuzz.distance import OSA  # noqa: PLC0415 - it takes 2 MiB, and only typos need it

    fits = [name for name in names if OSA.distance(typed, name, score_cutoff=allowed) <= allowed]
    return sorted({zone for name in fits for zone in names[name]})


def suggest_zones(text: str) -> list[str]:
    typed = _fold(text)
    if not typed:
        return list(_COMMON)
    begun = (zone for name, zones in _names().items() if name.startswith(typed) for zone in zones)
    return list(dict.fromkeys((*find_zones(text), *begun)))


def _offset(text: str) -> timedelta | None:
    found = _OFFSET.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip().lower())
    if found is None:
        return None
    sign, hours, minutes, half = found.groups()
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
    real = offset <= timedelta(hours=14) and int(minutes or 0) in (0, 30, 45)
    return (-offset if sign == "-" else offset) if real else None


def _fold(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", bare))


@cache
def _names() -> dict[str, list[str]]:
    """From the tz database and CLDR, in every language that the bot speaks."""
    known = {zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}
    canonical = get_global("zone_aliases")
    found: dict[str, dict[str, str]] = defaultdict(dict)

    def add(name: str, zone: str) -> None:
        if zone in known:
            # Calcutta and Kolkata are one zone, and no choice to ask about.
            found[_fold(name)].setdefault(canonical.get(zone, zone), zone)

    for zone in sorted(known):
        add(zone, zone)
        add(zone.rpartition("/")[2], zone)
    homes = dict(get_global("meta_zones"))
    for locale in map(Locale.parse, languages()):
        for zone, about in locale.time_zones.items():
            add(about.get("city", zone), zone)
        for territory, zones in get_global("territory_zones").items():
            for zone in zones:
                add(locale.territories.get(territory, zone), zone)
        for zone in _COMMON:
            for name in locale.meta_zones.get(homes.get(zone), {}).get("long", {}).values():
                add(name, zone)
    common: dict[str, list[str]] = defaultdict(list)
    for zone, names in _COMMON.items():
        for name in names.split():
            common[name].append(zone)
    return {name: list(zones.values()) for name, zones in found.items()} | common
