"""Planning a round. A player's choices are rehearsed as if nobody else moved, and kept until their turn."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct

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
_NEXT = dict(pairwise(Stage))


class Rehearsal(Struct):
    """A stage as far as its choices go. `question` is the next, or None if the stage is whole."""

    stage: Stage
    turn: Turn
    asking: Asking[None]
    choices: tuple[Choice, ...] = ()
    question: Question | None = None

    @property
    def intent(self) -> Intent:
        return Intent(self.stage, self.choices, None if self.question else self.turn.takings)

    def answer(self, choice: Choice) -> None:
        """With one of the question's options."""
        self.choices += (choice,)
        try:
            self.question = self.asking.send(choice)
        except StopIteration:
            self.question = None
            self.turn.player.stage = _NEXT[self.stage]


def afresh(before: Turn) -> Rehearsal:
    turn = before.fork()
    stage = turn.player.stage
    asking = _RULES[stage](turn)
    question = next(asking, None)
    if question is None:
        turn.player.stage = _NEXT[stage]
    return Rehearsal(stage, turn, asking, (), question)


def rehearse(before: Turn, choices: Sequence[Choice]) -> Rehearsal | None:
    """None if a choice is not legal."""
    rehearsal = afresh(before)
    for choice in choices:
        if rehearsal.question is None or choice not in rehearsal.question.options:
            return None
        rehearsal.answer(choice)
    return rehearsal


def intent_for(turn: Turn) -> Intent | None:
    for intent in turn.secrets.plan:
        if intent.stage == turn.player.stage:
            return intent
    return None


def outlook(now: Turn) -> list[Rehearsal]:
    """The rest of the round as planned, up to the first open question.

    A stage whose choices no longer hold is open again.
    """
    stages: list[Rehearsal] = []
    while now.player.stage in _RULES:
        intent = intent_for(now)
        planned = rehearse(now, intent.choices) if intent else None
        stage = planned if planned and planned.intent == intent else afresh(now)
        stages.append(stage)
        if stage.question:
            break
        now = stage.turn
    return stages


def moves(now: Turn) -> list[Move]:
    stages = outlook(now)
    options: list[Move] = [*stages[-1].question.options] if stages and stages[-1].question else []
    chosen = 0
    for stage in stages:
        chosen += len(stage.choices)
    if chosen:
        options.append(Back())
    if chosen > 1 or (now.secrets.plan and now.secrets.plan[-1].stage > stages[-1].stage):
        options.append(ClearPlan())
    return options


def extended(now: Turn, choice: Choice) -> Rehearsal:
    """The open stage with one more legal choice."""
    rehearsal = outlook(now)[-1]
    rehearsal.answer(choice)
    return rehearsal


def including(plan: tuple[Intent, ...], intent: Intent) -> tuple[Intent, ...]:
    """Later stages outlive a change to an earlier one, if they still hold."""
    if not plan or (len(plan) == 1 and plan[0].stage == intent.stage):
        return (intent,)
    others = [other for other in plan if other.stage != intent.stage]
    return tuple(sorted([*others, intent], key=lambda intent: intent.stage))


def amended(now: Turn, move: Choice | Back | ClearPlan) -> tuple[Intent, ...]:
    """The plan after a legal move."""
    if isinstance(move, ClearPlan):
        return ()
    if isinstance(move, Back):
        stages = outlook(now)
        *kept, last = (stage.intent for stage in stages if stage.choices)
        if last.choices[1:]:
            kept.append(Intent(last.stage, last.choices[:-1]))
        return (*kept, *(intent for intent in now.secrets.plan if intent.stage > stages[-1].stage))
    return including(now.secrets.plan, extended(now, move).intent)
