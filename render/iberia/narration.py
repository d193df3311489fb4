"""Gathering the log's sentences into lines."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from render.iberia.phrases import Phrases
from render.scene import Scene
from rules.contract import Event, Revealed
from rules.iberia.position import View

E = TypeVar("E", bound=Event)

_LONGEST_LINE = 400


class Narration:
    def __init__(self, scene: Scene[View], events: Sequence[Event]) -> None:
        self._scene = scene
        self._say = scene.say
        self._phrases = Phrases(scene.view.position, scene.say)
        self._left = [event for event in reversed(events) if not isinstance(event, Revealed)]
        self._lines: list[str] = []
        self._line_is_open = False

    def _line(self, text: str, *, runs_on: bool = True) -> None:
        self._lines.append(text)
        self._line_is_open = runs_on

    def _add(self, sentence: str) -> None:
        if self._line_is_open and len(self._lines[-1]) + len(sentence) < _LONGEST_LINE:
            self._lines[-1] += f" {sentence}"
        else:
            self._line(sentence)

    def _run(self, first: E, alike: Callable[[E], bool]) -> list[E]:
        """The event and those of its kind straight after it, which one sentence can tell."""
        run = [first]
        while self._left and isinstance(following := self._left[-1], type(first)) and alike(following):
            run.append(following)
            self._left.pop()
        return run
