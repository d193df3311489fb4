"""One language's .po file: reading it, filling it in, and writing it in step with the source."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from scripts.catalogue.faults import faults
from scripts.catalogue.template import Key, forms, key_of

#: Between the forms of a message with plurals.
_FORMS = " || "
_HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: {plurals}\\n"

"""


def _tag(message: Message) -> str:
    """Names a message in a listing, whatever is added around it."""
    return sha256(repr(key_of(message)).encode()).hexdigest()[:6]


class Translations:
    def __init__(self, path: Path, source: Catalog) -> None:
        self.path = path
        self.code = path.stem
        self._plurals = get_plural(self.code)
        self._source = [message for message in source if message.id]
        held = read_po(BytesIO(path.read_bytes() if path.exists() else b""))
        wanted = {(message.id, message.context) for message in self._source}
        self.known: dict[Key, tuple[str, ...]] = {
            key_of(message): forms(message.string)
            for message in held
            if (message.id, message.context) in wanted and not message.fuzzy and all(forms(message.string))
        }

    def missing(self) -> list[Message]:
        return [message for message in self._source if key_of(message) not in self.known]

    def faults(self) -> Iterator[str]:
        for message in self._source:
            for text in self.known.get(key_of(message), ()):
                for fault in faults(message, text, self.code, self.known):
                    yield f"{_tag(message)} {text}: {fault}"

    def listing(self, *, everything: bool = False) -> Iterator[str]:
        """A line for each missing message, under the place that uses it."""
        last = None
        for message in sorted(self._source if everything else self.missing(), key=_place):
            if _place(message) != last:
                yield f"# {(last := _place(message))}"
            line = f"{_tag(message)} {_FORMS.join(forms(message.id))}"
            if notes := message.auto_comments[:3] or [message.context] * bool(message.context):
                line += f"  # {'; '.join(notes)}"
            if known := self.known.get(key_of(message)):
                line += f"  => {_FORMS.join(known)}"
            yield line.replace("\n", "\\n")

    def add(self, lines: Iterable[str]) -> list[str]:
        """Takes lines of a tag, or the English and a tab, and then a translation. Returns those refused."""
        named: dict[str, list[Message]] = {}
        for message in self._source:
            english, context = key_of(message)
            for name in (_tag(message), f"{context}|{english}" if context else english):
                named.setdefault(name.replace("\n", "\\n"), []).append(message)
        refused = []
        for line in filter(None, map(str.strip, lines)):
            if line.startswith("#"):
                continue
            name, _, text = line.partition("\t" if "\t" in line else " ")
            texts = tuple(text.replace("\\n", "\n").split(_FORMS))
            if why := list(self._objections(named.get(name, []), texts)):
                refused.append(f"{line}: {'; '.join(why)}")
            else:
                self.known[key_of(named[name][0])] = texts
        return refused

    def _objections(self, fits: list[Message], texts: tuple[str, ...]) -> Iterator[str]:
        if len(fits) != 1:
            yield "two messages have this tag, so give the English" if fits else "there is no such message"
            return
        count = self._plurals.num_plurals if fits[0].pluralizable else 1
        if len(texts) != count:
            yield f"it needs {count} form(s), with{_FORMS}between them"
        for text in texts:
            # Labels are left to the check of the whole file, since they may come later in the batch.
            yield from faults(fits[0], text, self.code, {})

    def file(self) -> bytes:
        """Every message of the source and no other, unwrapped, so that a change is a line in a diff."""
        catalogue = Catalog(locale=self.code)
        for message in sorted(self._source, key=key_of):
            texts = self.known.get(key_of(message), ("",) * self._plurals.num_plurals)
            entry = catalogue.add(
                message.id, texts if message.pluralizable else texts[0], context=message.context
            )
            entry.flags.clear()
        write_po(out := BytesIO(), catalogue, omit_header=True, width=0)
        header = _HEADER.format(code=self.code, plurals=self._plurals.plural_forms)
        return header.encode() + out.getvalue().rstrip() + b"\n"


def _place(message: Message) -> str:
    return message.locations[0][0] if message.locations else "slash commands"
