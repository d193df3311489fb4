"""The shipped fonts, and which of them draws each character. Pillow has no fallback of its own."""

import unicodedata
from bisect import bisect
from functools import cache, lru_cache
from importlib.resources import as_file, files
from itertools import groupby
from typing import Literal

import msgspec
from bidi.algorithm import get_display
from PIL import ImageFont

Face = Literal["sans", "serif", "italic"]

FOLDER = files("render") / "assets" / "fonts"
#: The fonts whose letters change shape or place by their neighbours.
SHAPED = ("arabic", "thai")


@cache
def _coverage() -> dict[str, list[tuple[int, int]]]:
    """Each font's ranges of code points, in order."""
    spans = (FOLDER / "coverage.json").read_bytes()
    return msgspec.json.decode(spans, type=dict[str, list[tuple[int, int]]])


# Each size opens the file again, which can take a megabyte. It is needed only for a new glyph.
@lru_cache(maxsize=4)
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    # Given bytes instead of a path, each size would hold its own copy of the file.
    with as_file(FOLDER / f"{name}.otf") as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _font_for(character: str, face: Face = "sans") -> str | None:
    for name in (face, "sans", "cjk", *SHAPED) if character else ():
        spans, code = _coverage()[name], ord(character)
        if (after := bisect(spans, code, key=lambda span: span[0])) and code < spans[after - 1][1]:
            return name
    return None


def drawable(text: str) -> str:
    """On one line. A character that no font has becomes its plain form, or is dropped if it has none."""
    kept = ""
    for character in " ".join(unicodedata.normalize("NFC", text).split()):
        for each in character if _font_for(character) else _plain(character):
            # Arabic and Thai marks also serve to decorate Latin names, where they have nothing to sit on.
            if unicodedata.category(each) != "Mn" or _font_for(kept[-1:]) == _font_for(each):
                kept += each
    return " ".join(kept.split())


def _plain(character: str) -> str:
    return "".join(filter(_font_for, unicodedata.normalize("NFKC", character)))


def runs(text: str, face: Face) -> list[tuple[str, str]]:
    """Drawable text as stretches of one font each, from the left: the font's name, then the stretch."""
    # Hangul and Japanese come in one bold face, so digits beside them are bold too, to match.
    if face != "sans" and any(_font_for(character) == "cjk" for character in text):
        face = "sans"
    directions = set(map(unicodedata.bidirectional, text))
    if directions & {"AL", "AN"}:
        # A name may stand in a sentence, and all of ours read from the left.
        text = str(get_display(text, base_dir="L" if "L" in directions else "R"))
    found = [(name, "".join(run)) for name, run in groupby(text, lambda each: _font_for(each, face)) if name]
    return [(name, _reversed(run) if name == "arabic" else run) for name, run in found]


def _reversed(text: str) -> str:
    """Each mark stays after its letter."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character) == "Mn":
            letters[-1] += character
        else:
            letters.append(character)
    return "".join(reversed(letters))
