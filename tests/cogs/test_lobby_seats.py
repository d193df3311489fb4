"""Where a lobby's options meet: `players`, `seats`, invitations and practice."""

import logging

from tests.cogs.turns import DAY
from tests.simulator.server import deny_the_bot, manager, role_pings, statuses


async def test_an_invitation_keeps_as_many_seats_as_the_starter_holds(room):
    boss, ana, ben, cho = manager(room), room.person("Ana"), room.person("Ben"), room.person("Cho")
    role = room.guild.create_role("Players", mentionable=True)
    # Only a league of duplicate needs it.
    await deny_the_bot(room, "create_private_threads")
    assert "every permission" in (await boss.slash("server setup", channel=room.channel, role=role)).content
    await ana.slash("iberia start", seats=2, players=4, invite=ben.member)
    advert, room.channel = room.messages()[-1], room.newest_thread()
    assert role_pings(room) == []
    assert "Add computer" not in room.board.labels
    assert not any(label.startswith("Join") for label in (await cho.slash("tables")).labels)
    assert "kept for people" in (await cho.press(advert, "Join")).content

    await ben.press(advert, "Join")
    assert room.query("SELECT person_id FROM seats ORDER BY number") == [(ana.id,)] * 2 + [(ben.id,)] * 2
    assert statuses(room) == ["playing"]
    assert (await cho.slash("tables")).content.count("since") == 1

    question, mark = await ben.slash("game resign"), room.mark
    await ben.press(question, "Resign")
    assert sum("has resigned" in ping for ping in room.pings(ana, mark)) == 1
    assert sum("Take the seat" in message.labels for message in room.messages()) == 2


async def test_practice_takes_players_but_no_guest_and_never_counts_as_stalled(room, caplog):
    caplog.set_level(logging.INFO, "bot.tables")
    ana, ben = room.person(), room.person()
    for options, words in (
        ({"invite": ben.user}, "Nobody can be invited"),
        ({"players": 9}, "cannot be 9"),
        ({"players": 2, "computers": 2}, "need 3 seats"),
        ({"players": 3, "seats": 2}, "seated 1 computer"),
    ):
        assert words in (await ana.slash_in_dm("iberia start", level="casual", **options)).content
    await room.wait(4 * DAY)
    assert room.requests("GET", "/guilds/*/members/*") == []
    assert not any("stalled" in line for line in caplog.messages)
    await ana.press(await ana.slash_in_dm("game resign"), "Resign")
    assert statuses(room) == ["abandoned"]
