"""What `parlour run` tells an operator about connecting."""

import asyncio
import json
import re
import signal
import socket

import aiohttp
import discord
import pytest
import yarl

from bot.cli import connect
from bot.cli.terminal import Failure
from bot.settings import Settings
from bot.store.errors import StoreError
from bot.store.lock import exclusive_lock
from cogs.api.permissions import INVITED_WITH
from tests.loopback import wire
from tests.loopback.harness import ANA, BEN
from tests.loopback.process import parlour, until
from tests.loopback.server import TOKEN


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
        return response.status, await response.json()


async def test_it_prints_the_invite_link_serves_and_finishes_a_press_on_sigterm(server, tmp_path):
    port = free_port()
    (tmp_path / ".env").write_text(
        f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=debug\nLOG_FORMAT=json\nHEALTH_PORT={port}"
    )
    async with parlour(tmp_path, port=server.port, BACKUP_HOURS="1") as bot:
        await bot.prints("oauth2/authorize")
        assert await health(port) == (200, {"ok": True, "database": True, "gateway": True})
        with (
            pytest.raises(StoreError, match="Another Parlour process"),
            exclusive_lock(tmp_path / "parlour.db"),
        ):
            pass
        await until(lambda: "Backed up" in bot.err)
        await server.slash(ANA, "iberia start")
        await until(server.public)
        held = server.trap("POST", "/interactions/*", "hold")
        await server.press(BEN, server.public()[-1], "Join")
        await until(lambda: held.caught)
        bot.send(signal.SIGTERM)
        await asyncio.sleep(0.1)
        held.lift()
        assert await bot.ends() == 0
    assert BEN["id"] in server.public()[-1].text
    # The libraries' debug lines would hold every message, row and interaction token.
    lines = [json.loads(line) for line in bot.err.splitlines()]
    assert {line["logger"].partition(".")[0] for line in lines} <= {"bot", "cogs"}
    assert {line["level"] for line in lines} <= {"DEBUG", "INFO"}
    assert "token" not in bot.err
    assert len(list(tmp_path.glob("backups/*.bak"))) == 1
    link = yarl.URL(re.search(r"https://discord\.com/oauth2/authorize\S+", bot.out)[0])
    assert link.query["client_id"] == str(wire.APPLICATION)
    assert link.query["scope"].split() == ["bot", "applications.commands"]
    assert discord.Permissions(int(link.query["permissions"])) == INVITED_WITH
    assert TOKEN not in bot.out
    # SQLite removes its log when the last connection is closed properly.
    [database] = set(tmp_path.glob("parlour.db*")) - {tmp_path / "parlour.db.lock"}
    assert str(database.resolve()) in bot.out


async def one_line_from(folder, port, token, status):
    async with parlour(folder, "run", "--service", port=port, DISCORD_TOKEN=token) as bot:
        assert (await bot.ends(), bot.out) == (status, "")
    [line] = bot.err.splitlines()
    assert token not in line
    return line


async def test_a_rejected_token_is_one_line(server, tmp_path):
    assert "rejected DISCORD_TOKEN" in await one_line_from(tmp_path, server.port, "a.revoked.token", 78)


async def test_a_gateway_that_cannot_be_reached_is_one_line(server, tmp_path):
    server.trap("GET", "/gateway", 503)
    assert "cannot be reached (HTTP 503)" in await one_line_from(tmp_path, server.port, TOKEN, 1)


async def failure_of(database, **more):
    settings = Settings.model_construct(
        database_url=f"sqlite+aiosqlite:///{database}", backup_hours=0, **more
    )
    with pytest.raises(Failure) as failure:
        # In a loop of its own, since closing ends every task in the loop.
        await asyncio.to_thread(asyncio.run, connect.serve(settings, TOKEN))
    [line] = str(failure.value).splitlines()
    return line


async def test_no_network_is_explained(server, tmp_path):
    await server.close()
    assert "cannot be reached (no connection to 127.0.0.1)" in await failure_of(tmp_path / "parlour.db")


async def test_an_outage_at_discord_is_explained(server, tmp_path):
    server.trap("GET", "/users/@me", 503)
    assert "HTTP 503" in await failure_of(tmp_path / "parlour.db")


@pytest.mark.parametrize(("code", "cause"), [(4004, "rejected DISCORD_TOKEN"), (4013, "code 4013")])
async def test_a_gateway_that_turns_the_bot_away_is_explained(server, tmp_path, code, cause):
    server.close_code = code
    assert cause in await failure_of(tmp_path / "parlour.db")


async def test_shards_that_discord_refuses_are_explained(server, tmp_path):
    server.close_code = 4010
    assert "SHARD_COUNT" in await failure_of(tmp_path / "parlour.db", shard_count=1, shard_ids=[0])


@pytest.mark.usefixtures("server")
@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "not a database"), ("missing/parlour.db", "its folder does not exist")]
)
async def test_an_unusable_database_is_named(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("This is not a database, though it is long enough to look into.")
    failure = await failure_of(tmp_path / name)
    assert f"{tmp_path / name} cannot be opened" in failure
    assert cause in failure
