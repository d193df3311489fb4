"""What any released version stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.script import ScriptDirectory

from bot.leagues.service import Leagues
from bot.store import formats
from bot.store.migrate import SCRIPTS
from bot.tables.servers import Servers
from bot.tables.subscriptions import Subscriptions
from bot.tables.types import Person
from render.screens import play
from rules import GAMES
from tests.bot.store.engines import only
from tests.bot.store.make_format import FORMATS


def test_the_formats_are_those_of_the_migrations():
    assert tuple(script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()) == formats.FORMATS


@only("sqlite")
@pytest.mark.parametrize("number", formats.FORMATS)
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


@only("sqlite")
@pytest.mark.parametrize("number", [number for number in formats.FORMATS if int(number) >= 3])
async def test_so_do_its_tried_turns_takebacks_settings_and_league(host, tmp_path, number):
    shutil.copy(FORMATS / f"{number}.sqlite", tmp_path / "parlour.db")
    await host.database.open()
    lobby = len(json.loads((FORMATS / f"{number}.json").read_text())) + 1
    team, rivals, sealed = [
        await host.tables.get(lobby + later).load(whole_history=True) for later in (1, 2, 3)
    ]

    [suggestion] = team.scene(0, team.say).suggestions
    assert (suggestion.author, suggestion.stopped, "Toledo" in suggestion.steps[0]) == (1, None, True)
    assert team.takebacks.request().standing == "done"
    assert rivals.scene(1, rivals.say).ready.steps[0] == "take 2 workers"
    assert [one.name for one in rivals.info().resigned] == ["Cho"]

    assert sealed.info().sealed
    standings = await Leagues(host.transactions).standings(sealed.info().league)
    assert (len(standings.entries), standings.unfinished) == (4, 2)
    guild, ben = team.place.guild_id, team.seats[1].person_id
    assert (await Servers(host.transactions).settings(guild)).clock == 24
    assert await Subscriptions(host.transactions).games_of(guild, ben) == {"iberia"}


def history_of(path, table, game):
    """The moves of each step, once every stored state of the table has been loaded too."""
    with closing(sqlite3.connect(path)) as connection:
        steps = connection.execute("SELECT moves, before FROM steps WHERE table_id = ?", (table,)).fetchall()
        snapshots = connection.execute("SELECT state FROM snapshots WHERE table_id = ?", (table,)).fetchall()
    states = [*(before for _, before in steps if before), *(state for (state,) in snapshots)]
    assert all(game.waiting(game.load(state)) for state in states)
    return [game.move_codec.load(moves) for moves, _ in steps]
