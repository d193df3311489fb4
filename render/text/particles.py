"""Korean particles, which take one form after a consonant and another after a vowel."""

import re
import unicodedata
from typing import Literal

Ending = Literal["vowel", "consonant", "rieul"]

#: Each pair has the form after a consonant first.
PARTICLES = ("이/가", "은/는", "을/를", "과/와", "으로/로", "이나/나")

_MENTION = re.compile(r"<@!?\d+>[*_~]*$")
#: A particle agrees with the word before a bracket, and marks are not read aloud.
_UNSPOKEN = re.compile(r"""(?:(?<=.)\([^()]*\)|[\s*_~`|\\.,!?…'"’”»」』\])>\u200b-])$""")
#: A number is read to its last digit, and 십, 백, 천 and 만 all end as 영 does.
_DIGITS: dict[str, Ending] = {
    **dict.fromkeys("036", "consonant"),
    **dict.fromkeys("178", "rieul"),
    **dict.fromkeys("2459%", "vowel"),
}
#: As Latin names are written in Hangul: Paul 폴, Nicole 니콜, Ben 벤, Jane 제인, Jack 잭, but Mark 마크.
_LATIN_RIEUL = re.compile(r"(l|le)$")
_LATIN_CONSONANT = re.compile(r"([mn]|ng|[aeiouy]n?[mn]e|ck|(?<![aeiou])[aeiou](?:[bckp]|tt?))$")
_RIEUL = 8


def ending(text: str) -> Ending | None:
    """How the text ends when it is read aloud, or None if its spelling does not tell."""
    text = unicodedata.normalize("NFKC", text)
    while unspoken := _UNSPOKEN.search(text):
        text = text[: unspoken.start()]
    last = text[-1:]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        return "rieul" if final == _RIEUL else "consonant" if final else "vowel"
    if "ぁ" <= last <= "ー":
        return "consonant" if last in "んンっッ" else "vowel"
    if last in _DIGITS:
        return _DIGITS[last]
    return _latin_ending(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))


def _latin_ending(text: str) -> Ending | None:
    word = re.search("[A-Za-z]+$", text)
    if word is None:
        return None
    letters = word[0].lower()
    if len(letters) == 1 or (word[0].isupper() and len(letters) <= 3):
        # Spelt out: 엘, 알, 엠, 엔.
        return "rieul" if letters[-1] in "lr" else "consonant" if letters[-1] in "mn" else "vowel"
    if _LATIN_RIEUL.search(letters):
        return "rieul"
    return "consonant" if _LATIN_CONSONANT.search(letters) else "vowel"


def particle(text: str, pair: str) -> str:
    """What to write straight after the text."""
    closed, open_ = pair.split("/")
    if _MENTION.search(text):
        # Each reader's client fills in the name, so the particle leans on the honorific.
        return f" 님{closed}"
    match ending(text):
        case None:
            return f"({closed[0]}){open_}" if closed.endswith(open_) else f"{closed}({open_})"
        case "vowel":
            return open_
        case "rieul" if open_ == "로":
            return open_
    return closed


class Inflected:
    """A value in a Korean message: `{city:을/를}` adds the particle, and `{city:~을/를}` is it alone."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        pair = spec.removeprefix("~")
        if pair not in PARTICLES:
            return format(self._value, spec)
        text = str(self._value)
        return (text if pair == spec else "") + particle(text, pair)
