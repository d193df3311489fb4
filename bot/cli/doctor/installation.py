"""The doctor's checks of the settings and the fonts."""

import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from bot.cli.doctor.finding import Finding
from bot.corrections import read_corrections
from bot.settings import Settings, SettingsError
from render.canvas.fonts import font

_FONTS = {"sans": "A", "serif": "A", "italic": "A", "cjk": "한"}


def settings(read: Settings) -> Iterator[Finding]:
    file = Path(".env").absolute()
    try:
        read_corrections(read.corrections_file)
    except SettingsError as error:
        yield Finding("problem", "settings", str(error), "Correct the file, or empty CORRECTIONS_FILE.")
    else:
        where = f"the environment and {file}" if file.is_file() else f"the environment; there is no {file}"
        yield Finding("ok", "settings", f"Read from {where}.")
    if not file.is_file():
        return
    if sys.platform != "win32" and file.stat().st_mode & 0o004:
        yield Finding("note", "settings", "Every user of this machine can read .env.", f"chmod 600 {file}")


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
