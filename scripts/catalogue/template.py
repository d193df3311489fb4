"""Finds every message: those marked in the source and the sandbox's page, and slash commands' names."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po
from discord import app_commands

from cogs import COGS
from render.text.language import CHOICE, COMMAND, OPTION
from sandbox.words import page_messages

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "render" / "locales"
TEMPLATE = LOCALES / "parlour.pot"
#: Not a context: it marks a message as held to a description's length.
DESCRIPTION = "description"

Key = tuple[str, str]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one text, or its singular and plurals."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def key_of(message: Message) -> Key:
    return forms(message.id)[0], message.context or ""


def marked(source: str) -> Iterator[tuple[str | tuple[str, str], str | None]]:
    """Messages and their contexts. Babel's own extractor sees into f-strings only from Python 3.12."""
    if not re.search(r"(say|plural|NC?_)\(", source):
        return
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args)
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        match name, call.args:
            case "plural", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield (one, many), None
            case "NC_", [ast.Constant(str(context)), ast.Constant(str(message))]:
                yield message, context
            case "N_" | "say" | "_say", [message]:
                yield from ((text, None) for text in _literals(message))


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []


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
    for path in sorted(
        path for package in ("bot", "cogs", "render", "sandbox") for path in (ROOT / package).rglob("*.py")
    ):
        for message, context in marked(path.read_text(encoding="utf-8")):
            # With no line numbers, the file changes only when a message does.
            catalogue.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for path, message in page_messages():
        catalogue.add(message, locations=[(f"sandbox/static/{path.name}", 0)])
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
