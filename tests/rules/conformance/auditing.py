"""What the conformance suite must be told about a game: `AUDITOR` in auditors/<key>.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import product

from rules import GAMES
from tests.toy.rules import Toy

AUDITED = {**GAMES, "toy": Toy()}


@dataclass(frozen=True)
class Auditor:
    #: Each is played at least once.
    option_sets: Sequence[dict]
    #: state -> a count of the components, which no move and no redeal may change.
    census: Callable
    #: state -> None, asserting whatever else must always hold.
    check: Callable
    #: state, seat, random.Random -> None, redealing in place all that the seat (None: a spectator)
    #: may not know. It must not use the game's `view` or `imagine`. The suite replaces the generator.
    scramble: Callable
    #: (players, seed, options, policy) for games that reach what random play does not.
    guided: Sequence[tuple] = ()
    #: state, seat, mover, random.Random -> None: `scramble`, but leaving what the mover knows too. For a
    #: game whose secret moves have no counterpart in another deal, so that the same move is made in both.
    scramble_sparing: Callable | None = None
    #: The suite plays at least this many, shared among the player counts.
    random_games: int = 24


def auditor(key):
    return import_module(f"tests.rules.conformance.auditors.{key}").AUDITOR


def every_combination(**choices):
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
