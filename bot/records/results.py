"""How finished games ended for the people who played them."""

import logging
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from bot.store.archive import Finished
from rules.contract import Game

log = logging.getLogger(__name__)


class Placing(NamedTuple):
    """One person in one game. Someone who held several seats is placed by the best of them."""

    person: int
    name: str
    rank: int
    score: int
    won: bool
    rated: bool


class Result(NamedTuple):
    #: None for a game that has no difficulties.
    difficulty: str | None
    #: Whether any seat won, a computer's too.
    won: bool
    placings: list[Placing]


class _Outcome(Struct):
    winners: list[int]
    ranks: list[int]
    scores: list[int]


def results(game: Game[Any, Any], tables: Iterable[Finished]) -> list[Result]:
    """Leaves out the tables that are damaged."""
    found, damaged = [], 0
    for table in tables:
        try:
            found.append(_result(game, table))
        except (msgspec.DecodeError, ValueError, LookupError, RecursionError):
            damaged += 1
    if damaged:
        log.warning("Statistics for %s leave out %d damaged tables", game.key, damaged)
    return found


def _result(game: Game[Any, Any], table: Finished) -> Result:
    options = msgspec.json.decode(table.options, type=dict)
    outcome = msgspec.json.decode(table.outcome, type=_Outcome)
    difficulty = None
    if game.difficulties:
        name = game.difficulty_option
        difficulty = str(options[name] if name in options else getattr(game.options(), name))
        if difficulty not in game.difficulties:
            raise ValueError(f"There is no difficulty {difficulty!r}.")
    placings: dict[int, Placing] = {}
    for seat, person, name, rated in table.holders:
        placing = Placing(
            person, name, outcome.ranks[seat], outcome.scores[seat], seat in outcome.winners, rated
        )
        if other := placings.get(person):
            # Someone who held several seats knew several hands, so they are not rated.
            placing = min(other, placing, key=lambda p: (not p.won, p.rank))._replace(rated=False)
        placings[person] = placing
    return Result(difficulty, bool(outcome.winners), list(placings.values()))
