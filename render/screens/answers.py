"""The lines in which computers say whether they followed a suggestion, and why not."""

from dataclasses import replace
from typing import Any

from render.scene import Scene
from render.screens import tried_lines
from render.tried import TriedTurn


def lines(scene: Scene[Any]) -> list[str]:
    return [f"🤖 {_line(scene, turn)}".rstrip() for turn in scene.answered]


def _line(scene: Scene[Any], turn: TriedTurn) -> str:
    say, answer = scene.say, turn.answer
    assert answer is not None
    assert turn.author is not None
    names = {"name": scene.name(turn.seat), "author": scene.name(turn.author)}
    match answer.kind:
        case "following":
            return say("{name} followed the suggestion of {author}.", **names)
        case "another":
            return say("{name} preferred another suggestion to that of {author}.", **names)
        case "impossible":
            line = say("{name} could not follow all of the suggestion of {author}.", **names)
            known = answer.step < len(turn.steps)
            why = tried_lines.no_longer_possible(replace(turn, stopped=answer.step), say) if known else ""
        case "own_plan":
            line = say("{name} judged its own plan clearly better than the suggestion of {author}.", **names)
            why = tried_lines.reason(scene, replace(turn, motive=answer.motive))
    return f"{line} {why}"
