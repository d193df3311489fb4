"""Which table a command means, and tables that cannot be opened."""

import pytest

from tests.bot.store.saved import DAMAGE
from tests.cogs.turns import DAY, begin, end_turn


async def shelve(room, people):
    for person in people:
        await person.slash("game replace", seat=person.mention, computer="casual")
    assert room.query("SELECT status FROM tables ORDER BY id DESC")[0] == ("shelved",)


async def test_a_command_means_the_game_that_just_ended_and_resume_the_shelved_one(room):
    people = ana, ben = await begin(room)
    await ana.slash("game notes", add="about Iberia")
    await shelve(room, [ben, ana])
    await room.wait(DAY)
    await room.begin(people, "80days")
    await ana.slash("game notes", add="about the race")
    for person in people:
        await person.press(await person.slash("game abandon"), "Abandon")

    assert "about the race" in (await ana.slash("game notes")).text
    assert "This game was abandoned" in (await ana.slash("game hand")).content
    assert "80 Days" in (await ana.slash("look")).content
    assert "took over" not in (await ana.slash("game log")).text
    assert "Iberia in Game Night is shelved" in (await ana.slash("game abandon")).content
    await ana.slash("game resume")
    assert room.query("SELECT status FROM tables ORDER BY id") == [("playing",), ("abandoned",)]


@pytest.mark.settings(tables_per_person=1)
async def test_resuming_a_shelved_game_keeps_to_everyones_limit(room):
    ana, ben = await begin(room, reminders=0)
    first = room.channel
    await room.wait(91 * DAY)
    room.channel = room.guild.create_text_channel("second")
    await ana.slash("iberia start")
    assert "You are at 1 open tables" in (await ana.slash("game resume", where=first)).content
    assert "Ana is at 1 open tables" in (await ben.slash("game resume", where=first)).content
    await ana.press(room.board, "Leave")
    assert "goes on" in (await ben.slash("game resume", where=first)).content


@pytest.mark.parametrize(
    "damage",
    [
        *(
            # One of each kind is enough for the default run.
            pytest.param(damage, marks=[] if number in (0, 3, 6) else pytest.mark.long)
            for number, damage in enumerate(DAMAGE[:-1])
        ),
        "UPDATE jobs SET due_at = '1 January', kind = kind || '?' WHERE table_id = 2",
        "UPDATE jobs SET nonce = CAST(x'ff' AS TEXT) WHERE table_id = 2",
        "UPDATE seats SET motive = x'7b' WHERE table_id = 2",
        pytest.param("UPDATE seats SET votes = '7' WHERE table_id = 2", marks=pytest.mark.long),
        pytest.param("UPDATE seats SET number = 5 WHERE table_id = 2 AND number = 0", marks=pytest.mark.long),
        pytest.param(
            "UPDATE posts SET hand = CAST(x'ff' AS TEXT) WHERE table_id = 2", marks=pytest.mark.long
        ),
    ],
)
async def test_one_damaged_row_costs_only_its_table_which_can_be_closed(room, logged_errors, damage):
    people = ana, ben, cho = await begin(room, 3)
    sound, room.channel = room.channel, room.guild.create_text_channel("damaged")
    await begin(room, people)
    damaged, room.channel = room.channel, sound
    room.query(damage)
    await room.restart()

    assert str(sound.id) in (await ben.slash("games")).content
    assert "Saved" in (await ben.slash("settings board", style="text")).content
    assert "Statistics" in (await ben.slash("stats")).content
    await end_turn(ana)
    await room.wait(DAY)
    assert any("still waiting" in text and "#1" in text for text in room.pings(ben))
    assert "is deleted" in (await cho.press(await cho.slash("settings forget"), "Delete")).content

    for person in (ben, ana):
        question = await person.slash("game abandon", where=damaged)
        if question.labels:
            await person.press(question, "Abandon")
    assert room.query("SELECT status FROM tables WHERE id = 2") == [("abandoned",)]
    assert "Your table is open" in (await ben.slash("80days start", where=damaged)).content
    logged_errors.clear()


async def test_a_table_whose_game_is_not_installed_is_listed_and_comes_back_with_its_game(room):
    ana, ben = await begin(room)
    room.query("UPDATE tables SET game = 'chess'")
    assert "chess #1 in Game Night cannot be opened" in (await ana.slash("games")).content
    assert "its game is not installed" in (await ana.press(room.board, "Treat")).content
    await room.wait(2 * DAY)
    room.query("UPDATE tables SET game = 'iberia'")
    await room.wait(DAY)
    assert "still waiting" in room.pings(ana)[-1]

    room.query("UPDATE tables SET game = 'chess'")
    assert "Only its players" in (await room.person().slash("game abandon")).content
    assert "closed" in (await ana.press(await ana.slash("game abandon"), "Abandon")).content
    assert "Your table of chess in Game Night has been abandoned" in ben.dm.content
