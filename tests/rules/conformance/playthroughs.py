"""Whole games, move by move. A policy is a function from game and state to a seat and its move."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

from bot.ai import PLAYERS
from bot.ai.match import Entrant, Lineup
from rules.contract import Event, Move
from tests.rules.conformance.auditing import AUDITED, auditor

LONGEST_GAME = 5000
#: The player count at which the computer players play one game more.
COMPUTERS = 2


class Step(NamedTuple):
    """The states are snapshots that others may be reading: copy one before playing on it."""

    before: Any
    seat: int
    move: Move
    events: list[Event]
    after: Any


def at_random(players, seed):
    """Any seat may move, out of turn too. The kind of move is drawn first, so that rare kinds get made."""
    random = Random(seed)

    def policy(game, state):
        seat = random.choice(game.waiting(state))
        if random.random() < 0.15:
            seat = random.choice([other for other in range(players) if game.moves(state, other)])
        moves = game.moves(state, seat)
        if random.random() < 0.9:
            moves = [move for move in moves if not move.aside] or moves
        kind = random.choice(list(dict.fromkeys(map(type, moves))))
        return seat, random.choice([move for move in moves if type(move) is kind])

    return policy


def by_computers(game, players, seed):
    """They reach late positions that random play does not, even with next to no budget."""
    table = Lineup(game, [Entrant(PLAYERS[game.key], "casual", 1)] * players, seed)
    return lambda game, state: table.next_move(state)


def playthrough(game, players, seed, options=None, policy=None):
    """Each step of one game to its end, at random unless a policy is given."""
    policy = policy or at_random(players, seed)
    before = game.setup(players, seed, **(options or {}))
    for _ in range(LONGEST_GAME):
        if not game.waiting(before):
            return
        seat, move = policy(game, before)
        after = game.copy(before)
        yield Step(before, seat, move, game.apply(after, seat, move), after)
        before = after
    raise AssertionError(f"The game with seed {seed} does not end.")


class Played(NamedTuple):
    players: int
    seed: int
    options: dict
    steps: list[Step]

    @property
    def states(self):
        return [self.steps[0].before, *(step.after for step in self.steps)]


@cache
def played(key, players):
    """The suite's games at one player count. The counts take the option sets in turn, so all are played."""
    game, audit = AUDITED[key], auditor(key)
    sets, counts = audit.option_sets, game.players
    plans = [
        (seed, sets[seed % len(sets)], None)
        for seed in range(max(audit.random_games, len(sets)))
        # The shift keeps a player count from always meeting the same values of the last options.
        if counts[(seed + seed // len(counts)) % len(counts)] == players
    ]
    plans += [(seed, options, policy) for count, seed, options, policy in audit.guided if count == players]
    if key in PLAYERS and players == COMPUTERS:
        plans.append((0, {}, by_computers(game, players, 0)))
    return [
        Played(players, seed, options, list(playthrough(game, players, seed, options, policy)))
        for seed, options, policy in plans
    ]


def varied(steps, each):
    """Up to `each` steps for every kind of move, spread over the games, for checks too slow for all."""
    by_kind = {}
    for step in steps:
        by_kind.setdefault(type(step.move), []).append(step)
    return [step for alike in by_kind.values() for step in alike[:: -(-len(alike) // each)]]
