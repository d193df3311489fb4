"""The `diseases` option as people type it: a number, or names of diseases or their colours."""

import re
from itertools import combinations, product

from render.iberia import names
from render.menu import Barred, Entry
from render.text.language import Language, languages
from render.text.typed import in_every_language, matches
from rules.iberia.diseases import NAMES

_AND = re.compile(r"\band\b|및|그리고|[와과](?= )|と", re.IGNORECASE)


def read(text: str, say: Language) -> int | list[str] | None:
    """The engine's value for it, or None if any part names no disease."""
    if text.strip().isdecimal():
        return int(text) if int(text) <= len(NAMES) else None
    # A client may send a suggestion's label, which is in its own language and not always in `say`'s.
    for count, other in product(range(len(NAMES) + 1), languages().values()):
        if text == _drawn(count, other):
            return count
    entries: list[Entry] = [
        Barred(
            key=key,
            label=key.replace("_", " "),
            names=(
                *in_every_language(names.DISEASES[colour], say),
                *in_every_language(names.COLOURS[colour], say),
            ),
            reason="",
        )
        for key, colour in NAMES.items()
    ]
    # "yellow" and "fever" each name the one disease, so every word can be read alone.
    fits = [matches(word, entries) for word in re.findall(r"[^\W_]+", _AND.sub(" ", text))]
    return sorted({fit[0].key for fit in fits}) if fits and all(len(fit) == 1 for fit in fits) else None


def suggestions(text: str, say: Language) -> list[tuple[str, str]]:
    """Labels and values: the numbers, and every set of diseases that holds those typed so far."""
    typed = read(text, say)
    numbers = [(_drawn(count, say), str(count)) for count in range(len(NAMES) + 1) if typed in (count, None)]
    sets = [
        say.series(say(names.DISEASES[NAMES[key]]) for key in keys)
        for size in range(1, len(NAMES) + 1)
        for keys in combinations(NAMES, size)
        if not isinstance(typed, int) and set(typed or ()) <= set(keys)
    ]
    return numbers + [(label, label) for label in sets]


def _drawn(count: int, say: Language) -> str:
    if not count:
        return say("No historical disease")
    return say.plural("{count} disease, drawn at random", "{count} diseases, drawn at random", count)
