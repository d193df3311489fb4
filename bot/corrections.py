"""The operator's corrections to stand-in components: one TOML file, with a table for each game."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

import tomli
import webencodings

from bot.settings import SettingsError
from rules import GAMES

Corrections = Mapping[str, Mapping[str, object]]
LARGEST_FILE = 64 * 1024


def read_corrections(path: Path | None) -> Corrections:
    """Raises SettingsError with the key and the cause. Each game judges its own by setting up with them."""
    if path is None:
        return {}
    try:
        corrections = {}
        for name, table in _table(_parse(path), "").items():
            # People write a game's name with spaces that its key lacks.
            key = name if name in GAMES else name.replace("_", "")
            if key not in GAMES or not isinstance(table, dict):
                raise ValueError(f"{name}: it must be a game's table, one of [{'], ['.join(GAMES)}]")
            if key in corrections:
                raise ValueError(f"{name}: it is given twice")
            GAMES[key].setup(GAMES[key].players[0], 0, corrections=table)
            corrections[key] = table
    except RecursionError:
        raise SettingsError(f"The corrections file {path} is wrong: it is nested too deeply.") from None
    except ValueError as error:
        raise SettingsError(f"The corrections file {path} is wrong: {str(error).rstrip('.')}.") from None
    return corrections


def _parse(path: Path) -> dict[str, object]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise ValueError(f"it is larger than {LARGEST_FILE // 1024} KiB")
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
        # NFKC makes plain spaces of the no-break and full-width ones that pasting brings.
        text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
        # Not tomllib, which takes gigabytes for a key with thousands of dots.
        return tomli.loads(text)
    except OSError as error:
        raise SettingsError(f"The corrections file {path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text") from None


def _word(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def _table(table: Mapping[str, object], within: str) -> dict[str, object]:
    """Letter case, stray spaces and hyphens make no difference, in keys or in words."""
    tidy: dict[str, object] = {}
    for key, value in table.items():
        if _word(key) in tidy:
            raise ValueError(f"{within}{_word(key)}: it is given twice")
        tidy[_word(key)] = _value(value, f"{within}{_word(key)}.")
    return tidy


def _value(value: object, within: str) -> object:
    if isinstance(value, dict):
        return _table(value, within)
    if isinstance(value, list):
        return [_value(item, within) for item in value]
    return _word(value) if isinstance(value, str) else value
