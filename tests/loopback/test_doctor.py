"""`parlour doctor`, against the loopback server."""

# ruff: noqa: F811

import asyncio
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from aiohttp import web

from bot.store.backups.folder import BackupFolder
from bot.store.lock import exclusive_lock
from cogs.api.permissions import INVITED_WITH
from render.canvas import fonts
from tests.bot.cli.command import parlour  # noqa: F401
from tests.bot.store.engines import fresh_postgres
from tests.bot.store.saved import query, saved_games
from tests.loopback import wire
from tests.loopback.launcher import addresses
from tests.loopback.server import TOKEN, Server, _json


class Portal(Server):
    """With the two more answers that the doctor asks for."""

    granted = INVITED_WITH.value
    logins = 990
    settings = (("privacy_policy_url", "https://example.org/privacy"),)

    @web.middleware
    async def _intercept(self, request, handler):
        if request.path == "/users/@me/guilds":
            return _json([wire.guild() | {"permissions": str(self.granted)}])
        if request.path == "/gateway/bot":
            limit = {"total": 1000, "remaining": self.logins}
            return _json({"url": f"ws://127.0.0.1:{self.port}", "shards": 1, "session_start_limit": limit})
        return await super()._intercept(request, handler)

    async def _application(self, _):
        return _json(wire.application() | dict(self.settings))


@pytest.fixture
async def portal(monkeypatch):
    async with Portal() as portal:
        for address in addresses(portal.port):
            monkeypatch.setattr(*address)
        yield portal
    assert (portal.unknown, portal.sessions) == ([], 0)
    assert {call.method for call in portal.calls} <= {"GET"}


@pytest.fixture
def doctor(parlour, portal, monkeypatch):
    """Returns the subjects with a problem, and the report."""
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    async def examine():
        status, out, err = await asyncio.to_thread(parlour, "doctor")
        problems = {line.split()[1] for line in out.splitlines() if line.startswith("problem")}
        assert (status, err, TOKEN in out) == (int(bool(problems)), [], False)
        return problems, out

    return examine


async def test_a_new_installation_passes_and_nothing_is_made(doctor, tmp_path):
    assert (await doctor())[0] == set()
    assert not list(tmp_path.iterdir())


async def test_beside_a_running_bot_every_check_is_ok(doctor, tmp_path):
    live = saved_games(tmp_path / "parlour.db")
    BackupFolder.of(live, None).add("auto", datetime.now(UTC))
    with exclusive_lock(live):
        _, out = await doctor()
    subjects = ["settings", "corrections", "token", "permissions", "database", "fonts", "disk", "backups"]
    assert [line.split()[:2] for line in out.splitlines()[:-1]] == [["ok", name] for name in subjects]
    assert "open tables: 4" in out


async def test_a_damaged_table_is_named_and_a_backup_cut_short_is_found(doctor, tmp_path):
    live = saved_games(tmp_path / "parlour.db")
    backup = BackupFolder.of(live, None).add("auto", datetime.now(UTC))
    backup.write_bytes(backup.read_bytes()[:-1])
    query(live, "UPDATE tables SET options = '{' WHERE id = 2")
    problems, out = await doctor()
    assert problems == {"database", "backups"}
    assert (out.count("is damaged"), "Table 2 is damaged" in out, "cut short" in out) == (1, True, True)


async def test_each_problem_is_found_with_its_remedy(doctor, portal, tmp_path, monkeypatch):
    live = saved_games(tmp_path / "parlour.db")
    BackupFolder.of(live, None).add("auto", datetime.now(UTC) - timedelta(days=3))
    query(live, "UPDATE alembic_version SET version_num = '999'")
    (tmp_path / ".env").write_text("CORRECTIONS_FILE=missing.toml")
    portal.granted &= ~(1 << 15)
    portal.logins, portal.settings = 3, {"interactions_endpoint_url": "https://example.org"}
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    monkeypatch.setattr(fonts, "FOLDER", tmp_path)
    monkeypatch.setattr("bot.cli.doctor.installation.font", fonts.font.__wrapped__)
    problems, out = await doctor()
    assert problems == {"settings", "token", "portal", "permissions", "database", "fonts", "disk", "backups"}
    for words in (
        "Only 3 of today's 1000",
        "Empty Interactions Endpoint URL",
        "docs/player/privacy.md",
        "In 'Game Night' it lacks Attach Files.",
        "upgrade Parlour",
        "lower BACKUPS_KEPT",
        "72 h old",
    ):
        assert words in out


@pytest.mark.parametrize(
    ("name", "value", "problems", "remedy"),
    [
        ("DISCORD_TOKEN", "a.revoked.one", {"token"}, "Reset Token"),
        ("DISCORD_TOKEN", "", {"token"}, "create an application"),
        ("LOG_LEVEL", "loud", {"settings"}, ".env.example"),
        ("DATABASE_URL", "sqlite:///missing/parlour.db", {"database", "backups"}, "Create it"),
    ],
)
async def test_a_wrong_setting_is_found(doctor, monkeypatch, name, value, problems, remedy):
    monkeypatch.setenv(name, value)
    found, out = await doctor()
    assert (found, remedy in out) == (problems, True)


async def test_postgres_is_examined_without_showing_its_password(doctor, monkeypatch):
    async with fresh_postgres() as url:
        monkeypatch.setenv("DATABASE_URL", url.replace("@", ":hunter2@"))
        problems, there = await doctor()
        assert (problems, "open tables: 0" in there) == (set(), True)
    problems, gone = await doctor()
    assert (problems, "does not exist" in gone, "hunter2" in there + gone) == ({"database"}, True, False)


async def test_it_says_how_many_corrections_are_loaded(doctor, tmp_path, monkeypatch):
    assert "0 corrections are loaded" in (await doctor())[1]
    (tmp_path / "box.toml").write_text("[notredame.rats]\nmoney_lender = 2\nhostess = 1\n")
    monkeypatch.setenv("CORRECTIONS_FILE", "box.toml")
    assert "2 corrections are loaded from box.toml: notredame 2." in (await doctor())[1]
