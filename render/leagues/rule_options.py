"""Reads a game's rule options from one line, such as "difficulty: heroic, patients", in any language."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import msgspec

from render.text.language import CHOICE, OPTION, Language, languages
from render.text.spelling import fold
from render.text.times import means_off
from rules.contract import Game

_COMMA = re.compile("[,;、]")
_YES, _NO = ("true", "yes", "on"), ("false", "no")


def read(game: Game[Any, Any], text: str) -> dict[str, object] | None:
    """None if the game would not take it. A choice that only one option has needs no option's name."""
    values, given = _values(game), dict[str, str]()
    last = None
    for part in filter(None, map(str.strip, _COMMA.split(unicodedata.normalize("NFKC", text)))):
        head, *tail = re.split("[:=]", part, maxsplit=1)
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
    chosen = {name: _value(typed, values[name]) for name, typed in given.items()}
    try:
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


def complete(game: Game[Any, Any], text: str, say: Language) -> list[str]:
    """What has been typed, with its last part completed, or with one more if that part is whole."""
    *done, rest = map(str.strip, _COMMA.split(text))
    if rest and _sets(game, text) > _sets(game, ", ".join(done)):
        done, rest = [*done, rest], ""
    typed = ", ".join(filter(None, done))
    longer = (f"{typed}, {one}" if typed else one for one in examples(game, say) if fold(rest) in fold(one))
    further = [line for line in longer if len(line) <= 100 and _sets(game, line) > _sets(game, typed)]
    return [typed] * bool(_sets(game, typed) and not rest) + further


def _sets(game: Game[Any, Any], text: str) -> int:
    return len(read(game, text) or ())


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
