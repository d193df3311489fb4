"""The translation catalogue. Every sentence a player reads is looked up here, whole."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, reduce
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from render.text.particles import Inflected

SOURCE = "en"
#: The contexts of the names in slash commands.
COMMAND, OPTION, CHOICE = "command", "option", "choice"
#: The context of a name's other spellings, which are understood but never shown.
ALSO_TYPED = "also typed"
#: Between a context and its message, as in gettext's own files.
_WITHIN = "\x04"
#: Such as `/game board` or `thread: True`.
COMMAND_SPAN = re.compile(r"(?<!\\)`([^`\\\n]+)`")


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Mark a message for the catalogue, to be translated where it is used."""
    return message


def NC_(context: str, message: str) -> str:  # noqa: N802 - gettext's own name
    """The same, for words that mean something else elsewhere. Only translators see the context."""
    return f"{context}{_WITHIN}{message}"


# Not CLDR's patterns, which give Korean the 및 of legal prose, and it and Japanese lists with no commas.
_NEXT = NC_("list", "{others}, {last}")
_PAIR = NC_("list", "{first} and {second}")
_AND = NC_("list", "{others} and {last}")
_OR = NC_("list", "{others} or {last}")


class Language:
    """By convention named `say`: extraction finds `say(...)`, `say.plural(...)`, `N_(...)` and `NC_(...)`.

    Commands are named as `client` has them: the catalogue of the reader's Discord, if that is another.
    """

    def __init__(
        self, code: str, catalogue: NullTranslations, client: NullTranslations | None = None
    ) -> None:
        self.code = code
        self.catalogue = catalogue
        self._client = client or catalogue

    def __call__(self, message: str, /, **values: object) -> str:
        context, _, text = message.rpartition(_WITHIN)
        found = self.catalogue.pgettext(context, text) if context else self.catalogue.gettext(text)
        return self._fill(found, values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The count is `{count}` in the message."""
        return self._fill(self.catalogue.ngettext(one, many, count), {"count": count, **values})

    def command_name(self, qualified: str) -> str:
        """Of its last word. An entry for the whole, such as "league end", overrides the word's own."""
        whole = self._client.pgettext(COMMAND, qualified)
        return self._client.pgettext(COMMAND, qualified.rpartition(" ")[2]) if whole == qualified else whole

    def command(self, typed: str) -> str:
        """Such as "/game replace computer: casual", as the reader's Discord shows it."""
        kind = COMMAND if typed.startswith("/") else OPTION
        shown, path = [], []
        for word in re.split(r"([\w-]+:?)", typed):
            if word.endswith(":"):
                shown.append(self._client.pgettext(OPTION, word[:-1]) + ":")
                kind = CHOICE
            elif kind == COMMAND and word.strip("/ "):
                path.append(word)
                shown.append(self.command_name(" ".join(path)))
            else:
                shown.append(self._client.pgettext(kind, word) if word.strip("/ ") else word)
        return "".join(shown)

    def all_of(self, items: Iterable[str]) -> str:
        listed = list(items)
        if len(listed) == 2:
            return self(_PAIR, first=listed[0], second=listed[1])
        return self._list(listed, _AND)

    def one_of(self, items: Iterable[str]) -> str:
        return self._list(list(items), _OR)

    def series(self, items: Iterable[str]) -> str:
        """A bare list, with no "and"."""
        return self._list(list(items), _NEXT)

    def _list(self, items: list[str], ending: str) -> str:
        if len(items) < 2:
            return "".join(items)
        others = reduce(lambda others, last: self(_NEXT, others=others, last=last), items[:-1])
        return self(ending, others=others, last=items[-1])

    def _fill(self, message: str, values: Mapping[str, object]) -> str:
        if self.code == "ko" and "/" in message:
            values = {name: Inflected(value) for name, value in values.items()}
        text = message.format_map(values)
        if "`" in message or "`/" in text:
            return COMMAND_SPAN.sub(lambda span: f"`{self.command(span[1])}`", text)
        return text


@cache
def codes() -> tuple[str, ...]:
    """English, and one more for each `locales/<code>.po`."""
    names = sorted(entry.name for entry in files("render").joinpath("locales").iterdir())
    return (SOURCE, *(name.removesuffix(".po") for name in names if name.endswith(".po")))


def code_of(locale: str) -> str:
    """For a locale such as `en-GB`; English if it has no catalogue."""
    code = locale.replace("_", "-").partition("-")[0].lower()
    return code if code in codes() else SOURCE


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == SOURCE:
        return NullTranslations()
    source = files("render").joinpath("locales", f"{code}.po").read_bytes()
    write_mo(compiled := BytesIO(), read_po(BytesIO(source)))
    return GNUTranslations(BytesIO(compiled.getvalue()))


@cache
def _language(code: str, client: str) -> Language:
    return Language(code, _catalogue(code), _catalogue(client))


def language(locale: str, client: str | None = None) -> Language:
    """`client` is the locale of the one reader's Discord, where that is known and may differ."""
    return _language(code_of(locale), code_of(client or locale))


def public_language(locale: str) -> Language:
    """For a message with many readers. It gives commands their default names, which every client has."""
    return language(locale, SOURCE)


def languages() -> dict[str, Language]:
    return {code: _language(code, code) for code in codes()}
