"""Reduces a name to what any two people who type it would agree on, in Latin letters, Hangul or kana."""

import re
import unicodedata
from functools import lru_cache

_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_V_AS_B = {"ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ"}
_SMALL_KANA = str.maketrans("ぁぃぅぇぉっゃゅょ", "あいうえおつやゆよ")
#: Accents, the voicing marks of kana, and the long vowel mark.
_MARKS = re.compile("[\u0300-\u036f\u3099\u309aー]")
_FINALS = (
    "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
)
#: A keyboard shows 맏 on the way to 마드, so a syllable's last consonant must equal the next one's first.
_FINALS_AS_INITIALS = dict(enumerate(unicodedata.normalize("NFKD", _FINALS).split(), start=0x11A8))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Its words, with Hangul spelt out in letters, so that one wrong key is one typo."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_KATAKANA_AS_HIRAGANA)
    text = re.sub("ゔ[ぁぃぇぉ]?", lambda sound: _V_AS_B[sound[0]], text).translate(_SMALL_KANA)
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", text)).translate(_FINALS_AS_INITIALS)
    return " ".join(re.findall(r"\w+", bare))


@lru_cache(maxsize=4096)
def unspaced(folded: str) -> str:
    """Only a space between two numbers means anything."""
    return re.sub(r"(?<!\d) | (?!\d)", "", folded)


def alphabetical(name: str) -> str:
    """A sort key: accents and letter case count for nothing, and numbers go by their value."""
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", name.casefold().translate(_KATAKANA_AS_HIRAGANA)))
    return re.sub(r"\d+", lambda number: number[0].zfill(4), bare)


def syllables(folded: str) -> int:
    """Of Hangul, kana and Chinese characters."""
    return len(re.findall("[\u1161-\u1175\u3041-\u9fff]", folded))
