"""Replaces the emoji that carry meaning with words, for a player who uses a screen reader."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from render.menu import Barred, Entry, Exhibit, Menu, Pick
from render.reference import noted
from render.scene import Scene
from render.text.language import Language

E = TypeVar("E", bound=Entry)
#: Each sign's word; an empty one for a sign that only decorates.
Signs = Mapping[str, str]


class Speech:
    """With no signs it changes nothing."""

    def __init__(self, signs: Signs, say: Language) -> None:
        self._signs = signs
        self._say = say
        self._ornament = _any_of(sign for sign, word in signs.items() if not word)
        self._sign = _any_of(sign for sign, word in signs.items() if word)

    @classmethod
    def of(cls, scene: Scene[Any], signs: Callable[[Language], Signs]) -> "Speech":
        return cls(signs(scene.say) if scene.text_only else {}, scene.say)

    def text(self, text: str) -> str:
        if not self._signs:
            return text
        sign = self._sign
        # A screen reader ignores a double space, so one that separates groups becomes a semicolon.
        text = re.sub(f"  (?={sign})", "; ", re.sub(self._ornament, "", text))
        return re.sub(f"{sign}(?: ?{sign})*", self._words, text)

    def lines(self, lines: Iterable[str]) -> list[str]:
        return [self.text(line) for line in lines]

    def menu(self, menu: Menu) -> Menu:
        return self._entry(menu) if self._signs else menu

    def _words(self, run: re.Match[str]) -> str:
        return self._say.all_of(self._signs[sign] for sign in re.findall(self._sign, run[0]))

    def _named(self, entry: Entry, label: str) -> str:
        """With the word for the entry's emoji."""
        label, meaning = self.text(label), self._signs.get(entry.emoji, "")
        if meaning.casefold() not in label.casefold():
            subject = next((name for name in entry.names if name and name in label), label)
            label = label.replace(subject, noted(subject, meaning, self._say), 1)
        return label

    def _entry(self, entry: E) -> E:
        label = self._named(entry, entry.label)
        changes: dict[str, Any] = {"label": label, "note": self.text(entry.note), "emoji": ""}
        if isinstance(entry, Barred):
            changes["reason"] = self.text(entry.reason)
        elif isinstance(entry, Pick):
            changes["title"] = entry.title and self._named(entry, entry.title)
        elif isinstance(entry, Menu):
            changes["prompt"] = self.text(entry.prompt)
            changes["entries"] = [self._entry(inner) for inner in entry.entries]
            changes["exhibit"] = entry.exhibit and partial(self._exhibit, entry.exhibit)
        return replace(entry, **changes)

    def _exhibit(self, show: Callable[[], Exhibit]) -> Exhibit:
        exhibit = show()
        return replace(exhibit, text=self.text(exhibit.text))


def _any_of(signs: Iterable[str]) -> str:
    """A pattern that prefers the longest, and with no signs matches nothing."""
    return f"(?:{'|'.join(map(re.escape, sorted(signs, key=len, reverse=True))) or '(?!)'})"
