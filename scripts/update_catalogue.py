"""Rewrite render/locales/parlour.pot from the source, and bring each .po beside it into step.

update_catalogue.py                   rewrite them all
update_catalogue.py missing ko        list what Korean lacks, as lines of `tag English`
update_catalogue.py list ko           list every message, with its Korean
update_catalogue.py add ko FILE       take lines of `tag translation`; the first call makes a language
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from babel import localedata

from scripts.catalogue.template import LOCALES, TEMPLATE, messages, template
from scripts.catalogue.translations import Translations


def _save(translations: Translations) -> list[str]:
    translations.path.write_bytes(translations.file())
    print(f"{translations.code}: {len(translations.known)} translated, {len(translations.missing())} missing")
    return list(translations.faults())


def main() -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("verb", nargs="?", choices=("missing", "list", "add"))
    parser.add_argument("code", nargs="?", default="")
    parser.add_argument("file", nargs="?", type=Path, help="standard input if left out")
    asked = parser.parse_args()
    if asked.verb is None:
        TEMPLATE.write_bytes(template())
        paths = sorted(LOCALES.glob("*.po"))
        problems = [fault for path in paths for fault in _save(Translations(path, messages()))]
    elif not (asked.code.isalpha() and asked.code.islower() and localedata.exists(asked.code)):
        parser.error(f"{asked.code!r} is not a language code such as ko or ja")
    elif asked.file and not asked.file.is_file():
        parser.error(f"there is no file {asked.file}")
    else:
        translations = Translations(LOCALES / f"{asked.code}.po", messages())
        if asked.verb != "add":
            print(*translations.listing(everything=asked.verb == "list"), sep="\n")
            return 0
        text = asked.file.read_text(encoding="utf-8") if asked.file else sys.stdin.read()
        problems = [f"Refused {line}" for line in translations.add(text.splitlines())]
        problems += _save(translations)
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
