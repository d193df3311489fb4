"""What looking back costs: `python -m benchmarks.records`. In CPU time, and in boards drawn."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import insert

from bot.records.export import write_export
from bot.records.service import Records
from bot.records.statistics import statistics
from bot.store.database import Database
from bot.store.schema import PersonRow, SeatRow, StepRow, TableRow
from render import board
from render.records.animation import animate
from render.text.language import language
from rules import GAMES
from tests.bot.records.histories import whole_game

TABLES = 100_000
NOW = datetime(2027, 1, 1, tzinfo=UTC)


def one_board() -> float:
    key, game = next(iter(GAMES.items()))
    views = [game.view(game.setup(4, seed), None) for seed in range(11)]
    board(key, views.pop())
    began = time.process_time()
    for view in views:
        board(key, view)
    return (time.process_time() - began) / len(views)


@contextmanager
def timed(label: str, unit: float) -> Iterator[None]:
    began = time.process_time()
    yield
    taken = time.process_time() - began
    print(f"{label}: {taken * 1000:.0f} ms, {taken / unit:.1f} boards")


def longest_games(unit: float) -> None:
    for key, game in GAMES.items():
        players = game.players[-1]
        history = max((whole_game(key, players, seed) for seed in range(10)), key=lambda h: len(h.steps))
        turns = history.seen_by(None)
        with timed(f"{key}, animating {len(turns)} turns", unit):
            gif = animate(key, turns, "ABCDEF"[:players], language("en"))
        print(f"  {len(gif) / 1024**2:.1f} MiB; its export is {len(write_export(history)) / 1024:.0f} KiB")


async def fill(database: Database, servers: int, tables: int = TABLES) -> None:
    """Finished tables of three, each with a state of a real one's size. A server has twenty regulars."""
    random, keys = Random(1), list(GAMES)
    rows: dict[Any, list[dict[str, Any]]] = {TableRow: [], SeatRow: [], StepRow: []}
    for table in range(1, tables + 1):
        server, ranks = table % servers, random.sample((1, 2, 3), 3)
        outcome = {"winners": [ranks.index(1)], "ranks": ranks, "scores": [90 - 9 * rank for rank in ranks]}
        rows[TableRow].append(
            {"id": table, "version": 1, "game": random.choice(keys), "status": "finished", "options": {}}
            | {"guild_id": server, "guild_name": "", "channel_id": server, "channel_name": "", "locale": "en"}
            | {"state": bytes(3000), "outcome": outcome}
            | dict.fromkeys(("opened_at", "begun_at", "active_at", "ended_at"), NOW)
        )
        for seat, regular in enumerate(random.sample(range(20), 3)):
            who = {"table_id": table, "person_id": 1 + 20 * server + regular}
            rows[SeatRow].append(who | {"number": seat, "name": "Ana", "token": ""})
            rows[StepRow].append(
                who
                | {"number": seat + 1, "seat": seat, "moves": b"", "events": b"", "revision": 1}
                | {"aside": False, "made_at": NOW, "waited": random.randrange(86_400)}
            )
    people = [{"id": 1 + person, "locale": "en"} for person in range(20 * servers)]
    async with database.write() as repository:
        for row, values in ((PersonRow, people), *rows.items()):
            await repository.session.execute(insert(row.__table__), values)


async def many_tables(servers: int, unit: float) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "parlour.db"
        database = Database(f"sqlite+aiosqlite:///{path}")
        await database.open()
        await fill(database, servers)
        await statistics(database, None, 1, 0)
        for key in GAMES:
            with timed(f"{TABLES:,} tables on {servers} servers, /stats for {key}", unit):
                await statistics(database, key, 1, 0)
        with timed("  the tables to suggest", unit):
            await Records(database).listed(0, 1)
        await database.close()


if __name__ == "__main__":
    unit = one_board()
    print(f"One board: {unit * 1000:.0f} ms")
    longest_games(unit)
    for count in (200, 1):
        asyncio.run(many_tables(count, unit))
