"""Every table gets the same deal, and nothing of it comes out until all have finished."""

import json

from bot.tables.reports import Reports
from rules import GAMES
from tests.cogs.leagues.playing import league, open_tables, play_out, start


async def test_iberia_is_dealt_alike_at_tables_that_computers_fill_up(leagues, room):
    await start(room, [room.person() for _ in range(5)], "iberia", options="standard, roles: chosen")
    tables = open_tables(room)
    assert sorted((len(table.people), table.people.count(None)) for table in tables) == [(3, 0), (3, 1)]
    one, other = (state for (state,) in room.query("SELECT state FROM snapshots WHERE step = 0"))
    assert one == other
    assert GAMES["iberia"].load(one).position.options.difficulty == "standard"
    assert room.query("SELECT DISTINCT hints, public FROM tables") == [(0, 0)]


async def test_a_deal_comes_out_by_no_route_until_every_table_has_finished(duplicate, room):
    await start(room, [room.person() for _ in range(4)], rounds=2)
    done, slow = open_tables(room)
    player, rival, moderator = done.people[0], slow.people[0], room.person(moderator=True)
    await play_out(room, done)
    await player.slash("game report", where=done.thread, problem="odd")
    board = next(message for message in reversed(room.messages(done.thread)) if message.is_board)

    for table in (done, slow):
        thread = room.env.backend.get_channel(table.thread.id)
        assert thread.type == 12
        assert set(thread.thread_members) == {room.env.bot.user.id, *(one.id for one in table.people)}
        assert [entry.json for entry in room.requests("PATCH", f"/channels/{thread.id}")] == [
            {"invitable": False}
        ]
    # A moderator can let anybody into a thread.
    await room.change("add_thread_member", done.thread.id, rival.id)
    for command in ("game board", "game log", "game catchup", "look"):
        assert "only for its players" in (await rival.slash(command, where=done.thread)).content
    for command in ("game replay", "game export"):
        for person, words in ((player, "stays sealed"), (rival, "no such game"), (moderator, "no such game")):
            assert words in (await person.slash(command, table=f"table-{done.id}")).content
    assert await moderator.suggestions("game replay", "table", "") == []
    assert "stays sealed" in (await player.press(board, "Replay")).content
    assert "still sealed" in (await player.press(board, "Rematch")).content
    assert "still sealed" in (await player.slash("toy start", where=done.thread)).content
    assert (await player.slash("stats")).text.count("No game has been finished yet") == 2
    assert "point" not in (await rival.slash("league standings")).text
    reports = room.env.bot.services[Reports]
    assert [ended for _, ended in await reports.listed()] == [False]

    await slow.people[1].press(await slow.people[1].slash("settings forget"), "Delete my data")
    assert not any("Take the seat" in message.labels for message in room.messages(slow.thread))
    await room.change("delete_channel", slow.thread.id)
    assert "cannot move" in (await rival.slash("game move")).content
    await play_out(room, slow)

    assert league(room, "round") == 2
    assert [ended for _, ended in await reports.listed()] == [True]
    export = await moderator.slash("game export", table=f"table-{done.id}")
    seed = json.loads(export.file(f"toy-{done.id}.json"))["seed"]
    seeds = room.query("SELECT seed, sealed FROM tables ORDER BY id")
    assert seeds == [(seed, 0)] * 2 + [(seeds[2][0], 1)] * 2
    assert seeds[2][0] != seed
    assert "A former player:** 0 points" in (await rival.slash("league standings")).text
