import pytest

from tests.cogs.turns import DAY, begin, end_turn


async def test_settings_are_shown_as_they_were_understood(room):
    ana = room.person()
    assert "need your time zone" in (await ana.slash("settings quiet", hours="22-8")).content
    assert (
        "Asia\u200b/Seoul, where it is 09:00"
        in (await ana.slash_in_dm("settings timezone", zone="kst")).content
    )
    assert "from 22:30 until 07:00" in (await ana.slash("settings quiet", hours="10:30pm - 7am")).content
    # 09:00 in Seoul on Monday 5 January 2026.
    assert "until <t:1767571200:f>" in (await ana.slash("settings away", until="Monday")).content
    await ana.slash("settings quiet", hours="Off")
    shown = await ana.slash("settings show")
    assert ("no quiet hours" in shown.content, "Seoul" in shown.content, shown.private) == (True, True, True)
    assert "I never read your messages" in (await ana.press(shown, "Privacy")).text
    assert (await ana.suggestions("settings timezone", "zone", "seo"))[0]["name"] == "Asia/Seoul (09:00)"


@pytest.mark.parametrize(
    ("command", "option", "text", "cause"),
    [
        ("timezone", "zone", "Narnia @everyone", "don't know the time zone"),
        ("timezone", "zone", "IST", "could mean"),
        ("quiet", "hours", "late", "can't read"),
        ("quiet", "hours", "10-7", "has no am or pm"),
        ("quiet", "hours", "10am-7am", "more than 16 hours"),
        ("away", "until", "whenever", "can't read"),
        ("away", "until", "2020-01-01", "from tomorrow to a year ahead"),
    ],
)
async def test_what_cannot_be_read_is_refused_with_its_cause(room, command, option, text, cause):
    answer = await room.person().slash(f"settings {command}", **{option: text})
    assert cause in answer.content
    assert "@everyone" not in answer.content
    assert room.query("SELECT * FROM people") == []


async def test_with_dms_off_there_are_none_and_no_word_of_it(room):
    people = ana, ben = room.person(), room.person()
    await ben.slash("settings dms", send=False)
    await begin(room, people)
    await end_turn(ana)
    await room.wait(4 * DAY)
    assert (ben.dms, len(room.pings(ben))) == ([], 3)
    assert not any("DMs" in message.content for message in room.messages())
    await ben.slash("settings dms", send=True)
    assert "it is your turn" in ben.dm.content


async def test_a_text_board_has_no_picture(room):
    ana, _ = await begin(room)
    await ana.slash("settings board", style="text")
    hand = await ana.slash("game hand")
    assert (hand.picture, "Look" in hand.labels) == (None, True)
    assert room.board.picture


async def test_forgetting_leaves_no_trace_and_the_others_games_whole(room):
    zed, ben = people = room.person("Zedediah"), room.person()
    await zed.slash("settings timezone", zone="Reykjavik")
    await begin(room, people)
    await end_turn(zed)
    for person in people:
        await person.press(await person.slash("game abandon"), "Abandon")
    abandoned, room.channel = room.channel, room.guild.create_text_channel("lobby")
    await room.lobby(people, "80days")
    lobby, room.channel = room.board, room.guild.create_text_channel("Iberia with Zedediah")
    await begin(room, people)
    await end_turn(zed)
    await zed.slash("game notes", add="xylophone")
    await zed.slash("game report", problem="quagga")
    await zed.press(await zed.press(room.board, "Try it"), "Plan")
    await zed.fill_in({"plan": "marzipan"})
    before = room.state

    question = await zed.slash_in_dm("settings forget")
    assert "You are at 2 tables" in question.content
    await zed.press(question, "Keep it")
    assert len(room.query("SELECT * FROM people")) == 2
    assert "deleted" in (await zed.press(await zed.slash("settings forget"), "Delete my data")).content

    stored = b"".join(path.read_bytes() for path in room.path.parent.glob("parlour.db*"))
    ids = [number.to_bytes(8) for number in (zed.id, zed.user.dm_channel.id)]
    words = [
        word.encode() for word in ("Zedediah", "Reykjavik", "xylophone", "quagga", "marzipan", str(zed.id))
    ]
    assert [trace for trace in (*ids, *words) if trace in stored] == []
    assert ben.id.to_bytes(8) in stored

    assert room.state == before
    assert "Player 1 drew" in (await ben.slash("game log", where=abandoned)).content
    assert zed.mention not in lobby.content
    await end_turn(ben)
    assert "Computer 1 drew" in await ben.catch_up()
    await room.person("Gus").press(room.last("Who will take"), "Take the seat")
    assert "**Gus**, Sailor" in await ben.catch_up()
