"""Planning a round. A player's choices are rehearsed as if nobody else moved, and kept until their turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.contract import Move
from rules.notredame import actions, persons, plague
from rules.notredame.moves import Back, Choice, ClearPlan
from rules.notredame.position import Intent, Stage
from rules.notredame.turn import Asking, Question, Turn

_RULES: dict[Stage, Callable[[Turn], Asking[None]]] = {
    Stage.FIRST_CARD: actions.choose_card,
    Stage.SECOND_CARD: actions.choose_card,
    Stage.HIRE: persons.choose_person,
    Stage.PLAGUE: plague.plague,
}


class Rehearsal(NamedTuple):
    """A stage as far as its choices go. `question` is the next, or None if the stage is whole."""

    stage: Stage
    choices: tuple[Choice, ...]
    turn: Turn
    question: Question | None

    @property
    def intent(self) -> Intent:
        return Intent(self.stage, self.choices, None if self.question else self.turn.takings)


def rehearse(before: Turn, choices: Sequence[Choice]) -> Rehearsal | None:
    """None if a choice is not legal."""
    turn = before.fork()
    stage = turn.player.stage
    asking = _RULES[stage](turn)
    question = next(asking, None)
    for choice in choices:
        if question is None or choice not in question.options:
            return None
        try:
            question = asking.send(choice)
        except StopIteration:
            question = None
    if question is None:
        turn.player.stage = Stage(stage + 1)
    return Rehearsal(stage, tuple(choices), turn, question)


def afresh(before: Turn) -> Rehearsal:
    rehearsal = rehearse(before, ())
    assert rehearsal is not None
    return rehearsal


def intent_for(turn: Turn) -> Intent | None:
    return next((intent for intent in turn.secrets.plan if intent.stage == turn.player.stage), None)


def outlook(now: Turn) -> list[Rehearsal]:
    """The rest of the round as planned, up to the first open question.

    A stage whose choices no longer hold is open again.
    """
    stages: list[Rehearsal] = []
    while now.player.stage < Stage.DONE and not (stages and stages[-1].question):
        intent = intent_for(now)
        planned = rehearse(now, intent.choices) if intent else None
        stages.append(planned if planned and planned.intent == intent else afresh(now))
        now = stages[-1].turn
    return stages


def moves(now: Turn) -> list[Move]:
    stages = outlook(now)
    options: list[Move] = [*stages[-1].question.options] if stages and stages[-1].question else []
    chosen = sum(len(stage.choices) for stage in stages)
    if chosen:
        options.append(Back())
    if chosen > 1 or _beyond(now, stages):
        options.append(ClearPlan())
    return options


def _beyond(now: Turn, stages: Sequence[Rehearsal]) -> list[Intent]:
    """What is planned for after a stage that has come open again."""
    return [intent for intent in now.secrets.plan if intent.stage > stages[-1].stage]


def extended(now: Turn, choice: Choice) -> Rehearsal:
    """The open stage with one more legal choice."""
    *settled, last = outlook(now)
    rehearsal = rehearse(settled[-1].turn if settled else now, (*last.choices, choice))
    assert rehearsal is not None
    return rehearsal


def amended(now: Turn, move: Choice | Back | ClearPlan) -> tuple[Intent, ...]:
    """The plan after a legal move. Later stages outlive a change to an earlier one, if they still hold."""
    if isinstance(move, ClearPlan):
        return ()
    if isinstance(move, Back):
        stages = outlook(now)
        *kept, last = (stage.intent for stage in stages if stage.choices)
        if last.choices[1:]:
            kept.append(Intent(last.stage, last.choices[:-1]))
        return (*kept, *_beyond(now, stages))
    intent = extended(now, move).intent
    others = [other for other in now.secrets.plan if other.stage != intent.stage]
    return tuple(sorted([*others, intent], key=lambda intent: intent.stage))
