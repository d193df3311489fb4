"""A person's record and a server's. They come from the rows each time, so a forgotten person is in none."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median

from bot.records.ratings import ratings
from bot.store.archive import Archive, Scope
from bot.store.database import Database
from render.records.statistics import SCORING, Best, Plays, Record, Scoring, Statistics
from rules import GAMES

#: How many of the latest tables count towards ratings, and towards the usual time to move.
RATED_TABLES = 1000
TIMED_TABLES = 50
BEST_SCORES = 3


async def statistics(database: Database, game: str | None, person: int, guild: int | None) -> Statistics:
    """Of that game, or else of the one last finished. Without a server there is only the person's record."""
    if game not in GAMES:
        async with _archive(database) as archive:
            game = await archive.last_game(guild, person)
    if game is None or game not in GAMES:
        game = next(iter(GAMES))
    scoring = SCORING.get(game, Scoring())
    own = await _record(database, Scope(game, person=person), scoring)
    if guild is None:
        return Statistics(game, person, own)
    server = Scope(game, guild=guild)
    async with _archive(database) as archive:
        placings = await archive.placings(server, RATED_TABLES)
    rated = await asyncio.to_thread(ratings, placings, team=scoring.team)
    return Statistics(game, person, own, await _record(database, server, scoring), rated)


@asynccontextmanager
async def _archive(database: Database) -> AsyncIterator[Archive]:
    """A reading for each query, so that moves can be saved between them."""
    async with database.read() as repository:
        yield Archive(repository)


async def _record(database: Database, scope: Scope, scoring: Scoring) -> Record:
    async with _archive(database) as archive:
        counts = await archive.counts(scope)
    best = []
    # Every team that wins has the same score, so a server has no best.
    if counts and not (scoring.team and scope.person is None):
        async with _archive(database) as archive:
            best = await archive.best_scores(scope, BEST_SCORES, lowest_win=scoring.lowest_wins)
    async with _archive(database) as archive:
        waits = await archive.waits(scope, TIMED_TABLES)
    return Record(
        [Plays(*count) for count in counts],
        [Best(*score) for score in best],
        median(waits) if waits else None,
    )
