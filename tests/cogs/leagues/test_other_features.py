"""Where a league meets the rest of the bot: resigning, leavers, moderators, settings and the real games."""

import json
import logging
from random import Random

import pytest

from bot.tables import types
from bot.tables.service import Tables
from tests.cogs.leagues.playing import crowd, league, open_tables, play_out, start, waited_for
from tests.cogs.turns import DAY, HOUR
from tests.simulator.server import manager, with_roles


def links(message):
    return [part["url"] for row in message.stored.components for part in row["components"] if "url" in part]


async def resign(person, table):
    question = await person.slash("game resign", where=table.thread)
    text = question.text
    await person.press(question, "Resign")
    return text


@pytest.mark.long
async def test_a_resigner_plays_the_next_round_and_one_who_left_the_server_does_not(leagues, room, caplog):
    caplog.set_level(logging.INFO, "bot.tables")
    await start(room, crowd(room, 4), rounds=2, clock=168)
    [table] = open_tables(room)
    resigner, leaver, *stayed = table.people
    assert "Table 1 (toy) has begun: seats 4, people 4" in caplog.messages

    question = await resign(resigner, table)
    assert ("scores 0" in question, "somebody takes it" in question) == (True, False)
    assert links(await resigner.slash("league standings")) == []
    await play_out(room, table, silent=[leaver])
    room.guild.remove_member(leaver.member)
    await room.wait(DAY + HOUR)
    assert not any("Take the seat" in message.labels for message in room.messages(table.thread))
    await play_out(room, table)

    assert set(open_tables(room)[0].people) == {resigner, *stayed}
    standings = (await resigner.slash("league standings")).text
    for name in (resigner.name, f"{leaver.name} (left)"):
        assert f"{name}:** 0 points (won 0 of 1, dropped 1" in standings
    await stayed[0].press(next(m for m in reversed(room.messages(table.thread)) if m.is_board), "Rematch")
    assert room.query("SELECT name, league_id FROM tables WHERE status = 'lobby'") == [("", None)]


async def test_no_player_can_bend_a_league_table_though_they_moderate(leagues, room):
    ana, ben, boss = room.person(), room.person(), room.person(moderator=True)
    await start(room, [ana, ben, boss])
    [table], referee = open_tables(room), room.person(moderator=True)
    for person, command, options, words in (
        (ana, "game takeback", {}, "Takebacks are off"),
        (ana, "game options", {"reminders": 0}, "The league sets"),
        (ana, "game options", {"takebacks": True}, "The league sets"),
        (ana, "game replace", {}, "do not change hands"),
        (boss, "game replace", {"seat": "Ana", "computer": "casual"}, "do not change hands"),
        (boss, "game abandon", {}, "who is not playing it"),
    ):
        assert words in (await person.slash(command, where=table.thread, **options)).content, command
    away = await ana.slash("settings away", until="in 3 days")
    assert ("days of holiday" in away.text, "replace you" in away.text, away.controls) == (True, False, [])

    question = await referee.slash("game replace", where=table.thread, seat="Ben")
    assert question.labels == ["A strong computer", "A casual computer"]
    await referee.press(question, "A strong computer")
    assert "You have left" in (await ben.slash("league leave")).content

    await room.change("delete_channel", table.thread.id)
    abroad = room.env.create_guild("Elsewhere")
    channel, member = abroad.create_text_channel("games"), abroad.add_member(ana.user)
    await room.env.settle()
    assert "only within" in ana._answer(await member.slash(channel, "game move")).content
    await ana.slash("game move")
    assert links(await ana.slash("league standings"))[0].endswith(str(room.channel.id))


async def test_a_sealed_table_tells_no_resignation_and_never_suggests_moving(duplicate, room):
    await start(room, crowd(room, 4), rounds=1)
    one, other = open_tables(room)
    await resign(one.people[0], one)
    await play_out(room, one)
    rival, mate = other.people
    assert (await rival.slash("stats")).text.count("No game has been finished yet") == 2
    assert "no open table here" in (await one.people[1].slash("tables")).content

    mate.close_dms()
    await room.change("delete_channel", other.thread.id)
    await room.wait(DAY + HOUR)
    told = [message.text for message in (*rival.dms, await rival.slash("games"))]
    assert any("can no longer post" in text for text in told)
    assert any("Tell them that they can play" in text for text in told)
    assert not any("game move" in text for text in told)
    await rival.press(await rival.slash_in_dm("game resign"), "Resign")
    await mate.press(await mate.slash("league leave"), "Leave the league")
    assert "1 game, 0 won" in (await one.people[0].slash("stats")).text


async def test_a_league_follows_the_servers_settings_and_forgets_a_name_at_once(room):
    role = room.guild.create_role("Hosts")
    boss, host, ben = manager(room), with_roles(room, "Ana", role), room.person("Ben")
    await boss.slash("server setup", starters=role, language="ja", clock=24)
    assert "only the role Hosts" in (await ben.slash("league create", game="iberia")).content
    assert "can't read" in (await host.slash("league create", game="iberia", options="diseases: flu")).content
    typed = "difficulty heroic, diseases: 말라리아, コレラ"
    assert (await host.suggestions("league create", "options", typed, game="iberia"))[0]["value"] == typed
    await host.slash("league create", game="iberia", options=typed)
    assert (league(room, "locale"), league(room, "clock")) == ("ja", 24)
    assert json.loads(league(room, "options")) == {"difficulty": "heroic", "diseases": ["cholera", "malaria"]}

    await ben.slash("league join")
    [post] = room.messages()
    assert "Ben" in post.text
    question = await ben.slash("settings forget")
    assert "leave your leagues" in question.content
    await ben.press(question, "Delete my data")
    assert "Ben" not in post.text


@pytest.mark.long
@pytest.mark.settings(computer_effort=0.001)
@pytest.mark.parametrize(
    ("game", "options"),
    [("iberia", "heroic"), ("notredame", "new_persons"), ("80days", None), ("burgundy", "advanced")],
)
async def test_each_game_opens_with_its_options_and_is_counted(leagues, room, game, options):
    """Iberia is soon lost at random. In the others everybody resigns."""
    people = await start(
        room, crowd(room, 4), game, rounds=1, seats=2, **{"options": options} if options else {}
    )
    [(chosen,)] = room.query("SELECT DISTINCT options FROM tables")
    assert len(json.loads(chosen)) == bool(options)
    first = open_tables(room)[0]
    assert "no hints" in (await first.people[0].slash("game hint", where=first.thread)).content
    random, played = Random(1), game == "iberia"
    for table in open_tables(room):
        service = room.env.bot.services[Tables].get(table.id)
        while played and (waited := waited_for(room, table)):
            seat = table.people.index(waited[0])
            moves = (await service.load_position()).moves(seat)
            move = random.choice([move for move in moves if not move.aside] or moves)
            await room.unpressed(service.play(types.Person(waited[0].id, waited[0].name), move))
        for person in () if played else table.people:
            await resign(person, table)
    assert league(room, "status") == "ended"
    lines = [line for line in room.last("has ended").text.splitlines() if " point" in line and "**" in line]
    points = [int(line.partition(":** ")[2].split()[0]) for line in lines]
    # Two tables of two share out 200 points.
    assert (len(points), sum(points)) == (len(people), 200 * played)
