"""Three ever deeper estimates of the current player's result. Each also returns the plans that it judged."""

from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.chance import odds, settle, settle_at_random, unsettled
from bot.ai.eighty_days.position import Position, seat_at
from bot.ai.eighty_days.rounds import last_round, next_turn, result, sigmoid
from bot.ai.eighty_days.search import Judge, best, search
from rules.eighty_days.components import HOME

#: The plans whose luck is worked out, and how far behind the best they may be, in log-odds.
_WORKED_OUT, _NEAR = 3, 0.3


def at_a_glance(judge: Judge, position: Position) -> tuple[float, int]:
    """By the best plan, with the network's own guess at the cards and dice to come."""
    _, plans = search(judge, position)
    return sigmoid(best(plans).score), len(plans)


def over_luck(judge: Judge, position: Position) -> tuple[float, int]:
    """The best plans are made afresh for each way that their first card or die can fall."""
    positions, plans = search(judge, position)
    most, judged, least = 0.0, len(plans), best(plans).score - _NEAR
    for _ in range(_WORKED_OUT):
        plan = best(plans)
        reached, value = positions[plan.certain], sigmoid(plan.score)
        if unsettled(reached):
            value = 0.0
            for outcome, chance in enumerate(odds(reached)):
                if chance:
                    settled = reached.copy()
                    settle(settled, outcome)
                    worth, count = at_a_glance(judge, settled)
                    value, judged = value + chance * worth, judged + count
        most = max(most, value)
        plans = [other for other in plans if other.certain != plan.certain and other.score > least]
        if not plans:
            break
    return most, judged


def surprise(judge: Judge, dealt: Position) -> tuple[float, int]:
    """How much better things look at the player's next turn than at the end of this one, in one deal.

    The luck of this turn is in both, so it drops out.
    """
    seat = dealt[p.CURRENT]
    position, expected, judged = play_turn(judge, dealt.copy())
    if position[seat_at(seat) + p.STOP] == HOME and not last_round(position):
        return 0.0, judged
    next_turn(position)
    while position[p.PHASE] != p.GAME_OVER:
        if position[p.CURRENT] == seat:
            _, plans = search(judge, position)
            return sigmoid(best(plans).worth) - expected, judged + len(plans)
        position, _, count = play_turn(judge, position)
        judged += count
        next_turn(position)
    return result(position, seat) - expected, judged


def play_turn(judge: Judge, position: Position) -> tuple[Position, float, int]:
    """The end of the turn, what the network makes of it, and the plans judged."""
    judged = 0
    while True:
        settle_at_random(position)
        positions, plans = search(judge, position)
        plan, judged = best(plans), judged + len(plans)
        position = positions[plan.certain]
        if position[p.PHASE] == p.TURN_OVER:
            return position, sigmoid(plan.worth), judged
