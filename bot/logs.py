"""Logs on standard error, as text or JSON, with no secret in them.

An exception's text can quote any value, such as a held card, so above DEBUG it is left out.
"""

import json
import logging
import os
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, timedelta
from pathlib import PurePath

from bot.errors import OperatorError

log = logging.getLogger(__name__)

_HIDDEN = "[hidden]"
_OUR_PACKAGES = ("bot", "cogs", "render")
#: Its arguments are a request's method and URL, which tell an operator what is being rate limited.
_HTTP_LOGGER = "discord.http"
#: Secrets that are not known at start. Each pattern's group is the text before the secret, which is kept.
_SECRET_PATTERNS = (
    # An interaction's token, which a network error quotes as part of a URL.
    r"(/(?:webhooks|interactions)/\d+/)[^\s/?'\"]+",
    r"()aW50ZXJhY3Rpb246[\w-]+",
    # PostgreSQL and its driver quote the row or the value that they refused.
    r"(DETAIL:  ).*",
    r"(invalid input for query argument \$\d+).*",
)
_STANDARD_FIELDS = {*logging.makeLogRecord({}).__dict__, "message", "asctime"}
_FRAME = re.compile(r'^  File ".*", line \d+, in [\w<>]+$', re.MULTILINE)
#: How Discord names the part of a request that it refused, such as "In components.0.label:".
_REFUSED_FIELD = re.compile(r"^In ([a-z_0-9.]+):", re.MULTILINE)


def start_logging(
    level: str, form: str = "text", *, secrets: Iterable[str] = (), error_text: bool = False
) -> None:
    """Also takes over crashes and warnings, which Python would print in full.

    `error_text` keeps the text of exceptions at any level, for a bot whose games are nobody's secret.
    """
    handler = logging.StreamHandler()
    formatter = _JsonFormatter if form == "json" else _TextFormatter
    handler.setFormatter(formatter(secrets, error_text=error_text or level == "DEBUG"))
    logging.basicConfig(handlers=[handler])
    # Otherwise a record that cannot be written is printed with its arguments.
    logging.raiseExceptions = False
    # Libraries never log below WARNING, since their debug lines hold hands and interaction tokens.
    logging.getLogger().setLevel(max(logging.WARNING, logging.getLevelNamesMapping()[level]))
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(not_about_voice)
    _log_uncaught_errors()


def _log_uncaught_errors() -> None:
    def warn(message: Warning | str, _: object, filename: str, lineno: int, *_rest: object) -> None:
        warning = message if isinstance(message, Warning) else Warning(message)
        log.warning("%s line %d: %r", filename, lineno, warning)

    sys.excepthook = lambda _kind, error, _trace: log.critical("Parlour has crashed", exc_info=error)
    threading.excepthook = lambda crash: log.error("A thread has crashed", exc_info=crash.exc_value)
    sys.unraisablehook = lambda crash: log.warning("A finalizer has failed", exc_info=crash.exc_value)
    warnings.showwarning = warn  # type: ignore[assignment]


def not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)


class _TextFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str], *, error_text: bool) -> None:
        super().__init__()
        known = [f"(){re.escape(secret)}" for secret in sorted(filter(None, secrets), key=len, reverse=True)]
        self._secrets = re.compile("|".join((*_SECRET_PATTERNS, *known)))
        self._error_text = error_text

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {self._message(record)}"
        return f"{line}\n{self._traceback(record)}".rstrip()

    def _message(self, record: logging.LogRecord) -> str:
        return self._hide(record.getMessage() if self._error_text else _safe_message(record))

    def _traceback(self, record: logging.LogRecord) -> str:
        if not record.exc_info or (error := record.exc_info[1]) is None:
            return ""
        if self._error_text:
            return self._hide(self.formatException(record.exc_info))
        return self._hide("\n".join(_safe_traceback(error, set())))

    def _hide(self, text: str) -> str:
        return self._secrets.sub(lambda found: found[found.lastindex or 0] + _HIDDEN, text)


class _JsonFormatter(_TextFormatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": self._message(record),
        }
        if exception := self._traceback(record):
            line["exception"] = exception
        for name, value in record.__dict__.items():
            # Only our own plain values, so that no state or view is written out by mistake.
            if _is_ours(record) and name not in _STANDARD_FIELDS and isinstance(value, int | str):
                line.setdefault(name, self._hide(value) if isinstance(value, str) else value)
        return json.dumps(line)


class _Verbatim(str):
    """Has no quotes under %r."""

    __repr__ = str.__str__


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] in _OUR_PACKAGES


def _safe_message(record: logging.LogRecord) -> str:
    trusted = _is_ours(record) or record.name == _HTTP_LOGGER
    if not isinstance(record.msg, str):
        return str(_safe_value(record.msg, trusted=False))
    if not record.args:
        # A library may have formatted values in already, as asyncio does with a failed task's repr.
        return record.msg if trusted else re.split(r"[\n(<\[{'\"]", record.msg, maxsplit=1)[0].rstrip()
    if isinstance(record.args, Mapping):
        return record.msg
    try:
        return record.msg % tuple(_safe_value(value, trusted=trusted) for value in record.args)
    except (TypeError, ValueError):
        return record.msg


def _safe_value(value: object, *, trusted: bool) -> object:
    if isinstance(value, BaseException):
        return _Verbatim(value if isinstance(value, OperatorError) else _summary(value))
    # Exact types, since a card may be a member of an enum of numbers or strings.
    if value is None or type(value) in (int, float, bool):
        return value
    if trusted and (type(value) is str or isinstance(value, PurePath | date | timedelta)):
        return value
    return _Verbatim(f"<{type(value).__name__}>")


def _summary(error: BaseException) -> str:
    """Its type, with only those details that cannot come from a game."""
    kind = type(error)
    name = kind.__qualname__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__qualname__}"
    if isinstance(error, OperatorError):
        return f"{name}: {error}"
    if isinstance(error, OSError) and isinstance(error.errno, int) and error.errno > 0:
        return f"{name}: {os.strerror(error.errno)}"
    details = [
        f"{field} {value}"
        for field in ("status", "code", "sqlite_errorcode")
        if type(value := getattr(error, field, None)) is int
    ]
    if details and isinstance(text := getattr(error, "text", None), str):
        details += [f"in {field}" for field in _REFUSED_FIELD.findall(text)]
    return f"{name}: {', '.join(details)}" if details else name


def _safe_traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Types and frames, without messages, notes or lines of source, any of which can name a card."""
    if id(error) in seen:
        return
    seen.add(id(error))
    if earlier := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
        yield from _safe_traceback(earlier, seen)
        yield "That led to:"
    frames = [
        f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}'
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    # A worker process's traceback arrives as the text of an exception that has no frames of its own.
    if frames := frames or _FRAME.findall(str(error)):
        yield "Traceback (most recent call last):"
        yield from frames
    yield _summary(error)
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from (f"    {line}" for line in _safe_traceback(member, seen))
