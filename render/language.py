"""The translation catalogue. Every sentence a player reads is looked up here, whole."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCE = "en"


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Mark a message for the catalogue, to be translated where it is used."""
    return message


class Language:
    """By convention named `say`: extraction finds `say(...)`, `say.plural(...)` and `N_(...)`."""

    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue
        self._locale = Locale.parse("en_GB" if code == SOURCE else code)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The count is `{count}` in the message."""
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def all_of(self, items: Iterable[str]) -> str:
        return self._list(items, "standard")

    def one_of(self, items: Iterable[str]) -> str:
        return self._list(items, "or")

    def series(self, items: Iterable[str]) -> str:
        """A bare list, with no "and"."""
        return self._list(items, "unit")

    def _list(self, items: Iterable[str], style: Literal["standard", "or", "unit"]) -> str:
        listed = list(items)
        return format_list(listed, style, self._locale) if len(listed) > 1 else "".join(listed)


@cache
def languages() -> dict[str, Language]:
    """English, and one more for each `locales/<code>.po`."""
    found = {SOURCE: Language(SOURCE, NullTranslations())}
    for entry in files(__package__).joinpath("locales").iterdir():
        if entry.name.endswith(".po"):
            compiled = BytesIO()
            write_mo(compiled, read_po(BytesIO(entry.read_bytes())))
            code = entry.name.removesuffix(".po")
            found[code] = Language(code, GNUTranslations(BytesIO(compiled.getvalue())))
    return found


def language(locale: str) -> Language:
    """The catalogue for a locale such as `en-GB`, or English if there is none."""
    known = languages()
    return known.get(locale.replace("_", "-").partition("-")[0].lower(), known[SOURCE])
