"""The page's own sentences. Its scripts mark each with `say("…")`, and the catalogue translates them."""

import re
from functools import cache
from pathlib import Path

from render.text.language import language

STATIC = Path(__file__).with_name("static")


@cache
def page_messages() -> tuple[tuple[Path, str], ...]:
    return tuple(
        (path, message)
        for path in sorted(STATIC.glob("*.js"))
        for message in re.findall(r'\bsay\(\s*"([^"]+)"', path.read_text(encoding="utf-8"))
    )


def translations(locale: str) -> dict[str, str]:
    """The page fills in their placeholders, so none of them can take a Korean particle."""
    return {message: language(locale).catalogue.gettext(message) for _, message in page_messages()}
