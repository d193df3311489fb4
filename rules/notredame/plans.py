"""Planning a round. A player's choices are rehearsed as if nobody else moved, and kept until their turn."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rules.contract import Move
from rules.notredame import actions, persons, plague
from rules.notredame.moves import Back, Choice, ClearPlan, ConfirmPlan
from rules.notredame.position import Intent, Secrets, Stage, Takings
from rules.notredame.turn import Asking, Question, Turn

_RULES: dict[Stage, Callable[[Turn], Asking[None]]] = {
    Stage.FIRST_CARD: actions.choose_card,
    Stage.SECOND_CARD: actions.choose_card,
    Stage.HIRE: persons.choose_person,
    Stage.PLAGUE: plague.plague,
}
_NEXT = dict(pairwise(Stage))


class Rehearsal(Struct, gc=False):
    """A stage as far as its choices go. `question` is the next, or None if the stage is whole."""

    stage: Stage
    turn: Turn
    asking: Asking[None]
    choices: tuple[Choice, ...] = ()
    question: Question | None = None

    @property
    def intent(self) -> Intent:
        return Intent(self.stage, self.choices, None if self.question else self.turn.takings)

    def offers(self, choice: Choice) -> bool:
        return self.question is not None and choice in self.question.options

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
        if not rehearsal.offers(choice):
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


class Stopped(Struct, frozen=True):
    """A planned step that no longer holds. `turn` is the seat as that stage would begin."""

    intent: Intent
    turn: Turn
    #: The first of its choices that is not legal, if any.
    illegal: Choice | None
    #: What its choices would give now, if they are legal and finish the stage.
    gives: Takings | None


def stopped(now: Turn) -> list[Stopped]:
    """At most one is open again. Any before it leave nothing to choose, like a hire with no coin."""
    found = []
    for stage in outlook(now):
        intent = intent_for(now)
        if intent and intent != stage.intent:
            again = afresh(now)
            for choice in intent.choices:
                if not again.offers(choice):
                    found.append(Stopped(intent, now, choice, None))
                    break
                again.answer(choice)
            else:
                found.append(Stopped(intent, now, None, again.intent.gives))
        now = stage.turn
    return found


def steps_after(plan: tuple[Intent, ...], stage: Stage) -> tuple[Intent, ...]:
    return tuple([intent for intent in plan if intent.stage > stage])


def moves(now: Turn, stages: list[Rehearsal] | None = None) -> list[Move]:
    """`stages` is the seat's `outlook`, if that is at hand."""
    stages, secrets = stages or outlook(now), now.secrets
    options: list[Move] = [*stages[-1].question.options] if stages and stages[-1].question else []
    if secrets.paused and stages[0].question is None:
        options.append(ConfirmPlan())
    chosen = planned = 0
    for stage in stages:
        chosen += len(stage.choices)
    for intent in secrets.plan:
        planned += len(intent.choices)
    if chosen or (secrets.paused and not secrets.plan):
        options.append(Back())
    if chosen > 1 or planned > chosen:
        options.append(ClearPlan())
    return options


def extended(now: Turn, choice: Choice) -> Rehearsal:
    """The open stage with one more legal choice."""
    rehearsal = outlook(now)[-1]
    rehearsal.answer(choice)
    return rehearsal


def pauses(secrets: Secrets, changed: Stage) -> bool:
    """Later steps outlive a change to an earlier one, but were chosen without it, so the plan pauses."""
    return secrets.paused or (bool(secrets.plan) and secrets.plan[-1].stage > changed)


def including(secrets: Secrets, intent: Intent) -> Secrets:
    if not secrets.plan or (len(secrets.plan) == 1 and secrets.plan[0].stage == intent.stage):
        return replace(secrets, plan=(intent,))
    earlier = [other for other in secrets.plan if other.stage < intent.stage]
    later = steps_after(secrets.plan, intent.stage)
    return replace(secrets, plan=(*earlier, intent, *later), paused=pauses(secrets, intent.stage))


def taken_back(now: Turn) -> Secrets:
    """After `Back`."""
    if not now.secrets.plan:
        return replace(now.secrets, paused=False)
    stages = outlook(now)
    *kept, last = (stage.intent for stage in stages if stage.choices)
    if last.choices[1:]:
        kept.append(Intent(last.stage, last.choices[:-1]))
    return replace(now.secrets, plan=(*kept, *steps_after(now.secrets.plan, stages[-1].stage)))


def confirmed(now: Turn) -> Secrets:
    """After `ConfirmPlan`. The player has seen which steps no longer hold, so those are dropped."""
    dropped = [step.intent for step in stopped(now)]
    plan = tuple(intent for intent in now.secrets.plan if intent not in dropped)
    return replace(now.secrets, plan=plan, paused=False)
