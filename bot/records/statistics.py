"""A person's record and a server's. They come from the rows each time, so a forgotten person is in none."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from statistics import median
from typing import Any

from bot.records.ratings import ratings
from bot.records.results import Result, results
from bot.store.archive import Archive, Scope
from bot.store.database import Database
from render.records.statistics import Best, Plays, Record, Statistics
from rules import GAMES
from rules.contract import Game

#: How many of the latest tables count towards ratings, and towards the usual time to move.
RATED_TABLES = 1000
TIMED_TABLES = 50
BEST_SCORES = 3


async def statistics(database: Database, game: str | None, person: int, guild: int | None) -> Statistics:
    """Of that game, or else of the one last finished. Without a server there is only the person's record."""
    if game is None or game not in GAMES:
        async with _archive(database) as archive:
            game = await archive.last_game(guild, person, list(GAMES)) or next(iter(GAMES))
    own, _ = await _record(database, Scope(game, person=person))
    if guild is None:
        return Statistics(game, person, own)
    server, played = await _record(database, Scope(game, guild=guild))
    rated = await asyncio.to_thread(ratings, GAMES[game], played)
    return Statistics(game, person, own, server, rated)


@asynccontextmanager
async def _archive(database: Database) -> AsyncIterator[Archive]:
    """One transaction for each query, so that moves can be saved between them."""
    async with database.read() as repository:
        yield Archive(repository)


async def _record(database: Database, scope: Scope) -> tuple[Record, list[Result]]:
    """With the results that it was made from."""
    game = GAMES[scope.game]
    async with _archive(database) as archive:
        finished = await archive.finished(scope, RATED_TABLES if scope.person is None else 0)
    async with _archive(database) as archive:
        waits = await archive.waits(scope, TIMED_TABLES)

    def count() -> tuple[Record, list[Result]]:
        played = results(game, finished)
        if scope.person is not None:
            played = [
                Result(result.difficulty, placing.won, [placing])
                for result in played
                for placing in result.placings
                if placing.person == scope.person
            ]
        best = _best(game, played)
        if not game.winning_scores_vary:
            best = [] if scope.person is None else best[:1]
        plays = _plays([result for result in played if result.finished])
        return Record(plays, best, median(waits) if waits else None), played

    return await asyncio.to_thread(count)


def _plays(played: Sequence[Result]) -> list[Plays]:
    plays = Counter(result.difficulty for result in played)
    wins = Counter(result.difficulty for result in played if result.won)
    return [Plays(difficulty, count, wins[difficulty]) for difficulty, count in plays.items()]


def _best(game: Game[Any, Any], played: Sequence[Result]) -> list[Best]:
    """The highest, or the lowest that won. Of equal scores the earlier comes first, and a team's is one."""
    scores = [
        Best(placing.person, placing.name, placing.score)
        for result in played
        for placing in (result.placings[:1] if game.team else result.placings)
        if placing.score is not None and (placing.won or not game.low_score_wins)
    ]
    return sorted(scores, key=lambda best: best.score, reverse=not game.low_score_wins)[:BEST_SCORES]
