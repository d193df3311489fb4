"""What `parlour run` tells an operator about connecting."""

import asyncio
import re
import signal

import discord
import pytest
import yarl

from bot.cli import connect
from bot.cli.terminal import Failure
from bot.settings import Settings
from cogs.kit.permissions import INVITED_WITH
from tests.loopback import wire
from tests.loopback.club import ANA
from tests.loopback.process import parlour, until
from tests.loopback.server import TOKEN


async def test_it_prints_the_invite_link_serves_and_closes_on_sigterm(server, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=debug\n")
    async with parlour(tmp_path, port=server.port) as bot:
        await bot.prints("oauth2/authorize")
        await server.slash(ANA, "iberia start")
        await until(server.public)
        assert (await bot.ends(signal.SIGTERM), bot.err) == (0, "")
    link = yarl.URL(re.search(r"https://discord\.com/oauth2/authorize\S+", bot.out)[0])
    assert link.query["client_id"] == str(wire.APPLICATION)
    assert link.query["scope"].split() == ["bot", "applications.commands"]
    assert discord.Permissions(int(link.query["permissions"])) == INVITED_WITH
    assert TOKEN not in bot.out
    # SQLite removes its log when the last connection is closed properly.
    [database] = tmp_path.glob("parlour.db*")
    assert str(database.resolve()) in bot.out


async def one_line_from(folder, port, token):
    async with parlour(folder, "run", port=port, DISCORD_TOKEN=token) as bot:
        assert (await bot.ends(), bot.out) == (1, "")
    [line] = bot.err.splitlines()
    assert token not in line
    return line


async def test_a_rejected_token_is_one_line(server, tmp_path):
    assert "rejected DISCORD_TOKEN" in await one_line_from(tmp_path, server.port, "a.revoked.token")


async def test_a_gateway_that_cannot_be_reached_is_one_line(server, tmp_path):
    server.trap("GET", "/gateway", 503)
    assert "cannot be reached (HTTP 503)" in await one_line_from(tmp_path, server.port, TOKEN)


async def failure_of(database):
    settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{database}")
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


@pytest.mark.usefixtures("server")
@pytest.mark.parametrize("name", ["notes.txt", "missing/parlour.db"])
async def test_an_unusable_database_is_named(tmp_path, name):
    (tmp_path / "notes.txt").write_text("This is not a database, though it is long enough to look into.")
    assert f"{tmp_path / name} cannot be opened" in await failure_of(tmp_path / name)
