"""The shipped fonts, and which of them draws each character. Pillow has no fallback of its own."""

import unicodedata
from functools import cache
from importlib.resources import as_file, files
from itertools import groupby
from typing import Literal

import msgspec
from PIL import ImageFont

Face = Literal["sans", "serif", "italic"]

_FOLDER = files("render") / "assets" / "fonts"


@cache
def _coverage() -> dict[str, frozenset[str]]:
    spans = msgspec.json.decode(
        (_FOLDER / "coverage.json").read_bytes(), type=dict[str, list[tuple[int, int]]]
    )
    return {
        name: frozenset(chr(code) for start, stop in covered for code in range(start, stop))
        for name, covered in spans.items()
    }


@cache
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    # Given bytes instead of a path, each size would hold its own copy of the file.
    with as_file(_FOLDER / f"{name}.otf") as path:
        return ImageFont.truetype(path, size)


def _font_for(character: str, face: Face = "sans") -> str | None:
    return next((name for name in (face, "sans", "cjk") if character in _coverage()[name]), None)


def drawable(text: str) -> str:
    """On one line. A character that no font has becomes its plain form, or is dropped if it has none."""
    kept = (
        character if _font_for(character) else _plain(character)
        for character in " ".join(unicodedata.normalize("NFC", text).split())
    )
    return " ".join("".join(kept).split())


def _plain(character: str) -> str:
    return "".join(filter(_font_for, unicodedata.normalize("NFKC", character)))


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """Drawable text as stretches of one font each: the font's name, then the stretch."""
    # Hangul and Japanese come in one bold face, so digits beside them are bold too, to match.
    if face != "sans" and any(_font_for(character) == "cjk" for character in text):
        face = "sans"
    return [(name, "".join(run)) for name, run in groupby(text, lambda each: _font_for(each, face)) if name]
