"""The search for the best rest of a turn.

Plans with as many actions left compete, and the best of them are taken further. With steps to spare, the
best whole plans are then tried against what the next players could make of them.
"""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.iberia import atlas
from bot.ai.iberia.atlas import CITIES, NOWHERE, REGIONS_AT
from bot.ai.iberia.deeds import Deed, Deeds
from bot.ai.iberia.judge import WON, Judge
from bot.ai.iberia.manners import Manners, imposes_on
from bot.ai.iberia.sketch import Sketch
from rules.contract import Move
from rules.iberia.components import ACTIONS
from rules.iberia.moves import Carriage, EndTurn, Ship, Train

#: Of two plans that end alike, the shorter is taken.
_UNUSED_ACTION = 0.01
#: The turns after this one that a plan is tried against, and about the steps that each takes.
_TURNS_AHEAD = 3
_STEPS_A_TURN = 280
#: With fewer steps than this, none is spent on later turns.
_LOOKING_AHEAD = 2500
#: Plans further behind the best than this are not tried against later turns.
_HOPELESS = 8


class Plan(Struct, frozen=True, gc=False):
    value: float
    sketch: Sketch
    #: The move that comes before the deeds, such as playing an event card.
    opening: Move | None = None
    deeds: tuple[Deed, ...] = ()
    #: What it costs to keep people waiting for their consent. The value has paid it.
    bother: float = 0
    #: The seats whose pawns or cards the opening leads to moving.
    imposed: tuple[int, ...] = ()


BY_VALUE = attrgetter("value")


def best_plan(judge: Judge, starts: Sequence[Plan], manners: Manners, budget: int) -> Plan:
    """For the current player. Whatever the budget, one plan is followed to the end of the turn."""
    seat = judge.position.current
    spare = budget - judge.steps
    if spare < _LOOKING_AHEAD or not judge.team.turns_left:
        return max(_search(judge, starts, seat, manners, budget), key=BY_VALUE)
    plans = sorted(
        _search(judge, starts, seat, manners, judge.steps + spare // 4), key=BY_VALUE, reverse=True
    )
    # Only where the pawns and the cards end up makes much difference to the next players.
    rivals: dict[object, Plan] = {}
    for plan in plans:
        if plan.value < plans[0].value - _HOPELESS:
            break
        rivals.setdefault((plan.sketch.pawns, plan.sketch.hands), plan)
    if len(rivals) == 1 or plans[0].value >= WON:
        return plans[0]
    best, best_value, dearest = plans[0], -inf, _TURNS_AHEAD * _STEPS_A_TURN
    for plan in rivals.values():
        if judge.steps + dearest > budget:
            break
        began = judge.steps
        if (value := plan.value + _sequel(judge, plan)) > best_value:
            best, best_value = plan, value
        dearest = max(dearest, judge.steps - began)
    return best


def _sequel(judge: Judge, plan: Plan) -> float:
    """How well the team would stand after each of the next turns, summed, were no card drawn meanwhile."""
    total, reached = 0.0, plan
    for turn in range(1, min(_TURNS_AHEAD, judge.team.turns_left) + 1):
        if reached.value < WON:
            sketch = replace(_with_nurse_placed(judge, reached.sketch), actions=ACTIONS, built_double=False)
            seat = (judge.position.current + turn) % len(sketch.pawns)
            reached = max(
                _search(judge, [Plan(judge.value(sketch), sketch)], seat, Manners(), 0), key=BY_VALUE
            )
        total += reached.value - plan.bother
    return total


def _with_nurse_placed(judge: Judge, sketch: Sketch) -> Sketch:
    if judge.team.nurse is None or sketch.nurse != NOWHERE:
        return sketch
    burden, regions = judge.sickness.burden(sketch), REGIONS_AT[sketch.pawns[judge.team.nurse]]
    return replace(sketch, nurse=max(regions, key=lambda region: judge.sickness.nursing(burden, region)))


def _search(judge: Judge, starts: Sequence[Plan], seat: int, manners: Manners, budget: int) -> list[Plan]:
    """Every plan that it weighed. Each could be the whole turn."""
    plans = [replace(start, value=start.value + _UNUSED_ACTION * start.sketch.actions) for start in starts]
    most = max(start.sketch.actions for start in starts)
    unfinished: list[list[Plan]] = [[] for _ in range(most + 1)]
    for plan in plans:
        unfinished[plan.sketch.actions].append(plan)
    first, seen = plans[0], {start.sketch for start in starts}
    for actions in range(most, 0, -1):
        # More actions reach more cities, so each plan costs more to take further.
        limit = judge.steps + (budget - judge.steps) * 2 // (actions + 1)
        rivals = sorted(unfinished[actions], key=lambda plan: (plan is not first, -plan.value))
        for plan in rivals:
            if plan.value >= WON:
                break
            for deed, sketch in Deeds(judge, plan.sketch, seat, manners.unwilling):
                if sketch in seen:
                    continue
                seen.add(sketch)
                bother = plan.bother + manners.bother(imposes_on(deed.move)) if manners.people else 0
                value = judge.value(sketch) + _UNUSED_ACTION * sketch.actions - bother
                plans.append(Plan(value, sketch, plan.opening, (*plan.deeds, deed), bother, plan.imposed))
                if deed.move is not None:
                    unfinished[sketch.actions].append(plans[-1])
            if judge.steps >= limit:
                break
    return plans


def first_move(judge: Judge, plan: Plan) -> Move:
    if plan.opening is not None:
        return plan.opening
    if not plan.deeds:
        return EndTurn()
    seat, goal, move = judge.position.current, plan.deeds[0].city, plan.deeds[0].move
    here, railways = judge.root.pawns[seat], judge.root.railways
    if here == goal:
        assert move is not None
        return move
    lines = atlas.free_lines(railways, judge.team.roles[seat] == "sailor")
    city = min(atlas.members(atlas.one_move(1 << here, lines)), key=atlas.distances(goal, lines).__getitem__)
    if atlas.NEIGHBOURS[here] >> city & 1:
        return Carriage(CITIES[city])
    by_rail = atlas.one_move(1 << here, atlas.networks(railways)) >> city & 1
    return Train(CITIES[city]) if by_rail else Ship(CITIES[city])
