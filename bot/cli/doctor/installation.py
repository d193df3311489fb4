"""The doctor's checks of the settings and the fonts."""

import sys
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

from bot.cli.doctor.finding import Finding
from bot.corrections import Corrections, read_corrections
from bot.settings import Settings, SettingsError
from render.canvas.fonts import font

_FONTS = {"sans": "A", "serif": "A", "italic": "A", "cjk": "한"}


def settings(read: Settings) -> Iterator[Finding]:
    file = Path(".env").absolute()
    try:
        corrections = read_corrections(read.corrections_file)
    except SettingsError as error:
        yield Finding("problem", "settings", str(error), "Correct the file, or empty CORRECTIONS_FILE.")
    else:
        where = f"the environment and {file}" if file.is_file() else f"the environment; there is no {file}"
        yield Finding("ok", "settings", f"Read from {where}.")
        yield _corrections(corrections, read.corrections_file)
    if not file.is_file():
        return
    if sys.platform != "win32" and file.stat().st_mode & 0o004:
        yield Finding("note", "settings", "Every user of this machine can read .env.", f"chmod 600 {file}")


def _corrections(corrections: Corrections, file: Path | None) -> Finding:
    counts = {game: _values(table) for game, table in corrections.items()}
    total = sum(counts.values())
    loaded = f"{total} correction{' is' if total == 1 else 's are'} loaded"
    if file is None:
        return Finding("ok", "corrections", f"{loaded}, since CORRECTIONS_FILE is not set.")
    games = ", ".join(f"{game} {count}" for game, count in counts.items() if count)
    return Finding(
        "ok" if total else "note", "corrections", f"{loaded} from {file}{f': {games}' * bool(games)}."
    )


def _values(value: object) -> int:
    """A list is one value."""
    return sum(map(_values, value.values())) if isinstance(value, Mapping) else 1


def fonts() -> Finding:
    remedy = "Install Parlour again from a whole checkout, with Pillow from its wheel."
    if not (files("render") / "assets" / "fonts" / "coverage.json").is_file():
        return Finding("problem", "fonts", "The list of the fonts' characters is missing.", remedy)
    for name, sample in _FONTS.items():
        try:
            if font(name, 24).getmask(sample).getbbox() is None:
                raise OSError("it draws nothing")
        except (OSError, ImportError) as error:
            return Finding("problem", "fonts", f"The font {name} cannot be used: {error}.", remedy)
    return Finding("ok", "fonts", "Each of the shipped fonts draws.")
