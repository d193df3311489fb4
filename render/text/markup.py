"""The little markup that screens use, and keeping people's text from becoming any."""

import re
import unicodedata
from datetime import datetime

_MARKS = re.compile(r"([\\*_~`|>#\[\]<:\-])")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,3}")
_BREAK = "\N{ZERO WIDTH SPACE}"
# These two hold emoji and some scripts together; other invisible characters only disguise text.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def one_line(text: str) -> str:
    """Without line breaks, control characters or changes of writing direction."""
    visible = (
        c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(visible).split())


def plain(text: str) -> str:
    """Text that reads as typed: no markdown, mention or link in it takes effect."""
    return _MARKS.sub(r"\\\1", one_line(text)).replace("@", f"@{_BREAK}").replace("/", f"{_BREAK}/")


def mention(person: int) -> str:
    return f"<@{person}>"


def moment(time: datetime) -> str:
    """Each reader sees it in their own time zone and language."""
    return f"<t:{int(time.timestamp())}:f>"


def relative(time: datetime) -> str:
    return f"<t:{int(time.timestamp())}:R>"


def address(guild: int, channel: int, message: int | None = None) -> str:
    """A DM's `guild` is 0."""
    return f"https://discord.com/channels/{guild or '@me'}/{channel}" + (f"/{message}" if message else "")


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways a limit may be counted."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def words(text: str) -> int:
    """How long it is to read. Japanese has no spaces, and takes about three characters for a word."""
    return len(re.findall(r"\S*\w\S*", _UNSPACED.sub(" x ", text)))
