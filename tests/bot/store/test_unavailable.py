"""Each fault raises Unavailable, writes nothing, and is over when its cause is."""

import asyncio
import resource
import sqlite3
from contextlib import asynccontextmanager, closing, suppress
from urllib.parse import parse_qs, urlsplit

import pytest
from sqlalchemy import text

from bot.errors import Unavailable
from bot.store import postgres, sqlite
from bot.store.database import Database
from tests.bot.store.engines import ask, only

LARGE = "x" * 200_000


@pytest.fixture
async def database(database_url, monkeypatch):
    for module in (sqlite, postgres):
        monkeypatch.setattr(module, "LOCK_WAIT", 0.05)
    database = Database(database_url)
    await database.open()
    await note(database, "before")
    yield database
    await database.close()


async def note(database, value, first=None):
    async with database.write() as repository:
        if first:
            await repository.session.execute(text(first))
        await repository.set_fact("fact", value)


async def noted(database):
    async with database.read() as repository:
        return await repository.fact("fact")


async def refused(work, cause, *, uncertain=False):
    with pytest.raises(Unavailable, match=cause) as failure:
        await work
    assert failure.value.uncertain == uncertain
    assert "\n" not in str(failure.value)


async def recovers(database, having="before"):
    assert await noted(database) == having
    await note(database, LARGE)
    assert await noted(database) == LARGE


@only("sqlite")
async def test_a_full_disk(database):
    await refused(note(database, LARGE, "PRAGMA max_page_count = 1"), "disk is full")
    await recovers(database)


@only("sqlite")
async def test_an_io_error(database, tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, ((tmp_path / "parlour.db-wal").stat().st_size, limits[1]))
    try:
        await refused(note(database, LARGE), "I/O error")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    await recovers(database)


async def test_a_read_only_database(database, engine):
    # A file's mode would not stop root.
    cause = {"sqlite": "PRAGMA query_only = ON", "postgres": "SET TRANSACTION READ ONLY"}[engine]
    await refused(note(database, "lost", cause), "read-?only")
    await recovers(database)


@only("sqlite")
async def test_a_locked_file_is_waited_for_once_and_can_still_be_read(database, tmp_path):
    async def patience():
        async with database.read() as repository:
            return await repository.session.scalar(text("PRAGMA busy_timeout"))

    with closing(sqlite3.connect(tmp_path / "parlour.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        await asyncio.gather(*(refused(note(database, "lost"), "locked") for _ in range(3)))
        assert (await noted(database), await patience()) == ("before", 0)
        await refused(database.scrub(), "another program")
    await recovers(database)
    assert await patience() == 50


@only("postgres")
async def test_a_locked_row(database):
    async with database.write() as holder:
        await holder.set_fact("fact", "before")
        await refused(note(database, "lost"), "locked")
    await recovers(database)


async def test_no_free_connection(database_url, monkeypatch):
    monkeypatch.setattr(postgres, "CONNECTIONS", 1)
    for module in (sqlite, postgres):
        monkeypatch.setattr(module, "POOL_WAIT", 0.01)
    database = Database(database_url)
    await database.open()
    async with database.read() as repository:
        await repository.fact("fact")
        await refused(noted(database), "too much work")
        await refused(note(database, "lost"), "too much work")
    await recovers(database, None)
    await database.close()


@only("postgres")
async def test_connections_that_the_server_ended_are_replaced_unnoticed(database, database_url):
    await asyncio.gather(noted(database), noted(database))
    ours = "datname = current_database() AND application_name = 'parlour'"
    assert await ask(database_url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {ours}")
    await recovers(database)


@only("postgres")
async def test_a_connection_ended_within_a_transaction(database):
    await refused(note(database, "lost", "SELECT pg_terminate_backend(pg_backend_pid())"), "was lost")
    await recovers(database)


@asynccontextmanager
async def behind_a_wire(url, faults):
    """The database through a relay, which takes words from `faults` and cuts or stalls on meeting them."""
    [folder] = parse_qs(urlsplit(url).query)["host"]

    async def carry(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                fault = next((faults.pop(word) for word in list(faults) if word in data), None)
                if fault == "cut":
                    return
                if fault is None:
                    writer.write(data)

    async def relay(reader, writer):
        answers, questions = await asyncio.open_unix_connection(f"{folder}/.s.PGSQL.5432")
        await asyncio.gather(carry(reader, questions), carry(answers, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        database = Database(f"postgres://parlour@127.0.0.1:{port}{urlsplit(url).path}?sslmode=disable")
        yield database
        await database.close()
    await refused(noted(database), "cannot be reached: connection refused")


async def test_a_wire_cut_leaves_only_a_commit_uncertain(postgres_url):
    faults = {}
    async with behind_a_wire(postgres_url, faults) as database:
        # The server's answers end in a zero byte, where the client's statements have a semicolon.
        for word, uncertain, kept in (
            (b"INSERT 0 1", False, None),
            (b"COMMIT;", True, None),
            (b"COMMIT\0", True, "made"),
        ):
            faults[word] = "cut"
            await refused(note(database, "made"), "connection was lost", uncertain=uncertain)
            assert await noted(database) == kept
        await recovers(database, "made")


async def test_a_server_that_falls_silent(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres, "ANSWER_WAIT", 0.5)
    async with behind_a_wire(postgres_url, {b"INSERT INTO": "stall"}) as database:
        await refused(note(database, "lost"), "did not answer in time")
        assert await noted(database) is None
