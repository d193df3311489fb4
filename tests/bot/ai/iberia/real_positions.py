"""Positions from seeded games, at every player count and with each challenge."""

from functools import cache
from itertools import product

from rules.iberia.pending import Acting
from tests.rules.conformance.playthroughs import played, playthrough
from tests.rules.iberia.positions import IBERIA

CHALLENGES = ({}, {"patients": True}, {"diseases": 4}, {"patients": True, "diseases": 4, "pauses": "always"})


@cache
def states():
    """Random games have every role. The others reach the research and the last cards."""
    tables = enumerate(product(IBERIA.players, CHALLENGES))
    steps = [step for seed, (players, rules) in tables for step in playthrough(IBERIA, players, seed, rules)]
    steps += [step for game in played("iberia", 2) for step in game.steps]
    return [step.before for step in steps if not step.move.aside]


def stopped_at(kind):
    return [state for state in states() if isinstance(state.position.pending[-1], kind)]


def with_an_action():
    return [state for state in stopped_at(Acting) if state.position.actions]
