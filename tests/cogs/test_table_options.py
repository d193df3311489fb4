"""What whoever opens a table can decide, through the real bot and with no press."""

import pytest

from bot.tables import lobby
from bot.tables.service import Tables
from bot.tables.types import Person, Place, TableOptions
from rules import GAMES
from tests.cogs.turns import DAY


def known(person):
    return Person(person.id, person.name)


async def lobby_of(room, starter, place=None, **options):
    place = place or Place(room.guild.id, "Game Night", room.channel.id, "games")
    tables = room.env.bot.services[Tables]
    return await room.unpressed(tables.open("toy", place, known(starter), {}, TableOptions(**options)))


async def opened(room, starter, *others, **options):
    """A table of the toy game that has begun."""
    table = await lobby_of(room, starter, **options)
    for person in others:
        await room.unpressed(table.change(lobby.join, known(person)))
    await room.unpressed(table.begin(known(starter)))


async def play_out(room, *people):
    """`people` are by seat."""
    while waiting := GAMES["toy"].waiting(room.state):
        person = people[waiting[0]]
        hand = await person.slash_in_dm("game hand")
        hand = await person.press(hand, "Toy #2") if "Which table" in hand.content else hand
        await person.use(hand, hand.controls[0])


async def test_a_change_made_with_no_press_is_delivered_at_once(toy, room):
    ana, ben = room.person(), room.person()
    table = await lobby_of(room, ana)
    assert "is open for" in room.board.content
    await room.unpressed(table.change(lobby.join, known(ben)))
    await room.unpressed(table.begin(known(ana)))
    assert "Still to pick" in room.board.content
    assert (len(room.pings(ben)), len(ben.dms)) == (1, 1)


async def test_each_control_addresses_its_own_seat_of_a_person_with_two(toy, room):
    ana, ben = room.person(), room.person()
    await opened(room, ana, ben, own_seats=2)
    (dm,) = ana.dms
    first = dm.controls[0]
    await ana.press(dm, "Switch to seat 2")
    await ana.use(dm, dm.controls[0])
    assert toy.waiting(room.state) == [0, 2, 3]
    await ana.slash("game undo")
    assert toy.waiting(room.state) == [0, 1, 2, 3]
    await ana.use(dm, first)
    assert toy.waiting(room.state) == [1, 2, 3]


@pytest.mark.settings(tables_per_person=2)
async def test_pings_reminders_votes_and_limits_count_people(toy, room):
    ana, ben = room.person(), room.person()

    await opened(room, ana, ben, own_seats=2)
    await room.wait(DAY)
    # The full lobby, her turn, and its reminder.
    assert room.ping_hours(ana) == [0, 0, 24]
    assert room.pings(ana)[2].count(ana.mention) == 1
    assert "1 of the 2 needed" in (await ana.press(await ana.slash("game abandon"), "Abandon")).content
    other = room.guild.create_text_channel("other")
    assert "Your table is open" in (await ana.slash("toy start", where=other)).content


async def test_a_table_can_be_in_a_dm(toy, room):
    ana = room.person()
    await room.lobby([ana])
    await opened(room, ana, place=Place(0, "", ana.user.dm_channel.id, "", kind="dm"), own_seats=2)
    await play_out(room, ana, ana)
    assert room.query("SELECT status FROM tables ORDER BY id") == [("lobby",), ("finished",)]
    assert "the game is over" in ana.turn.content
    assert len(room.messages()) == 1


async def test_a_given_seed_deals_that_game(toy, room):
    await opened(room, room.person(), room.person(), seed=7)
    assert room.state == toy.setup(2, 7)


async def test_an_unrated_game_is_counted_and_rates_nobody(toy, room):
    ana, ben = room.person(), room.person()
    await opened(room, ana, ben, rated=False)
    await play_out(room, ana, ben)
    stats = (await ana.slash("stats")).text
    assert ("1 game" in stats, "Ratings" in stats) == (True, False)


async def test_a_table_that_is_not_public_admits_only_those_invited(toy, room):
    ana, ben, cho = room.person(), room.person(), room.person()
    await lobby_of(room, ana, public=False, invited=(ben.id,))
    assert "only for its players" in (await cho.press(room.board, "Join")).content
    await ben.press(room.board, "Accept")
    await ana.press(room.board, "Begin")
    for command in ("game log", "game board", "look"):
        assert "only for its players" in (await cho.slash(command)).content
    assert "no such game" in (await cho.slash("game replay", table="table-1")).content
    assert "Replay" in (await ben.slash("game replay")).content


async def test_the_starter_can_turn_hints_on_in_mid_game(room):
    ana, ben = await room.begin(2, "notredame")
    assert "Hints are off" in (await ben.slash("game hint")).content
    assert "Only Ana" in (await ben.slash("game options", hints=True)).content
    await ana.slash("game options", hints=True)
    assert "Play it" in (await ben.slash("game hint")).labels
