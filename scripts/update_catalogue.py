"""Rewrite render/locales/parlour.pot from the messages in the source."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "render" / "locales" / "parlour.pot"
KEYWORDS = {"N_": None, "say": None, "_say": None, "plural": (1, 2)}


def template() -> bytes:
    catalogue = Catalog()
    for package in ("bot", "cogs", "render"):
        for name, _, message, _, _ in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            # With no line numbers, the file changes only when a message does.
            catalogue.add(message, locations=[(f"{package}/{Path(name).as_posix()}", 0)])
    write_po(out := BytesIO(), catalogue, omit_header=True, sort_output=True, include_lineno=False, width=110)
    return out.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
