"""Reads a game's rule options from one line, such as "difficulty: heroic, patients", in any language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec

from render.text.language import CHOICE, OPTION, Language, languages
from render.text.spelling import fold
from render.text.times import means_off
from rules.contract import Game

_COMMA = re.compile("[,;、]")
#: The most words in an option's name.
_LONGEST_NAME = 4
_YES, _NO = ("true", "yes", "on"), ("false", "no")
#: Turns all of a game's options, as typed, into the engine's. Raises ValueError for text it cannot read.
Reader = Callable[[Mapping[str, object]], Mapping[str, object]]


def read(game: Game[Any, Any], text: str, reader: Reader) -> dict[str, object] | None:
    """None if the game would not take it. A choice that only one option has needs no option's name."""
    values, given = _values(game), dict[str, str]()
    last = None
    for part in filter(None, map(str.strip, _COMMA.split(unicodedata.normalize("NFKC", text)))):
        head, *tail = _split(part, values)
        owners = [name for name, choices in values.items() if _named(part, choices, CHOICE)]
        if name := _named(head, values, OPTION):
            given[last := name] = tail[0].strip() if tail else _YES[0]
        elif len(owners) == 1:
            given[last := owners[0]] = part
        elif last and not tail:
            # An option can take a list.
            given[last] += f", {part}"
        else:
            return None
    typed = {name: _value(words, values[name]) for name, words in given.items()}
    try:
        everything = reader(msgspec.structs.asdict(game.options()) | typed)
        chosen = {name: everything[name] for name in typed}
        game.setup(game.players[0], 0, **chosen)
    except ValueError:
        return None
    return chosen


def examples(game: Game[Any, Any], say: Language) -> list[str]:
    """Each way to depart from the defaults, and for an option with no fixed choices, its default."""
    defaults, found = game.options(), []
    for name, choices in _values(game).items():
        default = getattr(defaults, name)
        for value in [choice for choice in choices if choice != default] or [default]:
            shown = say.catalogue.pgettext(CHOICE, value) if isinstance(value, str) else value
            found.append(f"{say.catalogue.pgettext(OPTION, name)}: {shown}")
    return found


def complete(game: Game[Any, Any], text: str, reader: Reader, say: Language) -> list[str]:
    """What has been typed, with its last part completed, or with one more if that part is whole."""

    def sets(line: str) -> int:
        return len(read(game, line, reader) or ())

    *done, rest = map(str.strip, _COMMA.split(text))
    if rest and read(game, text, reader) not in (None, read(game, ", ".join(done), reader)):
        done, rest = [*done, rest], ""
    typed = ", ".join(filter(None, done))
    longer = (f"{typed}, {one}" if typed else one for one in examples(game, say) if fold(rest) in fold(one))
    further = [line for line in longer if len(line) <= 100 and sets(line) > sets(typed)]
    return [typed] * bool(sets(typed) and not rest) + further


def _split(part: str, options: Iterable[str]) -> list[str]:
    """Into an option's name and its value, if it has both. A space serves for a colon."""
    if re.search("[:=]", part):
        return re.split("[:=]", part, maxsplit=1)
    words = part.split()
    for count in range(1, min(len(words), _LONGEST_NAME + 1)):
        if _named(head := " ".join(words[:count]), options, OPTION):
            return [head, " ".join(words[count:])]
    return [part]


def _values(game: Game[Any, Any]) -> dict[str, tuple[Any, ...]]:
    """By option, its fixed choices, if it has any."""
    struct = msgspec.inspect.type_info(game.options)
    assert isinstance(struct, msgspec.inspect.StructType)
    return {
        field.name: (False, True)
        if isinstance(field.type, msgspec.inspect.BoolType)
        else getattr(field.type, "values", ())
        for field in struct.fields
    }


def _named(text: str, names: Iterable[object], context: str) -> str | None:
    def key(word: str) -> str:
        return re.sub("[ _]", "", fold(word))

    for name in names:
        if isinstance(name, str) and any(
            key(text) == key(say.catalogue.pgettext(context, name)) for say in languages().values()
        ):
            return name
    return None


def _value(text: str, choices: tuple[Any, ...]) -> object:
    if choices and isinstance(choices[0], bool):
        word = text.casefold()
        return word in _YES if word in (*_YES, *_NO) or means_off(text) else text
    return _named(text, choices, CHOICE) or (int(text) if text.isdecimal() else text)
