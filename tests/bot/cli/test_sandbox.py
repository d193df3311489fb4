"""`parlour sandbox` as a process. tests/browser plays in it."""

import re
import shlex
import signal
import socket
import sys

import aiohttp

from tests.loopback.process import parlour, until


async def test_it_opens_its_page_keeps_to_its_own_database_and_leaves_nothing(tmp_path):
    scratch, opened = tmp_path / "scratch", tmp_path / "opened"
    scratch.mkdir()
    note_address = "import sys, pathlib; pathlib.Path('opened').write_text(sys.argv[1])"
    settings = {
        "DATABASE_URL": "sqlite:///real.db",
        "DISCORD_TOKEN": "not a token",
        "TMPDIR": str(scratch),
        "BROWSER": f"{shlex.join([sys.executable, '-c', note_address])} %s",
    }
    async with parlour(tmp_path, "sandbox", **settings) as sandbox:
        await sandbox.prints("Ctrl-C")
        address = re.search(r"http://127\.0\.0\.1:\S+", sandbox.out)[0]
        assert await until(lambda: opened.exists() and opened.read_text()) == address
        async with aiohttp.request("GET", address) as page:
            assert "Viewing as" in await page.text()
        assert list(scratch.glob("*/*.db"))
        assert (await sandbox.ends(signal.SIGINT), sandbox.err) == (0, "")
    assert not list(scratch.iterdir())
    assert not list(tmp_path.glob("*.db"))


async def test_a_taken_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with parlour(tmp_path, "sandbox", "--no-browser", "--port", str(port)) as sandbox:
            assert (await sandbox.ends(), sandbox.out) == (1, "")
    [line] = sandbox.err.splitlines()
    assert f"port {port}: address already in use" in line
