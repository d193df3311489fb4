"""Catches the lines of `.env` that the settings library would drop or misread without a word."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO

from dotenv.parser import Binding, parse_stream

_DATABASE = "DATABASE_URL"
_DATABASE_SCHEME = re.compile(r"\s*(postgres|sqlite)[\w+]*://", re.IGNORECASE)
#: In quotes, the two backslashes that begin a Windows network path are read as one.
_QUOTED_NETWORK_PATH = re.compile(r"""=\s*["']\\\\[^\\]""")


def check_env_file(text: str, defaults: Mapping[str, str]) -> dict[str, str]:
    """Returns the values that a later, empty line would hide. `defaults` has every setting, by its name.

    Raises ValueError, whose text never quotes a value, since it may be the token.
    """
    environment = {name.upper(): value for name, value in os.environ.items() if value}
    chosen: dict[str, tuple[int, str]] = {}
    hidden, unknown, given = {}, {}, set()
    for binding in parse_stream(StringIO(text)):
        line, name, value = _line_of(binding), (binding.key or "").upper(), binding.value or ""
        if binding.error or (name and binding.value is None and name not in defaults):
            raise ValueError(
                f"Line {line} of .env is not NAME=value. Look for a missing = or quote, or begin it with #."
            )
        if value:
            given.add(name)
        if name not in defaults:
            # Another program may share the file, and a value may be there to be used as ${NAME}.
            if value and f"${{{binding.key}" not in text:
                unknown[name] = line, value
        elif name in environment:
            continue
        elif not value.strip():
            if name in chosen:
                hidden[name] = chosen[name][1]
        elif _QUOTED_NETWORK_PATH.search(binding.original.string):
            raise ValueError(f"Line {line} of .env loses a backslash of {name}. Write it without quotes.")
        elif name in chosen and chosen[name][1] != value:
            raise ValueError(f"Lines {chosen[name][0]} and {line} of .env both set {name}. Remove one.")
        elif value.lower() != defaults[name].lower():
            chosen[name] = line, value
    unset = defaults.keys() - chosen.keys() - environment.keys()
    for name, (line, value) in unknown.items():
        if (meant := _meant(name, value, defaults)) in unset:
            raise ValueError(f"Line {line} of .env sets {name}, which is no setting. Did you mean {meant}?")
    # Only the database is looked for there, since the environment is full of other programs' names.
    for name in get_close_matches(_DATABASE, environment, cutoff=0.85) if _DATABASE in unset else ():
        if _DATABASE_SCHEME.match(environment[name]) and _DATABASE not in given:
            raise ValueError(f"The environment sets {name}, which is no setting. Did you mean {_DATABASE}?")
    if name := next((name for name, value in hidden.items() if "${" in value), ""):
        raise ValueError(f"An empty line for {name} in .env undoes line {chosen[name][0]}. Remove it.")
    return hidden


def _line_of(binding: Binding) -> int:
    """The parser counts the blank lines before a statement as part of it."""
    text = binding.original.string
    return binding.original.line + text.removesuffix(text.lstrip()).count("\n")


def _meant(name: str, value: str, settings: Mapping[str, str]) -> str | None:
    if _DATABASE_SCHEME.match(value):
        return _DATABASE
    if name in ("TOKEN", "BOT_TOKEN"):
        return "DISCORD_TOKEN"
    return next(iter(get_close_matches(name, settings, 1, 0.8)), None)
