"""One person at several tables."""

import pytest

from tests.cogs.turns import DAY, HOUR, MINUTE, begin, end_turn


async def tables(room, *names, apart=None, **options):
    """Ana is to move at each. The room's channel is that of the last."""
    people = [room.person(), room.person()]
    for name in names:
        room.channel = room.guild.create_text_channel(name.lower())
        await begin(room, people, name=name, **options)
        if apart:
            await room.wait(apart)
    return people


async def test_a_move_by_dm_leads_on_to_the_table_that_has_waited_longest(room):
    ana, _ = await tables(room, "Red", "Green", "Blue", apart=MINUTE)
    for following in ("Red", "Green"):
        await ana.press(await ana.press(ana.dm, "End turn"), "Yes")
        await room.restart()
        await ana.press(ana.dm, "Next table")
        assert ana.dm.content.startswith(f"**{following}** · {ana.mention}, it is your turn")
    await ana.press(await ana.press(ana.dm, "End turn"), "Yes")
    assert "Next table" not in ana.dm.labels
    assert not any("End turn" in message.labels for message in ana.dms)


async def test_with_closed_dms_a_move_on_the_board_leads_on_in_private(room):
    ana, _ = await tables(room, "Red", "Blue")
    ana.close_dms()
    await ana.press(room.board, "End turn")
    onward = await ana.press(await ana.press(room.board, "Yes"), "Next table")
    assert (onward.private, onward.content.startswith("**Red** · ")) == (True, True)
    await ana.press(await ana.press(onward, "End turn"), "Yes")
    assert room.query("SELECT steps FROM tables") == [(1,), (1,)]


async def test_a_command_in_a_dm_offers_the_tables_and_is_carried_out_once(room):
    ana, _ = await tables(room, "Red", "Blue")
    question = await ana.slash_in_dm("iberia end", anyway=True)
    assert (question.labels, room.query("SELECT steps FROM tables")) == (["Red", "Blue"], [(0,), (0,)])
    red, blue = question.controls
    assert (await ana.use(question, blue)).content.startswith("**Blue** · ")
    assert "type the command again" in (await ana.use(question, red)).content
    assert room.query("SELECT steps FROM tables ORDER BY id") == [(0,), (1,)]


async def test_that_question_is_closed_by_a_restart(room):
    ana, _ = await tables(room, "Red", "Blue")
    question = await ana.slash_in_dm("game pause")
    await room.restart()
    assert "nothing was done" in (await ana.press(question, "Red")).content
    assert room.query("SELECT paused_at FROM tables") == [(None,), (None,)]


@pytest.mark.parametrize("apart", [None, 20 * MINUTE])
async def test_reminders_that_fall_due_together_come_as_one(room, apart):
    ana, _ = await tables(room, "Red", "Green", "Blue", apart=apart)
    mark = room.mark
    await room.wait(DAY + 2 * HOUR)
    assert room.pings(ana, mark) == ["A reminder: **Red**, **Green** and **Blue** have been waiting for you."]
    await ana.press(ana.dm, "Green")
    assert ana.dm.content.startswith("**Green** · ")


async def test_a_snoozed_table_stays_out_of_anothers_reminder(room):
    ana, _ = await tables(room, "Red", "Blue", apart=2 * HOUR)
    await room.wait_until(25.5)
    await ana.press(ana.dm, "Remind me in 1 hour")
    await room.wait(2 * HOUR)
    assert room.ping_hours(ana) == [0, 2, 24, 26, 26.5]


async def test_with_closed_dms_each_reminder_goes_to_its_own_channel(room):
    ana, _ = await tables(room, "Red", "Blue")
    ana.close_dms()
    await room.wait(DAY + HOUR)
    reminded = room.last("still waiting")
    assert (reminded.content.startswith("**Blue** · "), reminded.silent) == (True, False)
    assert sum(text.startswith("**Red** · ") and "still waiting" in text for text in room.pings(ana)) >= 1


async def test_going_away_names_the_clocks_that_run_on_and_asks_those_tables_for_a_pause(room):
    ana, ben = await tables(room, "Red")
    room.channel = room.guild.create_text_channel("blue")
    await begin(room, [ana, ben], name="Blue", clock=24)
    await end_turn(ana)
    answer = await ana.slash("settings away", until="in 2 weeks")
    assert ("**Blue** gives 1 day for a turn." in answer.text, "Red" in answer.text) == (True, False)
    mark, ask = room.mark, answer.control("Ask for a pause")
    for _ in range(2):
        assert (await ana.use(answer, ask)).content == "I have asked **Blue** for a pause."
    asked = room.last("asks for a pause")
    assert room.pings(ben, mark) == [asked.content]
    await room.restart()
    await ben.press(asked, "Pause the game")
    assert (asked.content, asked.labels) == ("**Blue** · The game was paused, as Ana asked.", [])
    assert "paused" in room.board.text


async def test_a_table_of_computers_is_paused_without_asking(room):
    [ana] = await begin(room, 1, computers=1, clock=24)
    answer = await ana.press(await ana.slash("settings away", until="in 2 weeks"), "Ask for a pause")
    assert answer.content == "**Iberia #1** is paused."
