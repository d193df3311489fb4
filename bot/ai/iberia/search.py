"""The search for the best rest of a turn.

Plans with as many actions left compete, and the best of them are taken further.
"""

from math import inf
from typing import NamedTuple

from bot.ai.iberia.action_choices import actions_worth_trying
from bot.ai.iberia.evaluation import value
from bot.ai.iberia.event_choices import parts_worth_trying, plays
from bot.ai.iberia.inputs.survey import Survey
from bot.ai.iberia.inputs.surveying import revise
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.actions import Action
from bot.ai.iberia.model.bitboard import NOWHERE, SIZE
from bot.ai.iberia.model.board import Board
from bot.ai.iberia.model.layout import none_like
from bot.ai.iberia.network import Network

#: The event cards that leave nothing to choose.
_AT_ONCE = (a.GOOD_SEASON, a.ONE_MORE_DAY, a.SECOND_CHANCE)


class Plan(NamedTuple):
    """Its value is as if the actions ended here."""

    value: float
    board: Board
    first: Action
    #: The first action that is more than a journey of one's own.
    purpose: Action
    #: The seats whose pawns or cards the first action moves, with all the parts of an event card.
    imposed: int


class Leaf(NamedTuple):
    """A plan that keeps no board, since few are looked at again. Each could be the whole turn."""

    value: float
    #: The number of the branch that it goes on from, with this walk and action.
    branch: int
    walk: int
    action: Action
    #: The actions that may still follow. None follows a walk or a win.
    actions: int


class Tree(NamedTuple):
    #: The plans that were taken further, from the one that does nothing.
    branches: list[Plan]
    leaves: list[Leaf]


def search(network: Network, survey: Survey, board: Board, width: int) -> Tree:
    """With no width, a plan is a single action, or a single move.

    There is no leaf only if an event card is in play, and no choice for it is worth trying.
    """
    nothing = Action(a.NOTHING, board[b.PAWNS + board[b.CURRENT]], NOWHERE, NOWHERE)
    root = Plan(value(network, survey, board), board, nothing, nothing, 0)
    idle = Leaf(root.value, 0, 0, nothing, 0)
    tree = Tree([root], none_like(idle))
    if board[b.ENDING] or board[b.EFFECT] == NOWHERE:
        tree.leaves.append(idle)
    if board[b.ENDING]:
        return tree
    if board[b.EFFECT] == NOWHERE and board[b.ACTIONS_LEFT]:
        _extend(network, survey, tree, 0, width)
    if board[b.EFFECT] in (NOWHERE, a.WHEN_THE_PLANS_WERE_GOOD):
        for action in plays(board):
            if action.second in _AT_ONCE:
                tree.leaves.append(_leaf(network, survey, board, 0, 0, action))
            else:
                _add_uses(network, survey, tree, _branch(tree, Leaf(0.0, 0, 0, action, 0)))
    else:
        _add_uses(network, survey, tree, 0)
    rival = root.value if board[b.EFFECT] == NOWHERE else -inf
    # One More Day may have added two.
    for actions in range(board[b.ACTIONS_LEFT] + 2, 0, -1):
        ceiling = inf
        for place in range(width):
            best = _best_open(tree.leaves, actions, ceiling)
            if best == NOWHERE:
                break
            # Playing no event card competes too, and has had its place.
            if actions == board[b.ACTIONS_LEFT] and place + 1 == width and tree.leaves[best].value < rival:
                break
            # Plans of one value are the same actions in another order.
            ceiling = tree.leaves[best].value
            _extend(network, survey, tree, _branch(tree, tree.leaves[best]), width)
    return tree


def plan_of(tree: Tree, leaf: Leaf) -> Plan:
    plan, action = tree.branches[leaf.branch], leaf.action
    board, opening = a.after(plan.board, action, leaf.walk), plan.first.kind == a.NOTHING
    purpose = action if plan.purpose.kind <= a.SHIP else plan.purpose
    imposed = board[b.IMPOSED] if opening or action.kind > a.PLAY else plan.imposed
    return Plan(leaf.value, board, action if opening else plan.first, purpose, imposed)


def best_of(leaves: list[Leaf]) -> Leaf:
    best = 0
    for number in range(1, len(leaves)):
        if leaves[number].value > leaves[best].value:
            best = number
    return leaves[best]


def _branch(tree: Tree, leaf: Leaf) -> int:
    tree.branches.append(plan_of(tree, leaf))
    return len(tree.branches) - 1


def _leaf(network: Network, survey: Survey, board: Board, branch: int, walk: int, action: Action) -> Leaf:
    after = a.after(board, action, walk)
    actions = 0 if action.kind == a.WALK or after[b.ENDING] else after[b.ACTIONS_LEFT]
    return Leaf(value(network, survey, after), branch, walk, action, actions)


def _best_open(leaves: list[Leaf], actions: int, ceiling: float) -> int:
    best, most = NOWHERE, -inf
    for number in range(len(leaves)):
        leaf = leaves[number]
        if leaf.actions == actions and most < leaf.value < ceiling:
            best, most = number, leaf.value
    return best


def _extend(network: Network, survey: Survey, tree: Tree, branch: int, width: int) -> None:
    """By each action, and by each walk that ends the turn."""
    plan, leaves, busy = tree.branches[branch], tree.leaves, False
    board = plan.board
    revise(survey, board)
    walks = survey.away[board[b.CURRENT]].copy()
    for action in actions_worth_trying(survey, board):
        leaf = _leaf(network, survey, board, branch, walks[action.city], action)
        leaves.append(leaf)
        busy = busy or (leaf.value > plan.value and not leaf.walk and action.kind > a.LIFT)
    # A walk that leaves an action over is better after whatever is worth doing here.
    furthest = board[b.ACTIONS_LEFT] if width else 1
    for city in range(SIZE):
        if (furthest if busy else 1) <= walks[city] <= furthest:
            walk = Action(a.WALK, city, NOWHERE, NOWHERE)
            leaves.append(_leaf(network, survey, board, branch, walks[city], walk))


def _add_uses(network: Network, survey: Survey, tree: Tree, branch: int) -> None:
    """The ways to finish the event card in play. Of several parts, each but the last is the best alone."""
    while True:
        board = tree.branches[branch].board
        revise(survey, board)
        parts = parts_worth_trying(survey, board)
        if not parts:
            if not board[b.PARTS_DONE]:
                return
            parts.append(Action(a.DONE, board[b.PAWNS + board[b.CURRENT]], NOWHERE, NOWHERE))
        uses = [_leaf(network, survey, board, branch, 0, part) for part in parts]
        branch = _branch(tree, best_of(uses))
        if tree.branches[branch].board[b.EFFECT] == NOWHERE:
            tree.leaves.extend(uses)
            return
