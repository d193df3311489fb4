"""`parlour sandbox` as a command. tests/sandbox and tests/browser play in it."""

# ruff: noqa: F811

import shlex
import signal
import socket
import sys

import aiohttp

from sandbox.folder import Folder
from tests.bot.cli.command import parlour  # noqa: F401
from tests.loopback.process import until
from tests.sandbox.running import running


async def test_fresh_opens_its_page_keeps_the_earlier_games_and_ignores_the_operators_settings(tmp_path):
    (tmp_path / "kept/sandbox").mkdir(parents=True)
    (tmp_path / "kept/sandbox/games.db").write_text("earlier games")
    note_address = "import sys, pathlib; pathlib.Path('opened').write_text(sys.argv[1])"
    settings = {
        "DATABASE_URL": "sqlite:///real.db",
        "DISCORD_TOKEN": "not a token",
        "BROWSER": f"{shlex.join([sys.executable, '-c', note_address])} %s",
    }
    async with running(tmp_path, "--fresh", **settings) as sandbox:
        opened = tmp_path / "opened"
        assert await until(lambda: opened.exists() and opened.read_text()) == sandbox.address
        async with aiohttp.request("GET", sandbox.address) as page:
            assert "<title>Parlour</title>" in await page.text()
        assert sandbox.query("SELECT id FROM tables") == []
        await sandbox.stop(signal.SIGINT)
    [earlier] = tmp_path.glob("kept/sandbox-*")
    assert (earlier / "games.db").read_text() == "earlier games"
    assert str(earlier) in sandbox.process.out
    assert not list(tmp_path.glob("*.db"))


def test_a_taken_port_is_one_line(parlour):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, out, [line] = parlour("sandbox", "--folder", "kept", "--port", port)
    assert (status, out) == (1, "")
    assert f"port {port}: address already in use" in line


def test_a_second_sandbox_names_the_first_and_leaves_its_games_alone(parlour, tmp_path):
    first = Folder(tmp_path)
    first.current.mkdir()
    with first.held():
        first.note_port(4321)
        status, _, [line] = parlour("sandbox", "--folder", tmp_path, "--fresh")
    assert status == 1
    assert "already running" in line
    assert "http://127.0.0.1:4321/" in line
    assert first.current.exists()


def test_a_damaged_sandbox_is_one_line_with_the_way_out(parlour, tmp_path):
    (tmp_path / "sandbox").mkdir()
    (tmp_path / "sandbox/discord.db").write_text("not a database")
    status, _, [line] = parlour("sandbox", "--folder", tmp_path)
    assert status == 1
    assert "--fresh" in line
