"""The search for the best rest of a turn.

Plans with as many actions left compete, and the best of them are taken further.
"""

from math import inf
from typing import NamedTuple

from bot.ai.iberia.action_choices import actions_worth_trying
from bot.ai.iberia.evaluation import revised, survey_of, value, value_of
from bot.ai.iberia.event_choices import parts_worth_trying, plays
from bot.ai.iberia.inputs.forecast import Forecast
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.actions import Action
from bot.ai.iberia.model.bitboard import NOWHERE, SIZE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.layout import none_like
from bot.ai.network import Network


class Plan(NamedTuple):
    """Its value is as if the actions ended here."""

    value: float
    board: Board
    first: Action
    #: The first action that is more than a journey of one's own.
    purpose: Action
    #: The seats whose pawns or cards the first action moves, with all the parts of an event card.
    imposed: int
    #: The actions that may still follow. None follows a walk or a win.
    actions: int


def _then(plan: Plan, action: Action, board: Board, worth: float) -> Plan:
    opening = plan.first.kind == a.NOTHING
    purpose = action if plan.purpose.kind <= a.SHIP else plan.purpose
    imposed = board[b.IMPOSED] if opening or action.kind > a.PLAY else plan.imposed
    actions = 0 if action.kind == a.WALK or board[b.ENDING] else board[b.ACTIONS_LEFT]
    return Plan(worth, board, action if opening else plan.first, purpose, imposed, actions)


def best_of(plans: list[Plan]) -> Plan:
    best = 0
    for number in range(1, len(plans)):
        if plans[number].value > plans[best].value:
            best = number
    return plans[best]


def search(network: Network, forecast: Forecast, board: Board, width: int) -> list[Plan]:
    """Every plan that it evaluated. Each could be the whole turn.

    With no width, a plan is a single action, or a single move.
    There is none only if an event card is in play, and no choice for it is worth trying.
    """
    nothing = Action(a.NOTHING, board[b.PAWNS + board[b.CURRENT]], NOWHERE, NOWHERE)
    root = Plan(value(network, forecast, board), board, nothing, nothing, 0, 0)
    plans = none_like(root)
    if board[b.ENDING]:
        return [root]
    if board[b.EFFECT] == NOWHERE:
        plans.append(root)
        if board[b.ACTIONS_LEFT]:
            _extend(network, forecast, root, plans, width)
    if board[b.EFFECT] in (NOWHERE, a.WHEN_THE_PLANS_WERE_GOOD):
        for action in plays(board):
            played = a.after(board, action, 0)
            if played[b.EFFECT] == NOWHERE:
                plans.append(_then(root, action, played, value(network, forecast, played)))
            else:
                plans.extend(_uses(network, forecast, _then(root, action, played, 0.0)))
    else:
        plans.extend(_uses(network, forecast, root))
    # One More Day may have added two.
    for actions in range(board[b.ACTIONS_LEFT] + 2, 0, -1):
        ceiling = inf
        for _ in range(width):
            best = _best_open(plans, actions, ceiling)
            if best == NOWHERE:
                break
            # Plans of one value are the same actions in another order.
            ceiling = plans[best].value
            _extend(network, forecast, plans[best], plans, width)
    return plans


def _best_open(plans: list[Plan], actions: int, ceiling: float) -> int:
    best, most = NOWHERE, -inf
    for number in range(len(plans)):
        plan = plans[number]
        if plan.actions == actions and most < plan.value < ceiling:
            best, most = number, plan.value
    return best


def _extend(network: Network, forecast: Forecast, plan: Plan, plans: list[Plan], width: int) -> None:
    """By each action, and by each walk that ends the turn."""
    board, survey = plan.board, survey_of(network, forecast, plan.board)
    walks = survey.away[board[b.CURRENT]]
    actions = actions_worth_trying(board, forecast, survey.threats, survey.away)
    busy, furthest = 0, board[b.ACTIONS_LEFT] if width else 1
    for action in actions:
        busy |= 1 << action.city
    for city in range(SIZE):
        if walks[city] > furthest and not busy >> city & 1:
            continue
        there, walk = survey, Action(a.WALK, city, NOWHERE, NOWHERE)
        if walks[city]:
            there = revised(network, forecast, survey, a.after(board, walk, walks[city]))
        if 0 < walks[city] <= furthest:
            plans.append(_then(plan, walk, there.board, value_of(network, forecast, there)))
        for action in actions:
            if action.city == city:
                after = revised(network, forecast, there, a.after(board, action, walks[city]))
                plans.append(_then(plan, action, after.board, value_of(network, forecast, after)))


def _uses(network: Network, forecast: Forecast, plan: Plan) -> list[Plan]:
    """The ways to finish the event card in play. Of several parts, each but the last is the best alone."""
    uses = none_like(plan)
    while plan.board[b.EFFECT] != NOWHERE:
        board, survey = plan.board, survey_of(network, forecast, plan.board)
        parts = parts_worth_trying(board, forecast, survey.threats)
        if not parts:
            if not board[b.PARTS_DONE]:
                return uses
            parts.append(Action(a.DONE, board[b.PAWNS + board[b.CURRENT]], NOWHERE, NOWHERE))
        uses.clear()
        for part in parts:
            after = revised(network, forecast, survey, a.after(board, part, 0))
            uses.append(_then(plan, part, after.board, value_of(network, forecast, after)))
        plan = best_of(uses)
    return uses
