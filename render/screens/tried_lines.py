"""What the board and a seat's screens say of suggestions and of a turn left ready, with their controls."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from render import PRESENTERS
from render.scene import Scene
from render.screen import Act, Button, Verb
from render.text.language import Language
from render.text.markup import clip, plain, words
from render.tried import TriedTurn

_SUGGESTIONS_SHOWN = 3
#: Characters. **See it** has all of a longer turn.
_LONGEST_LINE, _LONGEST_STEP = 240, 100


def shown(scene: Scene[Any]) -> Sequence[TriedTurn]:
    """The latest suggestions, oldest first."""
    return scene.suggestions[-_SUGGESTIONS_SHOWN:]


def in_a_line(turn: TriedTurn, say: Language) -> str:
    runs = ((step, len([*run])) for step, run in groupby(turn.steps))
    steps = [say("{step} ×{count}", step=step, count=count) if count > 1 else step for step, count in runs]
    # Commas would not part steps that have their own.
    punctuated = any(re.search("[,:、：]", step) for step in steps)
    return plain(clip(" → ".join(steps) if punctuated else say.series(steps), _LONGEST_LINE))


def suggestions(scene: Scene[Any], room: int | None = None) -> list[str]:
    """To fit `room` words they lose a computer's reason, and then their later steps. **See it** has those."""
    turns = shown(scene)
    longest = max((len(turn.steps) for turn in turns), default=0)
    for most in (None, *range(longest, 0, -1)):
        lines = [
            f"💡 {f'**{number}** ' if len(turns) > 1 else ''}{_addressed(scene, turn, most)}"
            for number, turn in enumerate(turns, start=1)
        ]
        if room is None or sum(map(words, lines)) <= room:
            break
    return lines


def _addressed(scene: Scene[Any], turn: TriedTurn, most: int | None) -> str:
    """Unless it is for the one seat that is to move, it says whose move it is."""
    line = suggestion(scene, turn, most)
    if scene.waiting == (turn.seat,):
        return line
    return scene.say("For {name}: {suggestion}", name=scene.name(turn.seat), suggestion=line)


def suggestion(scene: Scene[Any], turn: TriedTurn, most: int | None = None) -> str:
    """With `most`, it is cut to that many steps, and has no reason."""
    say = scene.say
    # Leaving out a single step would save nothing.
    cut = most is not None and len(turn.steps) > most + 1
    steps = in_a_line(replace(turn, steps=[*turn.steps[:most], say("and more")]) if cut else turn, say)
    name = None if turn.motive or turn.author is None else scene.name(turn.author)
    if most is not None:
        line = say("{name}: {steps}.", name=name or say("Computer"), steps=steps)
    elif name:
        line = say("{name} suggests: {steps}.", name=name, steps=steps)
    else:
        line = say("A computer suggests: {steps}.", steps=steps)
    if turn.stopped is not None:
        return f"{line} ✋ {no_longer_possible(turn, say)}"
    unrated = say("Following it is not rated.") if costs_rating(scene, turn) else ""
    why = reason(scene, turn) if most is None else ""
    return " ".join(filter(None, (line, why, danger(scene, turn), unrated)))


def no_longer_possible(turn: TriedTurn, say: Language) -> str:
    assert turn.stopped is not None
    return say("“{step}” is no longer possible.", step=_step(turn, turn.stopped))


def reason(scene: Scene[Any], turn: TriedTurn) -> str:
    names = [plain(occupant.name) for occupant in scene.table.occupants]
    return PRESENTERS[scene.table.game].motive(turn.motive, names, scene.say) if turn.motive else ""


def danger(scene: Scene[Any], turn: TriedTurn) -> str:
    return PRESENTERS[scene.table.game].danger_change(*turn.danger, scene.say) if turn.danger else ""


def costs_rating(scene: Scene[Any], turn: TriedTurn) -> bool:
    return turn.advised and scene.table.rated and not scene.table.occupants[turn.seat].assisted


def suggestion_controls(scene: Scene[Any]) -> list[Button]:
    """The last is enough to reach them all."""
    say, turns = scene.say, shown(scene)
    if not turns:
        return []
    plays = [
        Button(
            say("Play {number}", number=number) if len(turns) > 1 else say("Play it"),
            Act(Verb.PLAY_SUGGESTION, turn.key),
            "good",
            "" if scene.text_only else "💡",
        )
        for number, turn in enumerate(turns, start=1)
        if turn.stopped is None and scene.viewer in (None, turn.seat)
        if not scene.table.occupants[turn.seat].computer
    ]
    see = say("See them") if len(turns) > 1 else say("See it")
    return [*plays, Button(see, Act(Verb.SUGGESTION, turns[0].key))]


def meanwhile(scene: Scene[Any]) -> list[str]:
    """For a player who has nothing to do and no turn left ready. Computers leave no time for one."""
    table, viewer, line = scene.table, scene.viewer, PRESENTERS[scene.table.game].meanwhile
    if viewer is None or scene.ready or table.status != "playing" or len(table.people) < 2:
        return []
    idle = set(table.seats_like(viewer)).isdisjoint(scene.waiting)
    return [f"-# {scene.say(line)}"] if line and idle else []


def ready(scene: Scene[Any], turn: TriedTurn | None) -> list[str]:
    """With the signs and the words of a plan in Notre Dame."""
    say = scene.say
    if turn is None:
        return []
    if turn.stopped is None:
        return [
            "📝 " + say("Left ready: {steps}.", steps=in_a_line(turn, say)),
            say("It plays itself, and I will call you if a step has to change or more is left to choose."),
        ]
    return [say("**Your ready turn has stopped**, and none of it is played."), *steps(turn, say)]


def steps(turn: TriedTurn, say: Language) -> list[str]:
    """A line for each, and for one that has stopped, why."""
    stopped = len(turn.steps) if turn.stopped is None else turn.stopped
    lines = [f"📝 {_step(turn, index)}" for index in range(stopped)]
    if turn.stopped is not None:
        lines.append(f"✋ {why_stopped(turn, say)}")
    return lines + [f"⏸️ {_step(turn, index)}" for index in range(stopped + 1, len(turn.steps))]


def why_stopped(turn: TriedTurn, say: Language) -> str:
    assert turn.stopped is not None
    if turn.illegal:
        why = no_longer_possible(turn, say)
    else:
        why = say("“{step}” would now give something else.", step=_step(turn, turn.stopped))
    return f"**{why}** {turn.detail}".rstrip()


def _step(turn: TriedTurn, index: int) -> str:
    return plain(clip(turn.steps[index], _LONGEST_STEP))
