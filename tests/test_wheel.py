"""The wheel works with nothing of the checkout in reach."""

import sqlite3
import subprocess
import sys
import sysconfig
import tomllib
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from PIL import Image

from bot.store.schema import Row

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
USE = """
import asyncio, sys
from importlib.metadata import distribution
from pathlib import Path

sys.path += sys.argv[1:]
import bot.app, bot.settings, cogs, render, rules, sandbox.web, sandbox.words

for module in (bot.app, cogs, render, rules, sandbox):
    assert Path(module.__file__).is_relative_to(sys.argv[1]), module

assert sandbox.words.page_messages()

async def migrate():
    database = bot.app.create_bot(bot.settings.Settings(database_url="sqlite:///new.db")).database
    await database.open()
    await database.close()

asyncio.run(migrate())
for key, game in rules.GAMES.items():
    Path(f"{key}.png").write_bytes(render.board(key, game.view(game.setup(game.players[0], 1), None)))
sys.argv[1:] = ["--version"]
distribution("parlour").entry_points["parlour"].load()()
"""


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def test_it_migrates_a_database_draws_a_board_and_has_its_command(unpacked, tmp_path):
    libraries = [sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    # -S skips the .pth file through which an editable install would lend the checkout.
    command = [sys.executable, "-I", "-S", "-c", USE, unpacked, *libraries]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, f"parlour {PROJECT['project']['version']}\n"), done.stderr
    with closing(sqlite3.connect(tmp_path / "new.db")) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    assert tables >= set(Row.metadata.tables)
    with Image.open(tmp_path / "iberia.png") as board:
        board.verify()


def test_it_holds_every_file_of_its_packages_and_the_licence(unpacked):
    packages = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    paths = (path for package in packages for path in (ROOT / package).rglob("*"))
    files = [path.relative_to(ROOT) for path in paths if path.is_file() and "__pycache__" not in path.parts]
    assert {".json", ".po", ".html", ".js", ".css"} <= {path.suffix for path in files}
    assert [path for path in files if not (unpacked / path).exists()] == []
    assert list(unpacked.glob("*.dist-info/licenses/LICENSE"))
