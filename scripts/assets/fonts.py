"""Subset the fonts, and list what each can draw, since Pillow cannot tell."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2027)]
ALPHABETS = [*range(0x20, 0x530), *range(0x1E00, 0x2C00)]
#: Counted as letters or signs, but blank.
FILLERS = {0x3164, 0x2800}


def build(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    wanted = {
        "sans": ("Inter-SemiBold.otf", ALPHABETS),
        "serif": ("EBGaramond12-Regular.otf", LATIN),
        "italic": ("EBGaramond12-Italic.otf", LATIN),
        "cjk": ("NotoSansCJK-Bold.ttc", _korean_and_japanese()),
    }
    coverage = {
        name: _subset(next(source.rglob(file)), codes, target / f"{name}.otf")
        for name, (file, codes) in wanted.items()
    }
    (target / "coverage.json").write_text(json.dumps(coverage, separators=(",", ":")) + "\n")


def _korean_and_japanese() -> list[int]:
    # cp932 adds to JIS the variant kanji that surnames use.
    jis = [code for code in range(0x2000, 0xFFA0) if len(chr(code).encode("cp932", "ignore")) == 2]
    return [*jis, *range(0x3001, 0x3100), *range(0x3131, 0x318F), *range(0xAC00, 0xD7A4)]


def _subset(source: Path, codes: Iterable[int], target: Path) -> list[list[int]]:
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for code in codes if _stands_alone(code)])
    subsetter.subset(font)
    font.save(target)
    spans: list[list[int]] = []
    for code in sorted(filter(_stands_alone, font.getBestCmap())):
        if spans and spans[-1][1] == code:
            spans[-1][1] += 1
        else:
            spans.append([code, code + 1])
    return spans


def _stands_alone(code: int) -> bool:
    return code == 0x20 or (unicodedata.category(chr(code))[0] in "LNPS" and code not in FILLERS)
