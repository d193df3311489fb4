"""Finds every message: those marked in the source, and the names in the slash commands."""

import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po
from discord import app_commands

from cogs import COGS
from render.language import CHOICE, COMMAND, OPTION

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "render" / "locales"
TEMPLATE = LOCALES / "parlour.pot"
KEYWORDS = {"N_": None, "NC_": ((1, "c"), 2), "say": None, "_say": None, "plural": (1, 2)}
#: Not a context: it marks a message as held to a description's length.
DESCRIPTION = "description"

Key = tuple[str, str]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one text, or its singular and plurals."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def key_of(message: Message) -> Key:
    return forms(message.id)[0], message.context or ""


def commands() -> Iterator[app_commands.Command | app_commands.Group]:
    for cog in COGS:
        # A cog builds its commands in __new__, so no bot is needed.
        made = cog.__new__(cog)
        yield from filter(None, [made.app_command])
        yield from made.walk_app_commands()


def _command_words() -> Iterator[tuple[str, str, str]]:
    for command in commands():
        path = f"/{command.qualified_name}"
        yield COMMAND, command.name, path
        yield DESCRIPTION, command.description, path
        for option in getattr(command, "parameters", ()):
            where = f"{path} {option.display_name}"
            yield OPTION, option.display_name, where
            yield DESCRIPTION, option.description, where
            yield from ((CHOICE, choice.name, where) for choice in option.choices)


@cache
def messages() -> Catalog:
    catalogue = Catalog()
    for package in ("bot", "cogs", "render"):
        for name, _, message, _, context in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            # With no line numbers, the file changes only when a message does.
            catalogue.add(message, locations=[(f"{package}/{Path(name).as_posix()}", 0)], context=context)
    for kind, text, where in _command_words():
        if re.search("[A-Za-z]", text):
            context = None if kind == DESCRIPTION else kind
            catalogue.add(text, context=context, auto_comments=[f"{kind}: {where}"])
    return catalogue


def template() -> bytes:
    write_po(
        out := BytesIO(), messages(), omit_header=True, sort_output=True, include_lineno=False, width=110
    )
    return out.getvalue()
