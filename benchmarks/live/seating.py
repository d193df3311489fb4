"""Databases of tables whose messages have all been delivered. Every id follows from the table's."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from bot.jobs.outbox import DmSubject
from bot.tables import lobby
from bot.tables.types import Person, Place, TableOptions
from bot.types import EVERYONE
from rules import GAMES
from tests.bot.host import Host
from tests.render.scenes import NAMES
from tests.simulator.script import PLAYERS, Line, script

SERVERS, REGULARS, CHANNELS = 500, 20, 10_000


def server_of(table: int) -> int:
    return 1 + table % SERVERS


def channel_of(table: int) -> int:
    return 1_000_000 + table % CHANNELS


def person_at(table: int, seat: int) -> int:
    return 2_000_000 + server_of(table) * REGULARS + (table // SERVERS * 3 + seat) % REGULARS


def dm_of(person: int) -> int:
    return person + 1_000_000


def message_of(table: int, audience: int) -> int:
    return 10_000_000 + table * 10 + audience


def where(table: int, audience: int) -> int:
    return channel_of(table) if audience == EVERYONE else dm_of(person_at(table, audience))


@dataclass(frozen=True)
class Game:
    """A script with `played` of its lines made. The table's history holds the last `kept` of them."""

    key: str
    seed: int
    played: int
    kept: int

    @property
    def rest(self) -> Sequence[Line]:
        return script(self.key, self.seed)[self.played :]


def part_played(key: str, seed: int, share: float, kept: int | None = None) -> Game:
    played = int(len(script(key, seed)) * share)
    return Game(key, seed, played, played if kept is None else min(kept, played))


async def seat(file: Path, games: Sequence[Game]) -> None:
    """Tables 1, 2 and so on, played through the host. Every other one has a clock."""
    file.parent.mkdir(exist_ok=True)
    host = Host(f"sqlite:///{file}")
    await host.database.open()
    for number, game in enumerate(games, 1):
        people = [Person(person_at(number, seat), NAMES[seat], "en-US") for seat in range(PLAYERS)]
        place = Place(server_of(number), "Game Night", channel_of(number), "games")
        table = await host.tables.open(game.key, place, people[0], {}, TableOptions(clock=48 * (number % 2)))
        for person in people[1:]:
            await table.change(lobby.join, person)
        lines = script(game.key, game.seed)[game.played - game.kept :]
        with patch.object(GAMES[game.key], "setup", return_value=lines[0].before):
            await table.begin(people[0])
        for line in lines[: game.kept]:
            await table.play(people[line.seat], *line.pick.moves)
        await _deliver(host, number)
    await host.database.close()
    with _writing(file) as connection:
        connection.execute("UPDATE people SET dm_channel_id = dm_of(id)")


async def seat_computers(file: Path, tables: range) -> None:
    """Adds those tables of Notre Dame, at which four strong computers play as soon as the bot starts."""
    host = Host(f"sqlite:///{file}")
    await host.database.open()
    for number in tables:
        starter = Person(person_at(number, 0), NAMES[0], "en-US")
        place = Place(server_of(number), "Game Night", channel_of(number), "games")
        table = await host.tables.open("notredame", place, starter, {}, TableOptions())
        for _ in range(1, PLAYERS):
            await table.change(lobby.add_computer, starter, "strong")
        await table.begin(starter)
    await host.database.close()
    with _writing(file) as connection:
        connection.execute(
            "UPDATE seats SET person_id = NULL, computer = 'strong', mind = id WHERE table_id >= ?",
            (tables.start,),
        )


async def _deliver(host: Host, table: int) -> None:
    loaded, audiences = await host.tables.get(table).load(), range(EVERYONE, PLAYERS)
    for audience in audiences:
        post = loaded.post(audience)
        post.channel_id, post.message_id = where(table, audience), message_of(table, audience)
        post.sent = post.written = loaded.version
        if audience != EVERYONE:
            post.pinged = loaded.seats[audience].call
            DmSubject.of(loaded, audience).write_on(post)
    await host.outbox.delivered(loaded, audiences)


#: What differs in a copy, whose table is `new`.
_OF_A_COPY = {
    "tables": {
        "id": "new",
        "guild_id": "server_of(new)",
        "channel_id": "channel_of(new)",
        "starter_id": "person_at(new, 0)",
    },
    "seats": {"id": "NULL", "person_id": "person_at(new, number)"},
    "steps": {"person_id": "person_at(new, seat)"},
    "snapshots": {},
    "posts": {"channel_id": "place_of(new, audience)", "message_id": "message_of(new, audience)"},
    "jobs": {"owner": "'table:' || new"},
}


def copy_tables(file: Path, originals: Path, tables: range) -> None:
    """Adds those tables, each with its own people. They copy those of `originals` in turn."""
    with _writing(file) as connection:
        connection.execute("ATTACH ? AS originals", (str(originals),))
        [(count,)] = connection.execute("SELECT count(*) FROM originals.tables")
        connection.execute("CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, old)")
        connection.executemany("INSERT INTO copies VALUES (?, ?)", ((n, (n - 1) % count + 1) for n in tables))
        connection.executemany(
            "INSERT OR IGNORE INTO people (id, locale, dm_channel_id, wants_dms, text_only) "
            "VALUES (?1, 'en-US', dm_of(?1), 1, 0)",
            {(person_at(table, seat),) for table in tables for seat in range(PLAYERS)},
        )
        for name, differing in _OF_A_COPY.items():
            values = _columns(connection, name, {"table_id": "new"} | differing)
            key = "id" if name == "tables" else "table_id"
            connection.execute(
                f"INSERT INTO {name} SELECT {values} FROM copies CROSS JOIN originals.{name} ON {key} = old"
            )


def lengthen_history(file: Path, times: int) -> None:
    """Each table's steps and snapshots are repeated, and the last round of them is the real one."""
    with _writing(file) as connection:
        for table, steps in connection.execute("SELECT id, steps FROM tables").fetchall():
            for name, number in (("steps", "number"), ("snapshots", "step")):
                for shift in range(steps, steps * times, steps):
                    values = _columns(connection, name, {number: f"{number} + {shift}"})
                    connection.execute(
                        f"INSERT INTO {name} SELECT {values} FROM {name} "
                        f"WHERE table_id = {table} AND {number} BETWEEN 1 AND {steps}"
                    )
        connection.execute(
            "UPDATE steps SET before = NULL FROM tables WHERE id = table_id AND number <= tables.steps * ?",
            (times - 1,),
        )
        connection.execute(
            "UPDATE tables SET recap_from = recap_from + steps * (?1 - 1), steps = steps * ?1", (times,)
        )


def _columns(connection: sqlite3.Connection, name: str, differing: dict[str, str]) -> str:
    columns = connection.execute("SELECT name FROM pragma_table_info(?)", (name,))
    return ", ".join(differing.get(column, f'"{column}"') for (column,) in columns)


@contextmanager
def _writing(file: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(file)) as connection:
        # The bot turns its own journal back on.
        for pragma in ("journal_mode=OFF", "cache_size=-200000"):
            connection.execute(f"PRAGMA {pragma}")
        for function in (server_of, channel_of, person_at, dm_of, message_of):
            connection.create_function(function.__name__, -1, function, deterministic=True)
        connection.create_function("place_of", 2, where, deterministic=True)
        with connection:
            yield connection
