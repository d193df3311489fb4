"""Puts words for the emoji that carry meaning, for a player who listens to the screen."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from render.language import Language
from render.menu import Barred, Entry, Exhibit, Menu
from render.reference import noted
from render.scene import Scene

E = TypeVar("E", bound=Entry)
#: Each sign's word; an empty one for a sign that only decorates.
Signs = Mapping[str, str]


class Speech:
    """With no signs it changes nothing."""

    def __init__(self, signs: Signs, say: Language) -> None:
        self._signs = signs
        self._say = say
        one = "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))
        self._sign = re.compile(one)
        self._run = re.compile(rf"((?:{one})+)(\d?)")

    @classmethod
    def of(cls, scene: Scene[Any], signs: Callable[[Language], Signs]) -> "Speech":
        return cls(signs(scene.say) if scene.text_only else {}, scene.say)

    def text(self, text: str) -> str:
        return self._run.sub(self._words, text) if self._signs else text

    def lines(self, lines: Iterable[str]) -> list[str]:
        return [self.text(line) for line in lines]

    def menu(self, menu: Menu) -> Menu:
        return self._entry(menu) if self._signs else menu

    def _words(self, run: re.Match[str]) -> str:
        words = self._say.all_of(filter(None, (self._signs[sign] for sign in self._sign.findall(run[1]))))
        return " ".join(filter(None, (words, run[2])))

    def _entry(self, entry: E) -> E:
        label, meaning = self.text(entry.label), self._signs.get(entry.emoji, "")
        if meaning.casefold() not in label.casefold():
            label = noted(label, meaning, self._say)
        changes: dict[str, Any] = {"label": label, "note": self.text(entry.note), "emoji": ""}
        if isinstance(entry, Barred):
            changes["reason"] = self.text(entry.reason)
        elif isinstance(entry, Menu):
            changes["prompt"] = self.text(entry.prompt)
            changes["entries"] = [self._entry(inner) for inner in entry.entries]
            changes["exhibit"] = entry.exhibit and partial(self._exhibit, entry.exhibit)
        return replace(entry, **changes)

    def _exhibit(self, show: Callable[[], Exhibit]) -> Exhibit:
        exhibit = show()
        return replace(exhibit, text=self.text(exhibit.text))
