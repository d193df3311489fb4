"""How games ended for the people who played them: at the finish, or when they resigned."""

import logging
from collections.abc import Iterable, Sequence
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
    #: None for someone who resigned.
    score: int | None
    won: bool
    rated: bool


class Result(NamedTuple):
    #: None for a game that has no difficulties.
    difficulty: str | None
    #: Whether any seat won, a computer's too.
    won: bool
    placings: list[Placing]
    #: If not, only those who resigned are placed. They have lost to the rated people who `stayed`.
    finished: bool = True
    stayed: Sequence[int] = ()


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
    difficulty = None
    if game.difficulties:
        name = game.difficulty_option
        difficulty = str(options[name] if name in options else getattr(game.options(), name))
        if difficulty not in game.difficulties:
            raise ValueError(f"There is no difficulty {difficulty!r}.")
    # They come after every seat, and the first to resign is the very last.
    last = game.players[-1] + len(table.resigned)
    resigned = [
        Placing(person, name, last - order, None, won=False, rated=rated)
        for order, (_, person, name, rated) in enumerate(table.resigned)
    ]
    if not table.over:
        stayed = {holder.person for holder in table.holders if holder.rated}
        return Result(
            difficulty, won=False, placings=_by_person(resigned), finished=False, stayed=sorted(stayed)
        )
    outcome = msgspec.json.decode(table.outcome, type=_Outcome)
    finishers = [
        Placing(person, name, outcome.ranks[seat], outcome.scores[seat], seat in outcome.winners, rated)
        for seat, person, name, rated in table.holders
    ]
    return Result(difficulty, bool(outcome.winners), _by_person([*finishers, *resigned]))


def _by_person(seats: Iterable[Placing]) -> list[Placing]:
    placings: dict[int, Placing] = {}
    for placing in seats:
        best = placing
        if other := placings.get(placing.person):
            # Someone who held several seats knew several hands, so they are not rated.
            best = min(other, placing, key=lambda p: (not p.won, p.rank))._replace(rated=False)
        placings[placing.person] = best
    return list(placings.values())
