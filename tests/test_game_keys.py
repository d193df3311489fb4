"""The host names no game, so that a new one needs no change to it."""

import ast
import re
from pathlib import Path

from rules import GAMES

ROOT = Path(__file__).parent.parent
PACKAGES = {type(game).__module__.split(".")[1] for game in GAMES.values()}
NAMED = re.compile(rf"\b({'|'.join(map(re.escape, {*GAMES, *PACKAGES}))})\b")
#: The file that registers a game in each layer, and the name that it registers it under.
REGISTRIES = {
    "rules/__init__.py": "GAMES",
    "render/__init__.py": "PRESENTERS",
    "bot/ai/__init__.py": "PLAYERS",
    "cogs/__init__.py": "COGS",
}


def registering_lines(source, registry):
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) or re.match(rf"{registry}\b", ast.unparse(node)):
            yield from range(node.lineno, node.end_lineno + 1)


def test_outside_its_own_packages_a_game_is_named_only_where_it_is_registered():
    found, registered = [], set()
    layers = ("bot", "cogs", "render", "rules", "sandbox")
    for path in (
        path for layer in layers for kind in ("py", "js") for path in (ROOT / layer).rglob(f"*.{kind}")
    ):
        name = path.relative_to(ROOT)
        if PACKAGES & set(name.with_suffix("").parts):
            continue
        source, registry = path.read_text(encoding="utf-8"), REGISTRIES.get(name.as_posix())
        allowed = set(registering_lines(source, registry)) if registry else set()
        for number, line in enumerate(source.split("\n"), 1):
            if NAMED.search(line) and number in allowed:
                registered.add(name.as_posix())
            elif NAMED.search(line):
                found.append(f"{name}:{number}")
    assert found == []
    assert registered == REGISTRIES.keys()
