"""A league runs by itself, whoever stops playing."""

import re

import discord
import pytest

from tests.cogs.leagues import season
from tests.cogs.leagues.playing import crowd, league, open_tables, play_out, play_round, start
from tests.cogs.turns import DAY, HOUR


def line_of(standings, person):
    return next(line for line in standings.text.splitlines() if f". {person.name}" in line)


@pytest.mark.long
async def test_a_league_runs_to_its_end_through_restarts_and_drop_outs(leagues, room, monkeypatch):
    happened = await season.run(room, monkeypatch, people=7, rounds=2, seed=1, mishaps_a_round=2)
    assert all(happened[kind] for kind in (*season.MISHAPS, "restarts"))


@pytest.mark.settings(tables_per_server=1, tables_per_person=1)
async def test_two_rounds_with_new_opponents_and_standings_past_the_limits_on_tables(leagues, room):
    ana, *_ = people = [room.person() for _ in range(4)]
    await ana.slash("toy start")
    await start(room, people, rounds=2, seats=2, name="Winter *Cup*")
    first = open_tables(room)
    assert [table.thread.name for table in first] == [f"Winter *Cup*, round 1, table {n}" for n in (1, 2)]
    page = await ana.press(room.last("round 1 of 2 begins"), "Standings")
    own = next(table for table in first if ana in table.people)
    assert page.stored.components[0]["components"][0]["url"].endswith(str(own.thread.id))

    await play_round(room)
    second = open_tables(room)
    assert not {frozenset(t.people) for t in first} & {frozenset(t.people) for t in second}
    assert len({seed for (seed,) in room.query("SELECT seed FROM tables WHERE league_id")}) == 4
    await play_round(room)

    points = dict.fromkeys(people, 0)
    for table in (*first, *second):
        [(one, other)] = room.query(
            "SELECT outcome ->> '$.scores[0]', outcome ->> '$.scores[1]' FROM tables WHERE id = ?", table.id
        )
        points[table.people[0]] += 100 if one > other else 50 * (one == other)
        points[table.people[1]] += 100 if other > one else 50 * (one == other)
    end = room.last("has ended")
    assert all(f"{points[person]} points" in line_of(end, person) for person in people)
    assert end.picture
    assert "Ties go to more wins" in end.text
    pinged = [person for person in people if any("First place" in ping for ping in room.pings(person))]
    assert {points[person] for person in pinged} == {max(points.values())}
    await ana.slash("settings board", style="text")
    assert not (await ana.slash("league standings")).picture
    assert "has ended" in (await room.person().slash("league join")).content


@pytest.mark.long
async def test_a_holiday_holds_the_clock_until_it_is_spent_and_two_drops_end_a_season(leagues, room):
    ana, ben, cho = await start(room, [room.person() for _ in range(3)], rounds=3, clock=1, holiday=2)
    [table] = open_tables(room)
    assert "days of holiday" in (await ana.slash("settings away", until="in 2 weeks")).text
    await play_out(room, table, silent=[ana])
    await room.wait(DAY + 2 * HOUR)
    assert ana in open_tables(room)[0].people
    assert "that you have left: 0" in (await ana.slash("league standings")).content
    assert not any("what shall we do" in message.text for message in room.messages(table.thread))

    await room.wait(DAY - HOUR / 2)
    assert ana not in open_tables(room)[0].people
    assert "scores 0" in ana.dm.text
    assert not ana.dm.controls
    await play_out(room, table)
    assert re.search(r" 0 points \(won 0 of 1, dropped 1", line_of(await ben.slash("league standings"), ana))

    [table] = open_tables(room)
    await play_out(room, table, silent=[ana])
    await room.wait(1.5 * HOUR)
    await play_out(room, table)
    assert set(open_tables(room)[0].people) == {ben, cho}
    assert "Ana (left)" in (await ben.slash("league standings")).text


@pytest.mark.long
async def test_nothing_at_a_table_stalls_the_league_or_helps_a_player(leagues, room):
    ana, *_ = await start(room, [room.person() for _ in range(3)], clock=168)
    [table], moderator, before = open_tables(room), room.person(moderator=True), room.state
    for person, command, options, words in (
        (ana, "game hint", {}, "no hints"),
        (ana, "game pause", {}, "cannot be paused"),
        (moderator, "game pause", {}, "cannot be paused"),
        (moderator, "game options", {"clock": 0}, "The league sets"),
        (ana, "game abandon", {}, "played to its end"),
        (ana, "game replace", {"seat": "Ana", "computer": "strong"}, "do not change hands"),
        (moderator, "game replace", {"seat": "Ana", "newcomer": moderator.member}, "do not change hands"),
    ):
        assert words in (await person.slash(command, where=table.thread, **options)).content, command
    await room.wait(3 * DAY + HOUR)
    assert not any("Replace" in str(message) for message in room.messages(table.thread))
    assert (open_tables(room)[0].people, room.state) == (table.people, before)

    room.query("UPDATE tables SET options = '{'")
    await room.wait(7 * HOUR)
    assert league(room, "round") == 2
    assert "50 points" in line_of(await ana.slash("league standings"), ana)


async def test_a_league_waits_for_threads_and_goes_on_in_another_channel(leagues, room):
    room.fail("POST", f"/channels/{room.channel.id}/threads", 403, 50013, times=None)
    ana, *_ = await start(room, [room.person() for _ in range(3)])
    await room.wait(3 * HOUR)
    for place in (room.messages(), ana.dms):
        assert sum("will not let me make threads" in message.text for message in place) == 1
    room.channel = room.guild.create_text_channel("cup")
    await room.env.settle()
    assert "goes on in this channel" in (await ana.slash("league start")).content
    assert [table.thread.id for table in open_tables(room)] == [room.newest_thread().id]
    assert room.last("round 1 of 5 begins")


@pytest.mark.parametrize("button", ["End now", pytest.param("End after this round", marks=pytest.mark.long)])
async def test_a_league_is_ended_early_by_its_organiser_alone(leagues, room, button):
    ana, ben, _ = await start(room, [room.person() for _ in range(3)])
    assert "Only the league's organiser" in (await ben.slash("league end")).content
    question = await ana.slash("league end")
    await play_round(room)
    assert "round 2" in (await ana.press(question, button)).content
    await ana.press(question, button)
    await play_round(room)
    games, statuses = (1, "abandoned") if button == "End now" else (2, "finished")
    assert f" of {games}," in line_of(room.last("has ended"), ana)
    assert room.query("SELECT status FROM tables") == [("finished",), (statuses,)]


async def test_signing_up_and_telling_leagues_apart(leagues, room):
    ana, ben, cho = crowd(room, 3)
    assert "no league here" in (await ana.slash("league join")).content
    assert "text channel" in (await ana.slash_in_dm("league create", game="toy")).content
    assert "2 to 4 seats" in (await ana.slash("league create", game="toy", seats=5)).content
    refusal = await ana.slash("league create", game="iberia", options="difficulty: hard")
    assert "heroic" in refusal.content
    await ana.slash("league create", game="iberia", name="Heroes", options="Heroic, patients")
    post = room.last("Heroes")
    assert "6 epidemic" in (await ben.press(post, "League rules")).text
    assert "that name already" in (await ben.slash("league create", game="toy", name="heroes")).content
    await ana.press(post, "Join")
    await ben.press(post, "Join")
    assert "already" in (await ben.press(post, "Join")).content
    assert "Joined (2): Player 1, Player 2" in post.text
    assert "at least 3 people" in (await ana.slash("league start")).content

    await ben.slash("league create", game="toy")
    hidden = room.guild.create_text_channel(
        "staff",
        overwrites={
            room.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            ana.member: discord.PermissionOverwrite(view_channel=True),
        },
    )
    await room.env.settle()
    room.query("UPDATE leagues SET channel_id = ? WHERE id = 2", hidden.id)
    assert [choice["name"] for choice in await cho.suggestions("league join", "league", "")] == [
        "Heroes · Iberia"
    ]
    assert "no such league" in (await cho.slash("league join", league="league-2")).content
    room.query("UPDATE leagues SET channel_id = ?", room.channel.id)
    assert "could mean Toy League 2 or Heroes" in (await cho.slash("league join")).content
    for choice in await cho.suggestions("league join", "league", ""):
        assert "You are in" in (await cho.slash("league join", league=choice["name"])).content
        assert "You have left" in (await cho.slash("league leave", league=choice["value"])).content

    await ana.press(await ana.slash("settings forget"), "Delete my data")
    assert room.query("SELECT name, organiser_id FROM leagues WHERE id = 1") == [("", None)]
    assert room.query("SELECT person_id FROM entrants") == [(ben.id,)]
    await room.restart(after=31 * DAY)
    assert league(room, "status") == "ended"
