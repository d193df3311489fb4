"""A restore does not bring back people who were forgotten after its backup was made."""

# ruff: noqa: F811

import asyncio
import shutil
from pathlib import Path

import pytest

from bot.errors import Unavailable
from bot.tables import forgetting
from bot.tables.types import Person
from tests.bot.cli.command import parlour  # noqa: F401
from tests.bot.host import Host
from tests.bot.store.engines import ask, fresh_postgres
from tests.bot.store.saved import DAMAGE, query, saved_games

BEN = Person(1456074443980800017, "Ben")
NAMES = "SELECT DISTINCT name FROM seats WHERE name != '' ORDER BY name"
OTHERS = [("Ana",), ("Cho",)]


def run(work, url="sqlite:///parlour.db"):
    async def opened():
        host = Host(url)
        await host.database.open()
        try:
            return await work(host)
        finally:
            await host.database.close()

    return asyncio.run(opened())


async def forget_ben(host):
    await host.forgetting.erase(BEN)
    assert await forgetting.clean_up(host.database)


async def ben_comes_back(host):
    await host.people.change_settings(BEN, time_zone="Asia/Seoul")


def has_ben(file):
    return bool(query(file, f"SELECT 1 FROM people WHERE id = {BEN.id}"))


@pytest.fixture
def live(parlour, tmp_path):
    file = saved_games(tmp_path / "parlour.db")
    assert parlour("backup", "before.bak")[0] == 0
    return file


@pytest.mark.parametrize(
    "lost",
    [
        (),
        ("parlour.db",),
        ("parlour.db", "parlour.db.forgotten"),
        ("parlour.db", "backups/parlour.db.forgotten"),
        ("parlour.db.forgotten", "backups/parlour.db.forgotten"),
    ],
    ids=str,
)
def test_they_stay_forgotten_while_any_one_record_is_left(parlour, live, lost):
    run(forget_ben)
    record = Path("parlour.db.forgotten").read_text()
    assert (str(BEN.id) in record, "Ben" in record, len(record.splitlines())) == (False, False, 1)
    for name in lost:
        Path(name).write_bytes(b"damaged \xff" * 500)
    status, out, _ = parlour("restore", "before.bak")
    assert (status, "forgotten again: 1." in out, query(live, NAMES)) == (0, True, OTHERS)
    assert BEN.id.to_bytes(8) not in live.read_bytes()
    assert query(live, "SELECT table_id FROM seats WHERE computer = 'strong'") == [(1,), (2,), (3,)]


def test_a_backup_folder_brings_its_record_to_another_machine(parlour, live, tmp_path, monkeypatch):
    parlour("backup")
    run(forget_ben)
    [backup] = (tmp_path / "backups").glob("*.bak")
    (tmp_path / "new").mkdir()
    monkeypatch.chdir(tmp_path / "new")
    assert parlour("restore", backup)[0] == 0
    assert query("parlour.db", NAMES) == OTHERS


def test_after_a_file_is_copied_back_by_hand(parlour, live):
    run(forget_ben)
    shutil.copy("before.bak", live)
    assert parlour("restore", "--already-restored")[0] == 0
    assert query(live, NAMES) == OTHERS


def test_someone_who_came_back_keeps_what_a_later_backup_holds_until_forgotten_again(parlour, live):
    run(forget_ben)
    run(ben_comes_back)
    parlour("backup", "later.bak")
    parlour("restore", "before.bak")
    assert not has_ben(live)
    parlour("restore", "later.bak")
    assert has_ben(live)
    run(forget_ben)
    parlour("restore", "later.bak")
    assert not has_ben(live)


def test_someone_who_joins_a_new_database_is_not_forgotten_for_an_old_ones_record(parlour, live):
    run(forget_ben)
    live.unlink()
    run(lambda host: forgetting.clean_up(host.database))
    run(ben_comes_back)
    parlour("backup", "new.bak")
    assert (parlour("restore", "new.bak")[0], has_ben(live)) == (0, True)


@pytest.mark.parametrize("damage", [DAMAGE[0], DAMAGE[2], DAMAGE[3]])
def test_a_damaged_table_does_not_keep_them(parlour, live, damage):
    run(forget_ben)
    query("before.bak", damage)
    status, out, _ = parlour("restore", "before.bak")
    assert (status, "Table 2 is damaged" in out, query(live, NAMES), has_ben(live)) == (
        0,
        True,
        OTHERS,
        False,
    )


@pytest.mark.usefixtures("live")
def test_a_clean_up_that_failed_is_finished_at_the_next_start(monkeypatch):
    async def interrupted(host):
        async def locked():
            raise Unavailable("a backup is reading it")

        monkeypatch.setattr(host.database, "scrub", locked)
        await host.forgetting.erase(BEN)
        return await forgetting.clean_up(host.database)

    async def restarted(host):
        scrubbed = asyncio.Event()

        async def scrub():
            scrubbed.set()

        monkeypatch.setattr(host.database, "scrub", scrub)
        async with forgetting.retrying_clean_up(host.database):
            return await asyncio.wait_for(scrubbed.wait(), 30)

    assert not run(interrupted)
    assert run(restarted)


@pytest.mark.usefixtures("live")
async def test_on_postgres_restored_under_another_name(parlour, monkeypatch):
    async with fresh_postgres() as first, fresh_postgres() as restored:
        for url in (first, restored):
            monkeypatch.setenv("DATABASE_URL", url)
            assert (await asyncio.to_thread(parlour, "transfer", "before.bak"))[0] == 0
        await asyncio.to_thread(run, forget_ben, first)
        assert (await asyncio.to_thread(parlour, "restore", "--already-restored"))[0] == 0
        assert await ask(restored, NAMES) == OTHERS
