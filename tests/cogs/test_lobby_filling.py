"""Lobbies that begin by themselves, keep seats for the invited, and do not hang on their starter."""

import inspect
import logging

import pytest

from cogs.kit.house import house_options
from rules import GAMES
from tests.cogs.turns import DAY, HOUR
from tests.simulator.server import hidden_channel, private_thread, statuses


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_a_game_begins_when_that_many_sit_and_the_log_says_so_once(room, game, caplog):
    caplog.set_level(logging.INFO, "bot.tables")
    await room.lobby(2, game, players=3)
    assert "begins when 3 players are seated" in room.board.content
    await room.restart()
    await room.person().press(room.board, "Join")
    assert (statuses(room), bool(room.board.picture)) == (["playing"], True)
    assert all(person.dms for person in room.people)
    assert [line for line in caplog.messages if line.startswith("Table")] == [
        f"Table 1 ({game}) has begun: seats 3, people 3"
    ]


async def test_seats_that_cannot_add_up_are_refused_and_computers_can_fill_a_table_at_once(room):
    ana, ben = room.person(), room.person()
    bot = room.guild.add_member(room.env.create_user("robot", bot=True))
    for options, words in (
        ({"players": 6}, "for 2 to 5 players"),
        ({"players": 2, "computers": 1, "invite": ben.member}, "need 3 seats, and this table has 2"),
        ({"invite": bot}, "A bot cannot be invited"),
    ):
        assert words in (await ana.slash("iberia start", thread=True, **options)).content
    secret = hidden_channel(room, "secret", ana)
    assert "Ben cannot see" in (await ana.slash("iberia start", where=secret, invite=ben.member)).content
    assert (statuses(room), room.channel.threads) == ([], [])
    await ana.slash("notredame start", players=2, computers=1, level="casual")
    assert (statuses(room), len(room.pings(ana))) == (["playing"], 1)


async def test_an_invited_persons_seat_is_kept_until_they_answer(room):
    ana, ben, cho, dee = (room.person() for _ in range(4))
    guests = {"invite": ben.member, "invite_2": cho.member, "invite_3": ben.member, "invite_4": ana.member}
    await ana.slash("iberia start", players=3, **guests)
    assert [len(room.pings(person)) for person in (ana, ben, cho)] == [0, 1, 1]
    assert "Add computer" not in room.board.labels
    assert "kept for people who have been invited" in (await dee.press(room.board, "Join")).content
    await ben.press(room.board, "Accept")
    await room.wait(2 * DAY)
    assert "Only Ana" in (await ben.press(room.board, "Begin")).content
    await cho.press(room.board, "Decline")
    assert "everyone invited has answered" in room.pings(ana)[-1]
    await dee.press(room.board, "Join")
    assert room.query("SELECT name FROM seats ORDER BY number") == [("Ana",), ("Ben",), ("Dee",)]
    assert (statuses(room), room.last("is settled").controls) == (["playing"], [])


async def test_the_starter_is_told_of_a_full_lobby_and_after_a_day_anyone_seated_can_begin(room):
    ana, ben, *_, eli = await room.lobby(5)
    assert room.pings(ana) == [f"**Iberia #1** · {ana.mention}, your table is full."]
    full = room.last("is full")
    await eli.press(room.board, "Leave")
    assert not full.controls
    await eli.press(room.board, "Join")
    await room.wait(23 * HOUR)
    assert "can begin the game before <t:" in (await ben.press(room.board, "Begin")).content
    await room.wait(HOUR)
    assert "Any of you can press" in room.pings(ben)[-1]
    assert "Only Ana" in (await room.person().press(room.board, "Begin")).content
    await ben.press(room.last("Any of you"), "Begin")
    assert statuses(room) == ["playing"]
    assert [message for message in room.messages() if "Begin" in message.labels] == []


@pytest.mark.long
async def test_the_day_counts_from_when_there_were_enough_players_and_a_moderator_can_begin(room):
    await room.lobby(1)
    await room.wait(2 * DAY)
    ben = room.person()
    await ben.press(room.board, "Join")
    assert "Only Ana" in (await ben.press(room.board, "Begin")).content
    await room.person(moderator=True).press(room.board, "Begin")
    assert statuses(room) == ["playing"]


async def test_a_table_in_a_thread_has_its_join_in_the_channel_above_unless_it_is_private(room):
    ana, ben, cho = (room.person() for _ in range(3))
    await ana.slash("iberia start", thread=True, players=3)
    thread, advert = room.newest_thread(), room.last("Seated: Ana.")
    assert advert.silent
    await room.restart()
    answer = await ben.press(advert, "Join")
    assert (answer.private, f"/{thread.id}/" in answer.content) == (True, True)
    assert "Seated: Ana and Ben." in advert.content
    assert "2. Ben" in room.last("1. Ana", thread).text
    await cho.press(advert, "Join")
    assert ("has begun" in advert.content, advert.controls) == (True, [])

    ours = await private_thread(room, ana)
    before = len(room.messages())
    await ana.slash("notredame start", where=ours)
    assert (statuses(room), len(room.messages())) == (["playing", "lobby"], before)


@pytest.mark.long
async def test_a_channel_that_refuses_the_join_costs_its_threads_table_nothing(room):
    room.fail("POST", f"/channels/{room.channel.id}/messages", 403, 50013, times=None)
    assert "Your table is open" in (await room.person().slash("iberia start", thread=True)).content
    assert room.query("SELECT kind FROM jobs") == [("idle",)]
    assert room.query("SELECT trouble FROM posts") == [(None,)]


async def test_those_in_an_idle_lobby_are_told_a_day_before_it_closes(room):
    ana, ben = await room.lobby(2)
    await room.wait(6 * DAY + HOUR)
    warning = room.last("I will close it in a day")
    assert [len(room.pings(person)) for person in (ana, ben)] == [1, 1]
    assert "not playing" in (await room.person().press(warning, "Keep it open")).content
    await ben.press(warning, "Keep it open")
    assert not warning.controls
    await room.wait(7 * DAY - HOUR)
    assert (statuses(room), len(room.pings(ana))) == (["lobby"], 2)
    await room.wait(2 * HOUR)
    assert statuses(room) == ["abandoned"]
    assert not any(message.controls for message in room.messages())


async def test_the_starter_or_a_moderator_removes_a_person_who_is_told_and_kept_out_for_a_day(room):
    ana, ben, cho, dee = (room.person() for _ in range(4))
    await room.lobby([ana, ben, cho], invite=dee.member)
    assert "Only Ana" in (await ben.press(room.board, "Remove")).content
    question = await ana.press(room.board, "Remove")
    assert (question.private, question.labels) == (True, ["Ben", "Cho", "Withdraw the invitations"])
    later = await ana.press(room.board, "Remove")
    await ana.press(question, "Ben")
    assert "You were removed" in room.pings(ben)[-1]
    assert "cannot join it before" in (await ben.press(room.board, "Join")).content

    moderator = room.person(moderator=True)
    await moderator.press(await moderator.press(room.board, "Remove"), "Ana")
    assert "Only Cho" in (await ana.press(later, "Cho")).content
    await cho.press(await cho.press(room.board, "Remove"), "Withdraw")
    assert "invited" not in room.board.content
    await ana.press(await ana.slash("settings forget"), "Delete")
    assert room.query("SELECT person_id FROM removals") == [(ben.id,)]
    await room.wait(DAY)
    await ben.press(room.board, "Join")
    await cho.press(room.board, "Begin")
    assert (statuses(room), room.query("SELECT * FROM removals")) == (["playing"], [])


def test_a_game_with_many_options_of_its_own_keeps_them_all():
    async def start(self, interaction, a=0, b=0, c=0, d=0, e=0, f=0, g=0, h=0, i=0, j=0, k=0, m=0):
        pass

    options = list(inspect.signature(house_options(start)).parameters)[2:]
    assert (len(options), "".join(options[:12]), "invite" in options) == (25, "abcdefghijkm", True)
