"""What can be looked up, be it a game's rules or its board in words: a tree of topics, and its search."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from render.menu import Door, Menu, Path
from render.text import typed
from render.text.language import N_, Language
from render.text.markup import clip, length

#: Far below a panel's limit, since a page is heard from its start or read on a phone.
PAGE = 2000
STAND_IN = N_(
    "That is a stand-in for a value that could not be confirmed. The bot's operator can correct it."
)


@dataclass(frozen=True)
class Topic:
    #: Lower-case letters, digits and underscores. Old messages' controls hold it, so it must not change.
    key: str
    title: str
    #: The first says the most, and can stand alone.
    lines: tuple[str, ...] = ()
    #: At most 25, to fit one list.
    parts: tuple["Topic", ...] = ()
    #: What might be typed for it, in every language.
    names: tuple[str, ...] = ()


def topic(
    say: Language,
    key: str,
    title: str,
    lines: Iterable[str] = (),
    parts: Iterable[Topic] = (),
    also: Sequence[str] = (),
) -> Topic:
    """`title` and `also` are catalogue messages; the rest is translated already. Empty lines are dropped."""
    others = (name for word in also for name in typed.in_every_language(word, say))
    names = (*typed.in_every_language(title, say), key.replace("_", " "), key, *others)
    return Topic(key, say(title), tuple(filter(None, lines)), tuple(parts), tuple(dict.fromkeys(names)))


@dataclass(frozen=True)
class Found:
    """A topic, with the topics that contain it."""

    trail: tuple[Topic, ...]

    @property
    def topic(self) -> Topic:
        return self.trail[-1]

    @property
    def path(self) -> Path:
        return tuple(step.key for step in self.trail)

    @property
    def address(self) -> str:
        return "/".join(self.path)

    def whereabouts(self, say: Language) -> str:
        return say.series(step.title for step in self.trail[:-1])

    def label(self, say: Language) -> str:
        """Distinguishes it from topics with the same title."""
        return noted(self.topic.title, self.whereabouts(say), say)


def noted(text: str, note: str, say: Language) -> str:
    return say("{text} ({note})", text=text, note=note) if note else text


def every(topics: Sequence[Topic], above: tuple[Topic, ...] = ()) -> Iterator[Found]:
    for each in topics:
        yield Found((*above, each))
        yield from every(each.parts, (*above, each))


def nearest(topics: Sequence[Topic], path: Path) -> Found | None:
    """As far down the path as leads anywhere, since a control may outlive its topic."""
    trail = []
    for key in path:
        step = next((each for each in topics if each.key == key), None)
        if step is None:
            break
        trail.append(step)
        topics = step.parts
    return Found(tuple(trail)) if trail else None


def chosen(text: str, among: Sequence[Found], say: Language) -> list[Found]:
    """Autocomplete sends an address, or its label if the player has touched the text since."""
    return [each for each in among if text in (each.address, clip(each.label(say), 100))]


def best(text: str, among: Sequence[Found], say: Language) -> list[Found]:
    """Those whose names fit best: none, the one meant, or several to ask about."""
    if exact := chosen(text, among, say):
        return exact
    fits = [among[int(door.key)] for door in typed.matches(_loose(text), _doors(among))] or containing(
        text, among
    )
    # If a chapter and an entry within it both match, the entry is the one meant.
    inner = {each.path[:-1] for each in fits}
    return [each for each in fits if each.path not in inner]


def fitting(text: str, among: Sequence[Found], say: Language) -> list[Found]:
    """All that a half-typed name might become, the likeliest first."""
    doors = typed.complete(Menu(label="", entries=_doors(among)), "", (), text, say)
    found = [*(among[int(door.key)] for door in doors), *containing(text, among)]
    found.sort(key=lambda each: not _loose(each.topic.title).startswith(_loose(text)))
    return list({each.path: each for each in found}.values())


def containing(text: str, among: Sequence[Found]) -> list[Found]:
    """Japanese and Korean run words together, so one may begin anywhere in a name."""
    sought = _loose(text)
    if len(sought) < (3 if sought.isascii() else 1):
        return []
    return [each for each in among if any(sought in _loose(name) for name in each.topic.names)]


def mentioning(text: str, among: Sequence[Found]) -> list[Found]:
    """Those whose title and lines have most of the words. A short word counts only in a title."""
    known = _loose(" ".join(line for each in among for line in (each.topic.title, *each.topic.lines)))
    words = {_stem(w, known) for w in _words(text) if len(w) > 2 or not w.isascii()} - {"the", "and"}
    shortest = 1 if len(words) == 1 else 2
    telling = [word for word in words if len(word) >= (4 if word.isascii() else shortest)]
    scores = [
        2 * _count(words, each.topic.title) + _count(telling, " ".join(each.topic.lines)) for each in among
    ]
    ranked = sorted(zip(scores, among, strict=True), key=lambda pair: -pair[0])
    return [each for score, each in ranked if score and 2 * score >= ranked[0][0]]


def _words(text: str) -> list[str]:
    """Japanese has no spaces, but its nouns are runs of kanji or of katakana, with hiragana between."""
    loose = _loose(text)
    return re.findall(r"[一-鿿々]+|[ァ-ヺー]+|[^\W一-鿿々ぁ-ヺー]+", loose) or re.findall(r"\w+", loose)


def _stem(word: str, known: str) -> str:
    """A Korean word carries its particle or ending: it is cut to its longest start that the topics use."""
    if not re.fullmatch("[가-힣]+", word):
        return word
    bare = re.sub("(?<=.)(?:에서|으로|[이가은는을를에의로와과도])$", "", word)
    starts = [bare, *(word[:end] for end in range(len(word), 1, -1))]
    return next((start for start in starts if start in known), word)


def _count(words: Iterable[str], text: str) -> int:
    """An English word must begin one of the text's."""
    loose = _loose(text)
    return sum(bool(re.search(rf"\b{word}", loose)) if word.isascii() else word in loose for word in words)


def _doors(among: Sequence[Found]) -> list[Door]:
    """All in one letter case, so that equal names match equally well."""
    return [
        Door(key=str(n), label="", names=tuple(map(_loose, each.topic.names))) for n, each in enumerate(among)
    ]


def _loose(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def paged(lines: Iterable[str], gap: str = "\n", limit: int = PAGE) -> list[str]:
    """Whole lines, so that no page begins in mid-sentence."""
    pages: list[str] = []
    for line in lines:
        if pages and length(pages[-1] + gap + line) <= limit:
            pages[-1] += gap + line
        else:
            pages.append(line)
    return pages
