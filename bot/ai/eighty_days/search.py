"""Searches the rest of a turn, and has the network judge each way to end it."""

from typing import NamedTuple

from bot.ai import network
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.candidates import candidates
from bot.ai.eighty_days.chance import unsettled
from bot.ai.eighty_days.inputs import table_inputs, turn_inputs, waits
from bot.ai.eighty_days.pace import haste_of
from bot.ai.eighty_days.position import Position
from bot.ai.eighty_days.rivals import race_of, rivals_of
from bot.ai.eighty_days.route import Route
from bot.ai.eighty_days.turn import after
from bot.ai.network import Network

#: To a player in a hurry, a turn to be spent waiting for cards counts as this share of a leg.
_WAIT = 0.75


class Judge(NamedTuple):
    network: Network
    route: Route


class Plan(NamedTuple):
    #: The network's log-odds, and those with the player's haste.
    worth: float
    score: float
    #: Indices into the search's positions: where the plan ends, and how far it goes before luck has a say.
    end: int
    certain: int


def search(judge: Judge, root: Position) -> tuple[list[Position], list[Plan]]:
    net, route = judge.network, judge.route
    rivals = rivals_of(route, root)
    race = race_of(root, rivals)
    sums = network.add(net, net.first_bias, table_inputs(root, rivals, race))
    haste = haste_of(root)

    positions, made, certain, index = [root], [s.plain(s.START, 0)], [0], 0
    plans = []
    while index < len(positions):
        position = positions[index]
        steps = candidates(route, position, made[index])
        if not steps:
            worth = network.worth(net, sums, turn_inputs(route, position, rivals, race))
            progress = position[p.LEGS] - _WAIT * waits(route, position) if haste else 0.0
            plans.append(Plan(worth, worth + haste * progress, index, certain[index]))
        else:
            past_luck = certain[index] != index or unsettled(position)
            for step in steps:
                certain.append(certain[index] if past_luck else len(positions))
                positions.append(after(position, step))
                made.append(step)
        index += 1
    return positions, plans


def best(plans: list[Plan]) -> Plan:
    """The shortest of equals."""
    found = plans[0]
    for plan in plans:
        if plan.score > found.score:
            found = plan
    return found
