"""Recognises the catalogue's sentences in a message, whatever its language."""

import re
from functools import cache
from importlib.resources import files

from babel.messages.pofile import read_po

#: Each is a pattern for the English of one or more sentences.
OUT_OF_DATE = r"control was out of date"
OFFER_GONE = r"offer no longer stands"
WITHDRAWN = r"offer is withdrawn"
VOTE_IS_IN = r"Your vote is in"
VOTE_COUNT = r"\{needed\}|(takes|needs) \{count\} vote"


def find(english, text):
    """The values in the first such sentence, by name, or None if the text has none."""
    found = next(filter(None, (pattern.search(text) for pattern in _patterns(english))), None)
    return found and {name: int(v) if v.isdecimal() else v for name, v in found.groupdict().items()}


def says(english, text):
    return find(english, text) is not None


@cache
def _entries():
    """Each entry's English forms, and its translations into one language."""
    entries = []
    for path in files("render").joinpath("locales").iterdir():
        if path.name.endswith(".po"):
            with path.open("rb") as file:
                entries += [(_forms(entry.id), _forms(entry.string)) for entry in read_po(file) if entry.id]
    return entries


def _forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


@cache
def _patterns(english):
    forms = {
        form
        for source, translated in _entries()
        if re.search(english, source[-1])
        for form in (*source, *translated)
        if form
    }
    assert forms, f"The catalogue has no sentence like {english!r} any more."
    return [_pattern(form) for form in sorted(forms, key=lambda form: (-len(form), form))]


def _pattern(form):
    parts = []
    for part in re.split(r"(\{[^}]*\}|`[^`]*`)", form):
        if part.startswith("`"):
            parts.append("(?:`[^`]*`|</[^>]*>)")
        elif field := re.match(r"\{(\w+)", part):
            # A Korean particle may follow a value.
            value = r"\d+" if field[1] in ("needed", "votes", "count") else ".+?"
            parts.append(f"(?P<{field[1]}>{value})" + ".{0,2}?" * (":" in part))
        else:
            parts.append(re.escape(part))
    return re.compile("^" * form.startswith("{name") + "".join(parts), re.MULTILINE)
