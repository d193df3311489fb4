"""Which earlier choices a move takes back or changes, before they have been played."""

from collections import Counter
from collections.abc import Iterable

from rules.contract import Move, Revision
from rules.notredame import plans
from rules.notredame.moves import Back, ChangePick, ClearPlan, ConfirmPlan, Pick
from rules.notredame.position import Intent
from rules.notredame.turn import Turn


def revised_by(now: Turn, move: Move) -> list[Revision]:
    if isinstance(move, ChangePick):
        return [(Pick(now.hand[-1].action), Pick(move.card))]
    if not now.secrets.plan:
        return []
    if isinstance(move, Back):
        gone = _choices(now.secrets.plan) - _choices(plans.taken_back(now).plan)
    elif isinstance(move, ClearPlan):
        gone = _choices(now.secrets.plan)
    else:
        stopped = [step.intent for step in plans.stopped(now)]
        if stopped and not isinstance(move, ConfirmPlan):
            # A choice replaces only the step that is open again.
            stopped = [intent for intent in stopped if intent.stage == plans.outlook(now)[-1].stage]
        gone = _choices(stopped)
    return [(choice, None) for choice in gone.elements()]


def _choices(plan: Iterable[Intent]) -> Counter[Move]:
    return Counter(choice for intent in plan for choice in intent.choices)
