"""A table's language and its thread."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.store import sqlite
from tests.simulator.locales import Locales


@pytest.mark.parametrize(
    ("sent", "features", "starter", "expected"),
    [
        ("en-US", [], "ko", "ko"),
        ("en-US", [], "ja", "ja"),
        ("en-US", [], "fr", "en"),
        ("en-US", ["COMMUNITY"], "ko", "en-US"),
        ("ja", ["COMMUNITY"], "ko", "ja"),
    ],
)
async def test_a_server_with_no_language_gets_the_starters(
    room, monkeypatch, sent, features, starter, expected
):
    Locales(monkeypatch, starter).server = sent
    room.env.bot.get_guild(room.guild.id).features = features
    await room.person().slash("iberia start")
    assert room.query("SELECT locale FROM tables") == [(expected,)]
    assert room.board.content.isascii() == expected.startswith("en")


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
async def test_a_public_message_links_to_a_command_instead_of_naming_it(room, language):
    ana, _ = await room.begin(2)
    await ana.slash("game options", language=language)
    await ana.slash("game pause")
    [game] = [command.id for command in await room.env.bot.tree.fetch_commands() if command.name == "game"]
    assert f"</game resume:{game}>" in room.board.content
    assert not re.search("`/", "".join(message.text for message in room.messages()))


@pytest.mark.parametrize("language", ["en", "ko", "ja"])
async def test_a_forgotten_starters_name_is_in_no_row_though_the_thread_bears_it(room, language):
    starter, ben = room.person("Zebulona"), room.person("Ben")
    await starter.slash("notredame start", thread=True, language=language)
    room.channel = room.newest_thread()
    assert "Zebulona" in room.channel.name
    await ben.use(room.board, room.board.controls[0])
    await starter.use(room.board, next(c for c in room.board.controls if ":begin:" in c.id))
    assert "Zebulona" in (await ben.suggestions("game move", "table", ""))[0]["name"]
    await starter.press(await starter.slash("settings forget"), "Delete")
    await ben.press(await ben.slash("game abandon"), "Abandon")
    await ben.slash("iberia start")
    assert len(room.query("SELECT * FROM tables")) == 2
    with closing(sqlite3.connect(room.path)) as connection:
        assert not [row for row in connection.iterdump() if "Zebulona" in row or str(starter.id) in row]


async def test_a_locked_database_leaves_no_empty_thread(room, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT", 0.001)
    await room.restart()
    with closing(sqlite3.connect(room.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing was done" in (await room.person().slash("iberia start", thread=True)).content
    assert room.requests("POST", "*/threads") == []
