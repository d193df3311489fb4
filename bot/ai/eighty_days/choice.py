"""Spends a decision's budget: every candidate at a glance, the best over their luck, then rollouts."""

from collections.abc import Sequence
from math import isclose, sqrt
from random import Random
from typing import NamedTuple

from bot.ai import network
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.candidates import candidates
from bot.ai.eighty_days.lookahead import at_a_glance, over_luck, surprise
from bot.ai.eighty_days.pace import BRISK, CASUAL, UNHURRIED, haste_of, set_pace
from bot.ai.eighty_days.position import Position
from bot.ai.eighty_days.route import route_of
from bot.ai.eighty_days.search import Judge
from bot.ai.eighty_days.translation import as_dealt, as_seen, step_of
from bot.ai.eighty_days.turn import after
from bot.ai.player import Brief
from rules.chance import Chance
from rules.contract import Move
from rules.eighty_days import knowledge, row, turn
from rules.eighty_days import moves as m
from rules.eighty_days.components import HOME
from rules.eighty_days.position import View

#: A smaller budget buys no more than a glance.
_LEAST_FOR_LUCK = 200
#: The most moves that get their luck worked out, and that get rollouts.
_WORKED_OUT, _ROLLED_OUT = 5, 3
#: So many deals halve the square of a margin.
_DEALS_TO_NARROW = 16
#: Rollouts know nothing of haste, so with more than this they would drown it.
_MOST_HASTE = 0.3
#: About the steps of one rival's turn in a rollout. Fewer deals than these would change little, and so
#: would more.
_TURN, _FEWEST_DEALS, _MOST_DEALS = 60, 6, 80


class Trust(NamedTuple):
    #: The network's word counts as so many rollouts.
    prior: int
    #: How far behind it may put a move that is still rolled out, at even chances.
    margin: float


#: It does not see which cards a pick leaves for a rival, which matters most when one may go home.
_USUAL, _AT_THE_END = Trust(16, 0.035), Trust(3, 0.15)


def weights_for(players: int) -> str:
    """With two, the first one home wins whatever the days, which is another game."""
    return "weights_two" if players == 2 else "weights"


def _judge(view: View) -> Judge:
    net = network.load("bot.ai.eighty_days", weights_for(len(view.position.players)))
    return Judge(net, route_of(view.position.box.legs))


def worths(view: View, moves: Sequence[Move], budget: int) -> list[float]:
    judge, position = _judge(view), as_seen(view)
    set_pace(position, position[p.CURRENT], UNHURRIED)
    estimate = over_luck if budget >= _LEAST_FOR_LUCK else at_a_glance
    return [estimate(judge, after(position, step_of(move)))[0] for move in moves]


def best_move(view: View, brief: Brief) -> Move:
    judge, position = _judge(view), as_seen(view)
    thorough = brief.level == "strong" and brief.budget >= _LEAST_FOR_LUCK
    moves = _candidates(view, judge, position, buy_first=thorough)
    if brief.level == "casual":
        # It takes the game for a race, so it never waits for better cards, nor for the detective to leave.
        set_pace(position, position[p.CURRENT], CASUAL)
        moves = [move for move in moves if type(move) is m.Travel] or moves
    if len(moves) == 1:
        return moves[0]
    reached = {move: after(position, step_of(move)) for move in moves}
    # A turn has several decisions, and the choice of a card matters most.
    values, budget = {}, brief.budget if view.position.phase == "take" else brief.budget // 2
    for move in moves:
        # A quick look leaves out later purchases, which would treble the plans.
        reached[move][p.BOUGHT] |= not thorough
        values[move], steps = at_a_glance(judge, reached[move])
        budget -= steps
    if thorough:
        glanced, values, margin = values, {}, _trust(view).margin
        for move in _in_the_running(glanced, 2 * margin, 0)[:_WORKED_OUT]:
            if budget > 0 or not values:
                values[move], steps = over_luck(judge, reached[move])
                budget -= steps
        if haste_of(position) <= _MOST_HASTE:
            values = _rolled_out(view, judge, _distinct(values), budget, brief.random)
    return _ranked(values)[0]


def _candidates(view: View, judge: Judge, position: Position, *, buy_first: bool) -> list[Move]:
    """A card bought before the row's is chosen may change that choice, which a glance cannot see."""
    legal = {step_of(move): move for move in turn.legal_moves(view.position, view.hand)}
    moves = [legal[step] for step in candidates(judge.route, position, s.plain(s.START, 0))]
    return moves + row.purchases(view.position) if buy_first and view.position.phase == "take" else moves


def _trust(view: View) -> Trust:
    position = view.position
    at_the_end = position.phase == "take" and any(
        position.players[one].stop == HOME - 1 for one in position.to_play
    )
    return _AT_THE_END if at_the_end else _USUAL


def _ranked(values: dict[Move, float]) -> list[Move]:
    return sorted(values, key=values.__getitem__, reverse=True)


def _in_the_running(values: dict[Move, float], margin: float, deals: int) -> list[Move]:
    """The best first. The margin narrows as the game comes to be won or lost."""
    most = max(values.values())
    least = most - margin * 2 * sqrt(most * abs(1 - most) / (1 + deals / _DEALS_TO_NARROW))
    return [move for move in _ranked(values) if values[move] >= least]


def _distinct(values: dict[Move, float]) -> dict[Move, float]:
    """The best few. Moves of equal value are one plan in two orders."""
    kept: dict[Move, float] = {}
    for move in _ranked(values):
        if len(kept) < _ROLLED_OUT and not any(isclose(values[move], value) for value in kept.values()):
            kept[move] = values[move]
    return kept


def _rolled_out(
    view: View, judge: Judge, values: dict[Move, float], budget: int, random: Random
) -> dict[Move, float]:
    """Corrects the values by what the rivals then do, with the same deals for every move."""
    surprises, deals, corrected = dict.fromkeys(values, 0.0), 0, values
    prior, margin = _trust(view)
    while True:
        running = _in_the_running(corrected, margin, deals)
        cost = len(running) * len(view.position.travelling) * _TURN
        if len(running) == 1 or deals == _MOST_DEALS or budget < cost * max(1, _FEWEST_DEALS - deals):
            return corrected
        dealt = as_dealt(knowledge.imagine(view, Chance.seeded(random.getrandbits(64))), random)
        for rival in {*range(dealt[p.PLAYERS])} - {dealt[p.CURRENT]}:
            set_pace(dealt, rival, BRISK)
        deals += 1
        for move in running:
            change, steps = surprise(judge, after(dealt, step_of(move)))
            surprises[move] += change
            budget -= steps
        # Luck that all the moves share would only blur how open the game is.
        shared = sum(surprises[move] for move in running) / len(running)
        corrected = {
            move: min(max(values[move] + (surprises[move] - shared) / (prior + deals), 0), 1)
            for move in running
        }
