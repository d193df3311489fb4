"""Follows what a player typed down a menu, in any language, forgiving spelling and small typos."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from render.menu import Barred, Entry, Menu, Path, Pick, Spot
from render.refusals import NOT_ON_OFFER
from render.text.language import ALSO_TYPED, Language, languages
from render.text.markup import clip, plain
from render.text.spelling import fold, syllables, unspaced

_NEAR_ENOUGH_TO_SUGGEST = 60


@dataclass(frozen=True)
class Unsettled:
    """The typing did not come to one move: show the menu at `spot`, and say why."""

    spot: Spot
    notice: str = ""


@cache
def in_every_language(message: str, say: Language) -> tuple[str, ...]:
    """The reader's own word first."""
    others = languages().values()
    synonyms = (other.catalogue.pgettext(ALSO_TYPED, message) for other in others)
    names = [say(message), *(other(message) for other in others)]
    names += [name.strip() for found in synonyms if found != message for name in re.split("[,、]", found)]
    return tuple(dict.fromkeys(names))


def names_of(entry: Entry) -> tuple[str, ...]:
    return (*entry.names, entry.label)


def suggested(entry: Entry) -> tuple[str, str]:
    """Its label and its value in autocomplete. A client may send back either."""
    label = f"{entry.label} ({entry.note})" if entry.note else entry.label
    return clip(label, 100), clip(names_of(entry)[0], 100)


def numbered(labels: Mapping[int, str]) -> dict[int, str]:
    """Labels for autocomplete that each name one key: of those alike, all but the lowest get a number."""
    seen: Counter[str] = Counter()
    distinct = {}
    for key in sorted(labels):
        label = clip(labels[key], 95)
        seen[label] += 1
        distinct[key] = f"{label} ({seen[label]})" if seen[label] > 1 else label
    return {key: distinct[key] for key in labels}


def _distance(typed: str, name: str) -> int | None:
    """0 for the name itself, 1 for the start of one of its words, more for typos, None for no fit."""
    run, whole = unspaced(typed), unspaced(name)
    if run == whole:
        return 0
    if typed.isdecimal():
        return None
    words = name.split()
    if run in whole:
        if any(unspaced(" ".join(words[start:])).startswith(run) for start in range(len(words))):
            return 1
        # Japanese has no spaces to show where a word starts, and Korean compounds have none.
        if not run.isascii() and syllables(run) > 1:
            return 2
    allowed = 0 if len(typed) < 4 else 1 if len(typed) < 8 else 2
    # Another number is another choice, never a typo.
    numbers = set(re.findall(r"\d+", typed))
    parts = [part for part in (whole, *words) if numbers <= set(re.findall(r"\d+", part))]

    from rapidfuzz.distance import OSA  # noqa: PLC0415 - it takes 2 MiB, and only typos need it

    typos = min((OSA.distance(run, part) for part in parts), default=allowed + 1)
    return 1 + typos if typos <= allowed else None


def _ranked(text: str, entries: Sequence[Entry]) -> list[tuple[int, Entry]]:
    typed = fold(text)
    ranked = []
    for entry in entries:
        names = names_of(entry)
        fits = [d for name in names if typed and (d := _distance(typed, fold(name))) is not None]
        if text in suggested(entry):
            fits.append(-2)
        # A name with no letters folds to nothing, so it can match only as it is written.
        if any(text == clip(name, 100) for name in names):
            fits.append(-1)
        if fits:
            ranked.append((min(fits), entry))
    return sorted(ranked, key=lambda fit: fit[0])


def matches(text: str, entries: Sequence[Entry]) -> list[Entry]:
    """Those that fit best: none, the one meant, or several to ask about."""
    ranked = _ranked(text, entries)
    return [fit for distance, fit in ranked if distance == ranked[0][0]]


def _choices(menu: Menu) -> list[Entry]:
    """The answers to the menu's prompt: all but the entries that have a command of their own."""
    return [entry for entry in menu.entries if entry.place == "choice" or not entry.key]


def follow(top: Menu, key: str, typed: Sequence[str | None], say: Language) -> Pick | Unsettled:
    """From the top-level entry with that key (or the top itself for ""), one typed value a level."""
    entry: Entry | None = top.child(key) if key else top
    path: Path = (key,) if key else ()
    left = list(typed)
    while isinstance(entry, Menu):
        text = left.pop(0) if left else None
        if text is None:
            if not (path and entry.only):
                return Unsettled(Spot(path))
            entry = entry.only
        else:
            best = matches(text, _choices(entry))
            if len(best) != 1:
                return Unsettled(Spot(path), _doubt(text, best, entry, say))
            entry = best[0]
        path = (*path, entry.key)
    if isinstance(entry, Barred):
        return Unsettled(Spot(), entry.reason)
    if not isinstance(entry, Pick):
        return Unsettled(Spot(), say(NOT_ON_OFFER))
    if extra := next(filter(None, left), None):
        notice = say("Nothing was done, because this move has no use for “{text}”.", text=_quoted(extra))
        return Unsettled(Spot(), notice)
    return entry


def _quoted(text: str) -> str:
    return plain(clip(text, 60))


def _doubt(text: str, fits: Sequence[Entry], menu: Menu, say: Language) -> str:
    if fits:
        names = say.one_of([plain(names_of(entry)[0]) for entry in fits[:4]] + ["…"] * (len(fits) > 4))
        return say("“{text}” could mean {names}. Which one?", text=_quoted(text), names=names)

    from rapidfuzz import fuzz  # noqa: PLC0415

    likeness = {name: fuzz.ratio(fold(text), fold(name)) for name in (names_of(e)[0] for e in _choices(menu))}
    nearest = max(likeness, key=likeness.__getitem__, default="")
    if likeness.get(nearest, 0) >= _NEAR_ENOUGH_TO_SUGGEST and not nearest.isdecimal():
        return say("I don't know “{text}”. Did you mean {name}?", text=_quoted(text), name=plain(nearest))
    return say("“{text}” is not among your choices, which are below.", text=_quoted(text))


def complete(top: Menu, key: str, earlier: Sequence[str | None], text: str, say: Language) -> list[Entry]:
    """The legal entries that fit a half-typed value, given the values before it."""
    entry = top.child(key) if key else top
    for value in earlier:
        if not isinstance(entry, Menu):
            return []
        fits = [entry.only] if value is None else [fit for _, fit in _ranked(value, _choices(entry))]
        entry = fits[0] if fits else None
    if not isinstance(entry, Menu):
        return []
    legal: list[Entry] = [choice for choice in _choices(entry) if not isinstance(choice, Barred)]
    if text.strip().isdecimal():
        return [choice for choice in legal if any(name.startswith(fold(text)) for name in names_of(choice))]
    return [fit for _, fit in _ranked(text, legal)] if text.strip() else legal
