"""Format 1 becomes format 2 with nothing lost, on both engines."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from bot.store.migrate import SCRIPTS
from bot.store.sequences import set_sequences
from bot.tables import ending, lobby, notes, seats
from bot.tables.types import Person
from render.screens import pages
from tests.bot.host import Host
from tests.bot.store.engines import fresh_postgres
from tests.bot.store.saved import FORMATS

ANA, BEN, CHO = (Person(1456074443980800016 + n, name) for n, name in enumerate(("Ana", "Ben", "Cho")))
#: What the saved file does not have, as format 1 stored it. Dee has taken over Ana's seat in Iberia.
UNDER_WAY = f"""
    INSERT INTO people (id, locale, wants_dms, text_only) VALUES (4, 'en-US', 1, 0);
    UPDATE seats SET person_id = 4, name = 'Dee', taken = 28 WHERE table_id = 1 AND number = 0;
    UPDATE tables SET channel_name = 'ノートルダム（Anaの卓）', clock = 24 WHERE id = 2;
    UPDATE seats SET offer = 'abc', offer_computer = 'casual', offer_votes = '[0]',
        deadline = '2026-01-02 00:00:00.000000' WHERE table_id = 2 AND number = 1;
    INSERT INTO jobs SELECT 2, 'deadline', 1, due_at, set_at, 0, NULL FROM jobs
        WHERE table_id = 2 AND kind = 'remind';
    UPDATE seats SET votes_to_abandon = 1 WHERE table_id = 3 AND person_id = {ANA.id};
    UPDATE steps SET person_id = NULL WHERE table_id = 3 AND seat = 1;
"""
#: What format 1's faults left behind: Shuffle lost the lobby's starter and left a gap in a game's seats, and
#: a vote to abandon came to have its number with no recount.
FAULTY = """
    DELETE FROM seats WHERE table_id = 4 AND number = 0;
    UPDATE seats SET number = 3, waiting_since = NULL WHERE table_id = 3 AND number = 2;
    UPDATE seats SET votes_to_abandon = 1 WHERE table_id = 1 AND number < 2;
"""


def fill_postgres(connection, file):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS)
    command.upgrade(config, "1")
    source = create_engine(f"sqlite:///{file}")
    (schema := MetaData()).reflect(source)
    with source.connect() as reading:
        for table in schema.sorted_tables:
            rows = [dict(row) for row in reading.execute(select(table)).mappings()]
            if rows and table.name != "alembic_version":
                connection.execute(table.insert(), rows)
    source.dispose()
    set_sequences(connection, {"tables": 4, "seats": 11})


@pytest.fixture
async def old(engine, tmp_path, clock, changes):
    """A host on the format-1 database, and that database's rows."""
    file = shutil.copy(FORMATS / "1.sqlite", tmp_path / "parlour.db")
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(changes)
    source = create_engine(f"sqlite:///{file}")
    with source.connect() as connection:
        before = rows_in(connection)
    source.dispose()
    if engine == "sqlite":
        yield (host := Host(f"sqlite:///{file}", clock)), before
        await host.database.close()
        return
    async with fresh_postgres(migrated=False) as url:
        host = Host(url, clock)
        async with host.database.maintenance() as connection, connection.begin():
            await connection.run_sync(fill_postgres, file)
        yield host, before
        await host.database.close()


def rows_in(connection):
    (schema := MetaData()).reflect(connection)
    return {
        name: [dict(row) for row in connection.execute(select(table)).mappings()]
        for name, table in schema.tables.items()
    }


@pytest.mark.parametrize("changes", [UNDER_WAY], ids=[""])
async def test_every_row_keeps_its_values(old):
    host, before = old
    await host.database.open()
    async with host.database.maintenance(writes=False) as connection:
        after = await connection.run_sync(rows_in)
    after["jobs"] = [job for job in after["jobs"] if job["kind"] != "check_members"]
    moved = {"votes_to_abandon", "offer_votes", "channel_name", "version_num"}
    for name, rows in before.items():
        columns = sorted(set(rows[0]) - moved) if rows else []
        old_rows, new_rows = (sorted(repr([r[c] for c in columns]) for r in of) for of in (rows, after[name]))
        assert new_rows == old_rows, name
    assert sorted(row["channel_name"] for row in after["tables"]) == ["", "80days", "iberia", "lobby"]
    assert [(row["table_id"], row["number"]) for row in after["seats"] if row["assisted"]] == [(3, 1)]


@pytest.mark.parametrize("changes", [UNDER_WAY], ids=[""])
async def test_votes_clocks_and_handovers_go_on(old):
    host, _ = old
    await host.database.open()
    iberia, notredame, race = map(host.tables.get, (1, 2, 3))

    loaded = await iberia.load(whole_history=True)
    scene = loaded.scene(None, loaded.say)
    log = "".join(pages.log(scene, loaded.history(None), page).text for page in range(2))
    assert log.index("Turn 1: Ana") < log.index("Dee took over from Ana.")

    await notredame.change(seats.vote, CHO, 1, "abc")
    assert (await notredame.load()).seats[1].kept_for == BEN.id
    await race.change(ending.vote_to_abandon, BEN, moderator=False)
    assert (await race.load()).status == "abandoned"

    jobs, _ = await host.queue.claim(20)
    assert {(1, "remind", 2), (4, "idle", -1)} <= {(job.owner.table, job.kind, job.seat) for job in jobs}


@pytest.mark.parametrize("changes", [FAULTY], ids=[""])
async def test_tables_that_old_faults_damaged_play_on(old):
    host, _ = old
    await host.database.open()
    iberia, race, waiting_room = map(host.tables.get, (1, 3, 4))

    await iberia.change(notes.set_plan, CHO, "We play on")
    assert (await iberia.load()).status == "playing"

    loaded = await race.load()
    assert (loaded.seat_of(CHO.id), loaded.waiting) == (2, (2,))
    await race.play(CHO, loaded.moves(2)[0])

    await waiting_room.change(lobby.join, ANA)
    await waiting_room.begin(BEN)
    assert [(seat.number, seat.name) for seat in (await waiting_room.load()).seats] == [
        (0, "Ben"),
        (1, "Ana"),
    ]
