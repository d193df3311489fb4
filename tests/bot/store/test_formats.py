"""What any released version stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory

from bot.store.migrate import SCRIPTS
from bot.tables.types import Person
from render.screens import play
from rules import GAMES
from tests.bot.store.engines import only
from tests.bot.store.make_format import FORMATS


@only("sqlite")
@pytest.mark.parametrize("number", [script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()])
async def test_a_database_of_each_format_plays_on(host, tmp_path, number):
    shutil.copy(FORMATS / f"{number}.sqlite", tmp_path / "parlour.db")
    await host.database.open()
    tables = json.loads((FORMATS / f"{number}.json").read_text())
    for table_id, facts in enumerate(tables, start=1):
        table, game = host.tables.get(table_id), GAMES[facts["game"]]
        loaded = await table.load(whole_history=True)
        assert list(loaded.waiting) == facts["waiting"]
        assert [len(loaded.scene(seat, loaded.say).moves) for seat in range(3)] == facts["moves"]
        assert loaded.history(None)
        assert loaded.post().message_id
        assert len(history_of(tmp_path / "parlour.db", table_id, game)) == facts["steps"]

        seat = loaded.seats[loaded.waiting[0]]
        pick = next(play.menu_of(loaded.scene(seat.number, loaded.say)).picks())
        await table.play(Person(seat.person_id, seat.name), *pick.moves, token=seat.token)
        assert "Ana" in "".join(play.watching((await table.load()).scene(None, loaded.say)).panels)

    lobby = host.tables.get(len(tables) + 1)
    await lobby.begin(Person((await lobby.load()).info().starter, "Ana"))
    assert (await lobby.load()).status == "playing"


def history_of(path, table, game):
    """The moves of each step, once every stored state of the table has been loaded too."""
    with closing(sqlite3.connect(path)) as connection:
        steps = connection.execute("SELECT moves, before FROM steps WHERE table_id = ?", (table,)).fetchall()
        snapshots = connection.execute("SELECT state FROM snapshots WHERE table_id = ?", (table,)).fetchall()
    states = [*(before for _, before in steps if before), *(state for (state,) in snapshots)]
    assert all(game.waiting(game.load(state)) for state in states)
    return [game.move_codec.load(moves) for moves, _ in steps]
