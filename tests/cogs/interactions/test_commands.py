"""Slash commands: what they forgive, and the private, helpful answer when they cannot act."""

from datetime import timedelta

import pytest

from render.screens import pages
from tests.rules.iberia.positions import position, seat


def madrid():
    return position(seat("madrid", "porto", role="sailor"), seat("lisboa"), cubes={"madrid": 2, "soria": 3})


async def test_a_non_player_may_watch_but_not_play(room):
    await room.start_at(madrid())
    before, board, eve = room.state, room.board, room.person()
    answers = [await eve.slash(name) for name in ("iberia treat", "game hand", "game undo")]
    answers += [await eve.press(board, label) for label in ("Treat", "Railway to Toledo", "My hand")]
    assert all(answer.private and "not playing at this table" in answer.content for answer in answers)
    assert await eve.suggestions("iberia move", "city", "") == []
    watched = await eve.slash("game board")
    assert watched.private
    assert watched.picture
    assert (room.state, room.board.id) == (before, board.id)


async def test_a_player_out_of_turn_is_told_whose_move_it_is(room):
    _, ben = await room.start_at(madrid())
    before = room.state
    answers = [await ben.slash("iberia move", city="Porto"), await ben.slash("iberia end")]
    answers += [await ben.press(room.board, label) for label in ("Treat", "Railway to Toledo", "Toledo")]
    assert all(answer.private and "waiting for Ana" in answer.content for answer in answers)
    assert room.state == before
    assert "Treat" in room.board.labels


async def test_a_channel_with_no_table_or_only_a_lobby(room):
    ana = room.person()
    for name in ("iberia treat", "game board", "game hand", "game log", "game undo", "game abandon"):
        answer = await ana.slash(name)
        assert answer.private
        assert "no table in this channel" in answer.content
    assert await ana.suggestions("iberia move", "city", "ma") == []
    await ana.slash("iberia start")
    for name in ("iberia treat", "game hand", "game log", "game undo"):
        assert "not begun" in (await ana.slash(name)).content


async def test_in_a_dm_a_command_goes_to_ones_only_table_or_asks_which(room):
    people = ana, _ = room.person(), room.person()
    assert "needs a server channel" in (await ana.slash_in_dm("game move")).content
    assert "You have no open table" in (await ana.slash_in_dm("iberia treat")).content
    await room.begin(people, state=madrid())
    await ana.slash_in_dm("iberia treat")
    assert "removed a red cube" in room.board.content

    room.channel = room.guild.create_text_channel("more-games")
    await room.begin(people, state=madrid())
    answer = await ana.slash_in_dm("iberia treat")
    assert (answer.content, answer.labels) == ("Which table is that for?", ["Iberia #1", "Iberia #2"])
    assert room.query("SELECT steps FROM tables") == [(1,), (0,)]


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("move", {"city": "Zargosa"}, "I don't know “Zargosa”. Did you mean Zaragoza?"),
        ("move", {"city": "@everyone"}, "is not among your choices"),
        ("move", {"city": "Val"}, "could mean Valladolid or Valencia"),
        ("move", {"city": "madrid"}, "You are in Madrid already"),
        ("move", {"city": "Toledo", "way": "ship"}, "“ship” is not among your choices"),
        ("treat", {"colour": "cholera"}, "Madrid has none to match"),
        ("railway", {"city": "Soria"}, "No route leads there from Madrid"),
        ("hospital", {}, "you don't hold Madrid"),
        ("purify", {"region": "1"}, "only a region that touches Madrid"),
        ("purify", {"region": "13"}, "colour of one of the region's cities"),
        ("share", {}, "one of you must hold Madrid"),
        ("research", {}, "Madrid has none"),
        ("role", {}, "no action of its own"),
        ("event", {"card": "New Rails"}, "only an event card that you hold"),
    ],
)
async def test_a_refusal_names_the_rule_and_leaves_controls_to_go_on_with(room, name, options, words):
    ana, _ = await room.start_at(madrid())
    before = room.state
    answer = await ana.slash(f"iberia {name}", **options)
    assert answer.private
    assert words in answer.content
    assert answer.controls
    assert room.state == before


async def test_a_small_typo_is_forgiven_and_a_city_out_of_reach_is_named(room):
    ana, _ = await room.start_at(madrid())
    assert await ana.suggestions("iberia move", "city", "sorai") == [
        {"name": "Soria: 2 actions, by carriage (3 red)", "value": "Soria"}
    ]
    await ana.slash("iberia move", city="CORDOAB")
    assert room.state.position.players[0].city == "cordoba"
    assert "Girona is out of reach with 2 actions" in (await ana.slash("iberia move", city="girona")).content


async def test_game_board_brings_the_board_down_silently(room):
    ana, _ = await room.start_at(madrid())
    old = room.board
    answer = await ana.slash("game board")
    assert room.board.id != old.id
    assert room.board.silent
    assert not old.controls
    assert answer.content.endswith(str(room.board.id))


async def test_the_log_is_paged_from_its_end(room, monkeypatch):
    monkeypatch.setattr(pages, "_PAGE", 150)
    ana, ben = await room.start_at(position(seat("madrid"), seat("lisboa")))
    for person in (ana, ben):
        await person.slash("iberia end", anyway=True)
    log = await ana.press(await ana.press(room.board, "Catch up"), "Log")
    assert log.private
    assert "is infected" in log.content.splitlines()[-1]
    assert log.labels == ["First page", "Earlier"]
    while "Earlier" in log.labels:
        await ana.press(log, "Earlier")
    assert "Ana left 4 actions unused." in log.content
    assert log.labels == ["Later", "Last page"]


async def test_games_lists_tables_waiting_on_me_first_with_links_and_in_dms_too(room):
    people = ana, _ = room.person(), room.person()
    channels = [room.guild.create_text_channel(name) for name in "abc"]
    for room.channel, current in zip(channels, (1, 0, 0), strict=True):
        await room.begin(people, state=position(seat("madrid"), seat("lisboa"), current=current))
        await room.wait(timedelta(minutes=5))
    for answer in (await ana.slash("games"), await ana.slash_in_dm("games")):
        lines = answer.content.splitlines()
        assert [int(line.split("/")[-2]) for line in lines] == [channels[n].id for n in (1, 2, 0)]
        assert ["Your move" in line for line in lines] == [True, True, False]
        assert "waiting for Ben" in lines[2]


async def test_help_names_every_shared_command(room):
    answer = await room.person().slash_in_dm("help")
    shared = [command.qualified_name for command in room.env.bot.tree.get_command("game").commands]
    assert all(f"`/{name}`" in answer.content for name in (*shared, "games", "iberia start"))


async def test_commands_sync_only_when_they_have_changed(room, request):
    await room.restart()
    assert len(room.requests("PUT", "*/commands")) == 1
    request.getfixturevalue("toy")
    await room.restart()
    assert len(room.requests("PUT", "*/commands")) == 2
    await room.env.bot.http.bulk_upsert_global_commands(room.env.bot.application_id, [])
    await room.restart()
    assert len(room.requests("PUT", "*/commands")[-1].json) == len(room.env.bot.tree.get_commands())


async def test_no_privileged_intent_is_asked_for(room):
    intents = room.env.bot.intents
    assert (intents.members, intents.presences, intents.message_content) == (False, False, False)
