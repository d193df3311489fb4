"""Subset the fonts, and list what each can draw, since Pillow cannot tell."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from render.canvas.fonts import SHAPED
from render.canvas.shaping import FIRST_GLYPH

LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2027)]
ALPHABETS = [*range(0x20, 0x530), *range(0x1E00, 0x2C00)]
#: With the letters that Persian and Urdu add, and without the marks of Quranic recitation.
ARABIC = [*range(0x60C, 0x610), *range(0x61B, 0x656), *range(0x660, 0x6D6), *range(0x6F0, 0x700)]
THAI = [*range(0xE01, 0xE5C)]
#: Counted as letters or signs, but blank.
FILLERS = {0x3164, 0x2800}


def build(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    wanted = {
        "sans": ("Inter-SemiBold.otf", ALPHABETS),
        "serif": ("EBGaramond12-Regular.otf", LATIN),
        "italic": ("EBGaramond12-Italic.otf", LATIN),
        "cjk": ("NotoSansCJK-Bold.ttc", _korean_and_japanese()),
        "arabic": ("NotoSansArabic-Bold.ttf", ARABIC),
        "thai": ("NotoSansThai-Bold.ttf", THAI),
    }
    coverage = {
        name: _subset(next(source.rglob(file)), codes, target / f"{name}.otf", shaped=name in SHAPED)
        for name, (file, codes) in wanted.items()
    }
    (target / "coverage.json").write_text(json.dumps(coverage, separators=(",", ":")) + "\n")


def _korean_and_japanese() -> list[int]:
    # cp932 adds to JIS the variant kanji that surnames use.
    jis = [code for code in range(0x2000, 0xFFA0) if len(chr(code).encode("cp932", "ignore")) == 2]
    return [*jis, *range(0x3001, 0x3100), *range(0x3131, 0x318F), *range(0xAC00, 0xD7A4)]


def _subset(source: Path, codes: Iterable[int], target: Path, *, shaped: bool) -> list[list[int]]:
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    features = ["*"] if shaped else ["kern"]
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for code in codes if _is_drawn(code, marks=shaped)])
    subsetter.subset(font)
    covered = sorted(code for code in font.getBestCmap() if _is_drawn(code, marks=shaped))
    if shaped:
        for table in font["cmap"].tables:
            table.cmap |= dict(enumerate(font.getGlyphOrder(), FIRST_GLYPH))
    font.save(target)
    spans: list[list[int]] = []
    for code in covered:
        if spans and spans[-1][1] == code:
            spans[-1][1] += 1
        else:
            spans.append([code, code + 1])
    return spans


def _is_drawn(code: int, *, marks: bool) -> bool:
    kinds = "LNPSM" if marks else "LNPS"
    return code == 0x20 or (unicodedata.category(chr(code))[0] in kinds and code not in FILLERS)
