"""`parlour backup` and `parlour restore`, and the lock that they and the bot go by."""

# ruff: noqa: F811

import re
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from bot.store import formats, migrate
from bot.store.backups import files
from bot.store.lock import exclusive_lock
from tests.bot.cli.command import parlour  # noqa: F401
from tests.bot.store.saved import DAMAGE, TOKENS, dump, query, saved_games


@pytest.fixture
def live(tmp_path):
    return saved_games(tmp_path / "parlour.db")


@pytest.fixture
def copy(tmp_path):
    return saved_games(tmp_path / "copy.bak")


def refusal(parlour, *arguments):
    status, out, [line] = parlour(*arguments)
    assert (status, out) == (1, "")
    return line


def test_a_backup_beside_a_writer_holds_what_was_committed_and_is_private(parlour, live, tmp_path):
    with exclusive_lock(live), closing(sqlite3.connect(live)) as bot:
        bot.execute("UPDATE seats SET plan = 'only in the log'")
        bot.commit()
        committed = dump(live)
        bot.execute("DELETE FROM steps")
        status, out, _ = parlour("backup")
    [made] = (tmp_path / "backups").iterdir()
    assert (status, str(made) in out, dump(made)) == (0, True, committed)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (made, made.parent)] == [0o600, 0o700]


def test_a_backup_that_fails_leaves_nothing_and_replaces_nothing(parlour, tmp_path, monkeypatch):
    assert "no database file" in refusal(parlour, "backup")
    assert not list(tmp_path.iterdir())
    live = saved_games(tmp_path / "parlour.db")
    assert "exists already" in refusal(parlour, "backup", live)
    assert "no such file" in refusal(parlour, "backup", "missing/copy.bak")
    query(live, "DELETE FROM tables")
    assert "damaged" in refusal(parlour, "backup", "copy.bak")
    monkeypatch.setattr(files, "SPARE_BYTES", 1 << 60)
    assert "MiB are free" in refusal(parlour, "backup", "copy.bak")
    assert list(tmp_path.iterdir()) == [live]


def test_a_file_cut_short_is_not_backed_up_or_taken_as_restored(parlour, live):
    live.write_bytes(live.read_bytes()[:-1])
    assert "cut short" in refusal(parlour, "backup")
    assert "cut short" in refusal(parlour, "restore", "--already-restored")


@pytest.mark.parametrize("damage", DAMAGE)
def test_one_damaged_table_is_backed_up_restored_and_named(parlour, live, tmp_path, damage):
    query(live, damage)
    assert parlour("backup", "copy.bak")[0] == 0
    status, out, errors = parlour("restore", "copy.bak")
    assert (status, errors, re.findall(r"Table (\d+) is damaged", out)) == (0, [], ["2"])
    copy = tmp_path / "copy.bak"
    for same in ("SELECT moves, events FROM steps", "SELECT id, game, state FROM tables"):
        assert query(live, same) == query(copy, same)
    assert not set(query(live, TOKENS)) & set(query(copy, TOKENS))
    assert {(1,), (3,), (4,)} <= set(query(live, "SELECT table_id FROM jobs WHERE kind = 'deliver'"))


def test_postgres_is_sent_to_its_own_tools(parlour, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://ana:hunter2@/games?host=/run/db&password=hunter2&port=5")
    lines = refusal(parlour, "backup"), refusal(parlour, "restore", "parlour.dump")
    assert ("pg_dump" in lines[0], "pg_restore" in lines[1], "hunter2" in str(lines)) == (True, True, False)
    assert all("'postgresql://ana@/games?host=/run/db&port=5'" in line for line in lines)


def test_a_restore_goes_back_renews_controls_and_keeps_the_replaced_file(parlour, live, copy, tmp_path):
    query(live, "DELETE FROM steps")
    query(live, "UPDATE sqlite_sequence SET seq = 5000")
    replaced, original = dump(live), copy.read_bytes()
    status, out, _ = parlour("restore", copy)
    [kept] = tmp_path.glob("parlour.db.replaced-*")
    assert "damaged" not in out
    assert (status, str(kept) in out, dump(kept), copy.read_bytes()) == (0, True, replaced, original)
    for same in ("SELECT moves FROM steps", "SELECT id, state FROM tables"):
        assert query(live, same) == query(copy, same)
    assert not set(query(live, TOKENS)) & set(query(copy, TOKENS))
    due = "SELECT table_id FROM jobs WHERE kind = 'deliver' ORDER BY 1"
    assert query(live, due) == query(copy, "SELECT id FROM tables ORDER BY 1")
    assert query(live, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'") == [(5000,)]
    assert stat.S_IMODE(live.stat().st_mode) == 0o600


@pytest.mark.parametrize("wreck", [None, b"not a database" * 100])
def test_an_older_backup_takes_the_place_of_a_lost_file(parlour, copy, tmp_path, monkeypatch, wreck):
    scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
    source = f"revision = 'next'\ndown_revision = {formats.newest()!r}\ndef upgrade(): pass"
    (scripts / "versions" / "next.py").write_text(source)
    monkeypatch.setattr(migrate, "SCRIPTS", str(scripts))
    monkeypatch.setattr(formats, "FORMATS", ("next", *formats.FORMATS))
    live = tmp_path / "parlour.db"
    with closing(sqlite3.connect(shutil.copy(copy, live))) as crashed:
        crashed.execute("DELETE FROM steps")
        crashed.commit()
        log = (tmp_path / "parlour.db-wal").read_bytes()
    live.unlink()
    if wreck:
        live.write_bytes(wreck)
    else:
        (tmp_path / "parlour.db-wal").write_bytes(log)
    assert parlour("restore", copy)[0] == 0
    assert query(live, "SELECT * FROM alembic_version") == [("next",)]
    assert query(live, "SELECT moves FROM steps") == query(copy, "SELECT moves FROM steps")
    for name in ("tables", "leagues"):
        skipped = f"SELECT seq - (SELECT coalesce(max(id), 0) FROM {name}) FROM sqlite_sequence"
        assert query(live, f"{skipped} WHERE name = '{name}'") == [(1000,)]
    assert [kept.read_bytes() for kept in tmp_path.glob("*.replaced-*.bak")] == ([wreck] if wreck else [])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no database file"),
        (lambda file: file.write_bytes(b""), "not a Parlour database"),
        (lambda file: file.write_text("Notes. " * 50), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192]), "malformed"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4095]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "cut short"),
        (lambda file: query(file, "UPDATE facts SET value = CAST(x'ff' AS TEXT)"), "cannot be restored"),
        (lambda file: query(file, "DROP TABLE facts"), "no such table"),
        (lambda file: query(file, "UPDATE alembic_version SET version_num = '999'"), "newer Parlour"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(parlour, live, copy, tmp_path, spoil, cause):
    before = live.read_bytes()
    spoil(copy)
    line = refusal(parlour, "restore", copy)
    assert (cause in line, str(copy) in line) == (True, True), line
    assert live.read_bytes() == before
    assert {path.name for path in tmp_path.iterdir()} <= {"parlour.db", "parlour.db.lock", "copy.bak"}


def test_restore_with_no_argument_lists_the_backups_by_the_times_in_their_names(parlour, live, tmp_path):
    assert "no backups" in parlour("restore")[1]
    before = dump(live)
    parlour("backup")
    for name in (
        "backups/parlour.db.auto-20200102T030400Z.bak",
        "backups/other.db.auto-20200102T030400Z.bak",
    ):
        shutil.copy(live, tmp_path / name)
    shutil.copy(live, tmp_path / "parlour.db.replaced-20210101T000000Z.bak")
    status, out, _ = parlour("restore")
    assert (status, [line.split()[3] for line in out.splitlines()[:-1]]) == (
        0,
        ["auto", "replaced", "manual"],
    )
    assert (out.startswith("2020-01-02 03:04 UTC"), dump(live)) == (True, before)


def test_a_file_in_use_is_not_restored_over(parlour, live, copy):
    before = dump(live)
    with exclusive_lock(live):
        assert "Another Parlour process" in refusal(parlour, "restore", copy)
    with closing(sqlite3.connect(live)) as other:
        other.execute("SELECT * FROM facts").fetchall()
        assert "Another program" in refusal(parlour, "restore", copy)
    assert "the database itself" in refusal(parlour, "restore", live)
    assert dump(live) == before


def test_a_second_process_is_refused_by_any_path_until_the_first_is_killed(parlour, live, copy, monkeypatch):
    hold = (
        "from pathlib import Path; from bot.store.lock import exclusive_lock\n"
        "with exclusive_lock(Path('parlour.db')): input('held\\n')"
    )
    (live.parent / "link.db").symlink_to(live)
    (live.parent / "below").mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", hold], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        assert first.stdout.readline() == b"held\n"
        monkeypatch.setenv("DISCORD_TOKEN", "never.sent")
        monkeypatch.setattr("bot.cli.connect.serve", lambda *_: pytest.fail("It started."))
        for path in (live, "below/../parlour.db", "link.db"):
            monkeypatch.setenv("DATABASE_URL", f"sqlite:///{path}")
            assert f"Another Parlour process is using the database {live}." in refusal(parlour, "run")
        first.kill()
    assert parlour("restore", copy)[0] == 0
    assert (live.parent / "link.db").is_symlink()
