import pytest


@pytest.mark.settings(tables_per_server=2)
async def test_a_server_has_a_limit_on_open_tables(room):
    ana, ben, cho = (room.person() for _ in range(3))
    for person in (ana, ben):
        await person.slash("iberia start", thread=True)
    assert "has 2 open tables" in (await cho.slash("iberia start", thread=True)).content
    first, _ = room.channel.threads
    await ana.press(room.messages(first)[-1], "Leave")
    assert "Your table is open" in (await cho.slash("iberia start")).content


@pytest.mark.settings(tables_per_person=1)
async def test_a_person_has_a_limit_on_open_tables(room):
    ana, _ = await room.begin(2)
    room.channel = room.guild.create_text_channel("second")
    assert "the most allowed" in (await ana.slash("80days start")).content
    cho, dee = await room.lobby(2)
    assert "the most allowed" in (await ana.press(room.board, "Join")).content
    await cho.press(room.board, "Begin")
    await dee.slash("game replace", newcomer=ana.member)
    assert "the most allowed" in (await ana.press(room.last("will you take"), "Take the seat")).content
