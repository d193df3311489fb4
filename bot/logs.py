"""Logs on standard error, as text or JSON, with no secret in them."""

import json
import logging
import re
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from types import TracebackType

_HIDDEN = "[hidden]"
#: What goes before a secret that the process is not told of at start, and the secret.
_SHAPES = (
    # An interaction's token, which a network error quotes as part of a URL.
    r"(/(?:webhooks|interactions)/\d+/)[^\s/?'\"]+",
    r"()aW50ZXJhY3Rpb246[\w-]+",
    # PostgreSQL and its driver quote the row or the value that they refused.
    r"(DETAIL:  ).*",
    r"(invalid input for query argument \$\d+).*",
)
_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "asctime"}


class _Text(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        known = [f"(){re.escape(secret)}" for secret in sorted(filter(None, secrets), key=len, reverse=True)]
        self._secrets = re.compile("|".join((*_SHAPES, *known)))

    def format(self, record: logging.LogRecord) -> str:
        return self._hide(super().format(record))

    def _hide(self, text: str) -> str:
        return self._secrets.sub(lambda found: found[found.lastindex or 0] + _HIDDEN, text)


class _Json(_Text):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self._hide(record.getMessage()),
        }
        if record.exc_info:
            line["exception"] = self._hide(self.formatException(record.exc_info))
        for name, value in record.__dict__.items():
            # Only plain values, so that no state or view is written out by mistake.
            if name not in _STANDARD and isinstance(value, int | str):
                line.setdefault(name, self._hide(value) if isinstance(value, str) else value)
        return json.dumps(line)


def start_logging(level: str, form: str = "text", *, secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter((_Json if form == "json" else _Text)(secrets))
    logging.basicConfig(handlers=[handler])
    # Only ours follow the setting downwards: the libraries' debug lines hold hands and interaction tokens.
    logging.getLogger().setLevel(max(logging.WARNING, logging.getLevelNamesMapping()[level]))
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(not_about_voice)


def log_last_words() -> None:
    """A crash and Python's warnings go through the log too, and so are hidden and formatted like the rest."""

    def crashed(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        logging.getLogger(__name__).critical("Parlour has crashed", exc_info=(kind, error, trace))

    sys.excepthook = crashed
    logging.captureWarnings(True)


def not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)
