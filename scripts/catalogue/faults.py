"""What can be wrong with a translation, short of its meaning."""

import re
from collections.abc import Iterator, Mapping
from string import Formatter

from babel.core import get_global
from babel.messages.catalog import Message

from render.text.language import CHOICE, COMMAND, COMMAND_SPAN, OPTION
from render.text.particles import PARTICLES
from scripts.catalogue.template import DESCRIPTION, Key, forms

#: Written in Latin letters in every language.
_UNTRANSLATED = {
    *("Parlour", "Discord"),  # Proper names.
    "English",  # A language is named in itself.
    *("True", "False"),  # Discord shows a yes-or-no option's values so.
    *("DM", "ID", "CPU", "UTC", "KST", "JST"),  # Initials that are usual in Korean and Japanese.
}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_FIXED_PARTICLE = re.compile(r"\{\w+\}[*”]*(?:이|가|은|는|을|를|과|와|으로|로)(?![가-힣])")


def english_in(text: str) -> list[str]:
    """For text in a script other than Latin."""
    return [word for word in re.findall("[A-Za-z]{2,}", text) if word not in _UNTRANSLATED]


def in_latin_script(code: str) -> bool:
    return "_Latn" in get_global("likely_subtags").get(code, "_Latn")


def faults(message: Message, text: str, code: str, known: Mapping[Key, tuple[str, ...]]) -> Iterator[str]:
    """Of one form of the message's translation. `known` holds the language's other translations."""
    if not text.strip():
        yield "it is empty"
        return
    try:
        yield from _placeholders(message, text, code)
    except ValueError as error:
        yield f"its braces are broken: {error}"
    source = forms(message.id)[-1]
    yield from _markup(source, text, known)
    yield from _command_rules(message, text)
    prose = _PLACEHOLDER.sub(" ", COMMAND_SPAN.sub(" ", text))
    if in_latin_script(code):
        if text == source and len(english_in(prose)) > 3:
            yield "it is still in English"
    elif left := english_in(prose):
        yield f"English is left in it: {' '.join(left)}"


def _fields(text: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _placeholders(message: Message, text: str, code: str) -> Iterator[str]:
    english = [_fields(form) for form in forms(message.id)]
    offered = set().union(*english) | ({("count", "")} if message.pluralizable else set())
    particles = {mark + pair for pair in PARTICLES for mark in ("", "~") if code == "ko"}
    used = _fields(text)
    for name, spec in sorted(used):
        if (name, "" if spec in particles else spec) not in offered:
            yield f"it has an unknown placeholder {{{name}{':' * bool(spec)}{spec}}}"
    shown = {name for name, spec in used if not spec.startswith("~")}
    for name in sorted({name for name, _ in set.intersection(*english)} - shown):
        yield f"it lacks {{{name}}}"
    if code == "ko" and (fixed := _FIXED_PARTICLE.search(text)):
        yield f"the particle in {fixed[0]} must follow the value's sound"


def _markup(source: str, text: str, known: Mapping[Key, tuple[str, ...]]) -> Iterator[str]:
    for mark in ("*", "`", "__", "~~", "||", "]("):
        if text.count(mark) != source.count(mark):
            yield f"it has {text.count(mark)} of {mark} for the original's {source.count(mark)}"
    if any(part != part.strip() for part in text.split("**")[1::2]):
        yield "bold text starts or ends with a space"
    if text != text.strip() and source == source.strip():
        yield "it starts or ends with a space"
    if sorted(COMMAND_SPAN.findall(text)) != sorted(COMMAND_SPAN.findall(source)):
        yield "text in backticks must stay as it is: commands are translated as they are shown"
    for bold in source.split("**")[1::2]:
        label = known.get((bold, "")) or known.get((f"{bold}…", ""))
        if label and "{" not in bold and label[0].rstrip("…") not in text:
            yield f"it must call **{bold}** by its label, {label[0]}"


def _command_rules(message: Message, text: str) -> Iterator[str]:
    if message.context in (COMMAND, OPTION) and not (
        re.fullmatch(r"[-\w]{1,32}", text) and text == text.lower()
    ):
        yield "a name is 1 to 32 lower-case letters, digits, - or _"
    described = any(comment.startswith(DESCRIPTION) for comment in message.auto_comments)
    if (described or message.context == CHOICE) and len(text) > 100:
        yield "Discord allows it 100 characters"
