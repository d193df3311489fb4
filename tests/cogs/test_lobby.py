"""Opening a table, seating it, closing it and playing again."""

import discord
import pytest

from rules.iberia.position import Options
from tests.rules.iberia.positions import cards, position, seat


async def test_the_lobby_shows_the_options_and_says_that_joining_means_dms(room):
    ana = room.person()
    answer = await ana.slash("iberia start", difficulty="heroic", consent="ask")
    assert answer.private
    assert f"/{room.channel.id}/{room.board.id}" in answer.content
    for words in ("1. Ana", "heroic: 6 epidemics", "are asked before", "I send you DMs"):
        assert words in room.board.text
    assert room.board.labels == [
        "Join",
        "Leave",
        "Begin",
        "How to play",
        "Add computer",
        "Add casual computer",
    ]
    assert "research one" in (await ana.press(room.board, "How to play")).text


async def test_the_options_reach_the_game_and_the_seed_is_secret_and_fresh(room):
    chosen = {"difficulty": "standard", "roles": "chosen", "pauses": "always", "consent": "ask"}
    ana, _ = await room.lobby(2, **chosen)
    lobby = room.board
    await ana.press(lobby, "Begin")
    assert room.state.position.options == Options(**chosen)
    assert int(room.state.chance.seed, 16) > 2**90
    assert not lobby.controls


async def test_seating_is_refused_with_its_cause(room):
    (ana,) = await room.lobby(1)
    assert "at least 2 players" in (await ana.press(room.board, "Begin")).content
    assert "seated already" in (await ana.press(room.board, "Join")).content
    *others, sixth = (room.person() for _ in range(5))
    for person in others:
        await person.press(room.board, "Join")
    full = await sixth.press(room.board, "Join")
    assert full.private
    assert "at most 5 players" in full.content
    assert "not playing at this table" in (await sixth.press(room.board, "Leave")).content
    assert "Only Ana" in (await others[0].press(room.board, "Begin")).content
    assert "Only Ana" in (await others[0].press(room.board, "Shuffle")).content
    join = room.board.control("Join")
    lobby = room.board
    await ana.press(lobby, "Begin")
    assert "already begun" in (await sixth.use(lobby, join)).content


async def test_the_starter_orders_the_seats(room):
    ana, ben, cho = await room.lobby(3)
    await ana.press(room.board, "Move Cho")
    assert "1. Cho\n2. Ana\n3. Ben" in room.board.text
    await ana.press(room.board, "Begin")
    assert room.query("SELECT person_id FROM seats ORDER BY number") == [(cho.id,), (ana.id,), (ben.id,)]


async def test_a_starter_who_leaves_hands_over_and_the_last_to_leave_closes_the_table(room):
    ana, ben, cho = await room.lobby(3)
    lobby = room.board
    await ana.press(lobby, "Leave")
    assert "Ben presses **Begin**" in lobby.text
    await cho.press(lobby, "Leave")
    await ben.press(lobby, "Leave")
    assert "closed" in lobby.content
    assert not lobby.controls
    assert "Your table is open" in (await ana.slash("iberia start")).content


async def test_a_channel_with_a_table_gets_a_link_to_it(room):
    _, ben = await room.lobby(2)
    answer = await ben.slash("iberia start")
    assert answer.private
    assert (
        f"already has a table: https://discord.com/channels/{room.guild.id}/{room.channel.id}/"
        in answer.content
    )
    assert room.query("SELECT count(*) FROM tables") == [(1,)]


async def test_a_table_can_have_its_own_thread_beside_the_channels(room):
    ana, ben = await room.lobby(2)
    await ben.slash("iberia start", thread=True)
    (room.channel,) = room.channel.threads
    assert room.channel.name == "Iberia with Ben"
    await ana.press(room.board, "Join")
    await ben.press(room.board, "Begin")
    assert room.board.picture
    assert room.query("SELECT status FROM tables ORDER BY id") == [("lobby",), ("playing",)]
    assert "thread cannot be made here" in (await ben.slash("iberia start", thread=True)).content


@pytest.mark.parametrize(
    ("denied", "thread", "named"),
    [
        (("attach_files", "embed_links"), False, "Embed Links and Attach Files."),
        (("create_public_threads",), True, "Create Public Threads."),
    ],
)
async def test_missing_permissions_are_named_before_any_table_opens(room, denied, thread, named):
    # The bot is an administrator on the simulator, and no overwrite binds one.
    for role in room.env.backend.guilds[room.guild.id].roles.values():
        role.permissions &= ~discord.Permissions(administrator=True, **dict.fromkeys(denied, True)).value
    answer = await room.person().slash("iberia start", thread=thread)
    assert answer.private
    assert f"first: {named}" in answer.content
    assert room.query("SELECT * FROM tables") == []


async def test_abandoning_takes_a_confirmed_majority(room):
    ana, ben, cho = await room.begin(3)
    question = await ana.slash("game abandon")
    assert "abandon" not in room.board.text
    assert "1 of the 2 needed" in (await ana.press(question, "Abandon")).content
    assert "Ana wants to abandon" in room.board.text
    await ana.press(await ana.slash("game abandon"), "Keep playing")
    await ben.press(await ben.slash("game abandon"), "Abandon")
    assert room.query("SELECT status FROM tables") == [("playing",)]

    await ana.press(await ana.slash("game abandon"), "Abandon")
    assert room.board.headline.startswith("This game was abandoned.")
    assert ana.dm.labels == ["Rematch", "Review", "Replay", "Log"]
    assert "has been abandoned" in room.pings(cho)[-1]
    assert room.query("SELECT * FROM jobs") == []


async def test_a_moderator_abandons_alone_and_an_onlooker_cannot(room):
    await room.begin(2)
    assert "Manage Channels" in (await room.person().slash("game abandon")).content
    moderator = room.person(moderator=True)
    await moderator.press(await moderator.slash("game abandon"), "Abandon")
    assert room.query("SELECT status FROM tables") == [("abandoned",)]


async def test_the_end_pings_everyone_and_offers_one_rematch_to_the_same_people(room):
    state = position(
        seat("madrid", *cards("red", 5)), hospitals=["madrid"], researched=["blue", "black", "yellow"]
    )
    ana, ben = await room.begin(2, state=state, difficulty="heroic")
    mark = room.mark
    await ana.press(room.board, "Research")
    end = room.board
    assert "you have won" in end.content
    assert "cholera, 🔳 malaria, 🔶 yellow fever and 🔺 typhus" in end.text
    assert len(room.pings(ben, mark)) == 1
    assert "game is over" in (await ben.slash("iberia end")).content
    assert "researched typhus" in (await ben.slash("game log")).content

    assert "not playing" in (await room.person().press(end, "Rematch")).content
    await ben.press(end, "Rematch")
    assert "1. Ben\n\n" in room.board.text
    assert "heroic" in room.board.text
    assert f"{ana.mention}, you are invited" in room.pings(ana, mark)[-1]
    await room.restart()
    await ana.press(room.board, "Accept")
    assert ("1. Ben\n2. Ana" in room.board.text, "Accept" in room.board.labels) == (True, False)
    assert "already has a table" in (await ana.press(end, "Rematch")).content
    await ben.press(room.board, "Begin")
    assert room.query("SELECT status FROM tables ORDER BY id") == [("finished",), ("playing",)]


async def test_shuffling_loses_nobody(room):
    ana, *_ = await room.lobby(4)
    orders = set()
    for _ in range(12):
        await ana.press(room.board, "Shuffle")
        seats = room.query("SELECT number, name FROM seats ORDER BY number")
        assert [number for number, _ in seats] == [0, 1, 2, 3]
        assert sorted(name for _, name in seats) == ["Ana", "Ben", "Cho", "Dee"]
        orders.add(tuple(seats))
    assert len(orders) > 1


async def rematch_of_three(room):
    people = await room.begin(3)
    moderator = room.person(moderator=True)
    await moderator.press(await moderator.slash("game abandon"), "Abandon")
    await people[0].press(room.board, "Rematch")
    return people


async def test_those_invited_to_a_rematch_are_in_no_game_and_block_no_channel(room):
    ana, ben, _ = await rematch_of_three(room)
    assert "no open table" in (await ben.slash("games")).content
    assert "at least 2" in (await ana.press(room.board, "Begin")).content
    await ana.press(await ana.slash("game abandon"), "Abandon")
    assert "Your table is open" in (await ana.slash("80days start")).content


async def test_an_invitation_ends_when_it_is_declined_or_its_person_is_forgotten(room):
    ana, ben, cho = await rematch_of_three(room)
    assert "no invitation" in (await ana.press(room.board, "Decline")).content
    await ben.press(room.board, "Decline")
    assert room.board.content.endswith(f"{cho.mention}, you are invited. Press **Accept** to take a seat.")
    await cho.press(await cho.slash("settings forget"), "Delete")
    assert ("invited" in room.board.content, "Accept" in room.board.labels) == (False, False)


async def test_a_rematch_has_peoples_present_names(room):
    ana, ben = await room.begin(2)
    for person in (ana, ben):
        await person.press(await person.slash("game abandon"), "Abandon")
        await person.rename(f"{person.name}ita")
    await ana.press(room.board, "Rematch")
    await ben.press(room.board, "Accept")
    assert "1. Anaita\n2. Benita" in room.board.text
