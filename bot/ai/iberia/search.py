"""The search for the best rest of a turn.

Plans with as many actions left compete, and the best of them are taken further. With steps to spare, the
best whole plans are then tried against what the next players could make of them.
"""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.iberia import bitboard
from bot.ai.iberia.actions import Action, Actions
from bot.ai.iberia.bitboard import CITIES, NOWHERE, REGIONS_AT
from bot.ai.iberia.etiquette import Etiquette, imposes_on
from bot.ai.iberia.evaluation import WON, Evaluator
from bot.ai.iberia.model import Model
from rules.contract import Move
from rules.iberia.components import ACTIONS
from rules.iberia.moves import Carriage, EndTurn, Ship, Train

#: Of two plans that end alike, the shorter is taken.
_UNUSED_ACTION = 0.01
#: The turns after this one that a plan is tried against, and about the steps that each takes.
_TURNS_AHEAD = 3
_STEPS_A_TURN = 280
#: With fewer steps than this, none is spent on later turns.
_BUDGET_FOR_LOOKAHEAD = 2500
#: Plans further behind the best than this are not tried against later turns.
_PRUNING_MARGIN = 8


class Plan(Struct, frozen=True, gc=False):
    value: float
    model: Model
    #: The move that comes before the actions, such as playing an event card.
    opening: Move | None = None
    actions: tuple[Action, ...] = ()
    #: What it costs to keep people waiting for their consent. The value has paid it.
    consent_cost: float = 0
    #: The seats whose pawns or cards the opening leads to moving.
    imposed: tuple[int, ...] = ()


BY_VALUE = attrgetter("value")


def best_plan(evaluator: Evaluator, starts: Sequence[Plan], etiquette: Etiquette, budget: int) -> Plan:
    """For the current player. Whatever the budget, one plan is followed to the end of the turn."""
    seat = evaluator.position.current
    spare = budget - evaluator.steps
    if spare < _BUDGET_FOR_LOOKAHEAD or not evaluator.team.turns_left:
        return max(_search(evaluator, starts, seat, etiquette, budget), key=BY_VALUE)
    plans = sorted(
        _search(evaluator, starts, seat, etiquette, evaluator.steps + spare // 4), key=BY_VALUE, reverse=True
    )
    # Only where the pawns and the cards end up makes much difference to the next players.
    candidates: dict[object, Plan] = {}
    for plan in plans:
        if plan.value < plans[0].value - _PRUNING_MARGIN:
            break
        candidates.setdefault((plan.model.pawns, plan.model.hands), plan)
    if len(candidates) == 1 or plans[0].value >= WON:
        return plans[0]
    best, best_value, most_steps = plans[0], -inf, _TURNS_AHEAD * _STEPS_A_TURN
    for plan in candidates.values():
        if evaluator.steps + most_steps > budget:
            break
        began = evaluator.steps
        if (value := plan.value + _lookahead_value(evaluator, plan)) > best_value:
            best, best_value = plan, value
        most_steps = max(most_steps, evaluator.steps - began)
    return best


def _lookahead_value(evaluator: Evaluator, plan: Plan) -> float:
    """How well the team would stand after each of the next turns, summed, were no card drawn meanwhile."""
    total, reached = 0.0, plan
    for turn in range(1, min(_TURNS_AHEAD, evaluator.team.turns_left) + 1):
        if reached.value < WON:
            model = replace(
                _with_nurse_placed(evaluator, reached.model), actions_left=ACTIONS, built_double=False
            )
            seat = (evaluator.position.current + turn) % len(model.pawns)
            reached = max(
                _search(evaluator, [Plan(evaluator.value(model), model)], seat, Etiquette(), 0), key=BY_VALUE
            )
        total += reached.value - plan.consent_cost
    return total


def _with_nurse_placed(evaluator: Evaluator, model: Model) -> Model:
    if evaluator.team.nurse is None or model.nurse != NOWHERE:
        return model
    costs, regions = evaluator.disease.costs(model), REGIONS_AT[model.pawns[evaluator.team.nurse]]
    return replace(model, nurse=max(regions, key=lambda region: evaluator.disease.nursing(costs, region)))


def _search(
    evaluator: Evaluator, starts: Sequence[Plan], seat: int, etiquette: Etiquette, budget: int
) -> list[Plan]:
    """Every plan that it evaluated. Each could be the whole turn."""
    plans = [
        replace(start, value=start.value + _UNUSED_ACTION * start.model.actions_left) for start in starts
    ]
    most = max(start.model.actions_left for start in starts)
    unfinished: list[list[Plan]] = [[] for _ in range(most + 1)]
    for plan in plans:
        unfinished[plan.model.actions_left].append(plan)
    first, seen = plans[0], {start.model for start in starts}
    for actions in range(most, 0, -1):
        # More actions reach more cities, so each plan costs more to take further.
        limit = evaluator.steps + (budget - evaluator.steps) * 2 // (actions + 1)
        candidates = sorted(unfinished[actions], key=lambda plan: (plan is not first, -plan.value))
        for plan in candidates:
            if plan.value >= WON:
                break
            for action, model in Actions(evaluator, plan.model, seat, etiquette.unwilling):
                if model in seen:
                    continue
                seen.add(model)
                consent_cost = (
                    plan.consent_cost + etiquette.consent_cost(imposes_on(action.move))
                    if etiquette.people
                    else 0
                )
                value = evaluator.value(model) + _UNUSED_ACTION * model.actions_left - consent_cost
                plans.append(
                    Plan(value, model, plan.opening, (*plan.actions, action), consent_cost, plan.imposed)
                )
                if action.move is not None:
                    unfinished[model.actions_left].append(plans[-1])
            if evaluator.steps >= limit:
                break
    return plans


def first_move(evaluator: Evaluator, plan: Plan) -> Move:
    if plan.opening is not None:
        return plan.opening
    if not plan.actions:
        return EndTurn()
    seat, goal, move = evaluator.position.current, plan.actions[0].city, plan.actions[0].move
    here, railways = evaluator.root.pawns[seat], evaluator.root.railways
    if here == goal:
        assert move is not None
        return move
    lines = bitboard.free_lines(railways, evaluator.team.roles[seat] == "sailor")
    city = min(
        bitboard.members(bitboard.one_move(1 << here, lines)), key=bitboard.distances(goal, lines).__getitem__
    )
    if bitboard.NEIGHBOURS[here] >> city & 1:
        return Carriage(CITIES[city])
    by_rail = bitboard.one_move(1 << here, bitboard.networks(railways)) >> city & 1
    return Train(CITIES[city]) if by_rail else Ship(CITIES[city])
