"""Every vote is recounted at each change, and its message says how it stands."""

import pytest

from tests.cogs.turns import DAY, HOUR, begin


def status(room):
    return room.query("SELECT status FROM tables")[0][0]


async def vote_to_abandon(person):
    return await person.press(await person.slash("game abandon"), "Abandon")


async def hand_to_a_computer(person):
    await person.slash("game replace", seat=person.mention, computer="casual")


async def be_forgotten(person):
    await person.press(await person.slash("settings forget"), "Delete")


@pytest.mark.parametrize("leave", [hand_to_a_computer, be_forgotten])
async def test_a_vote_to_abandon_passes_when_the_one_against_it_leaves(room, leave):
    ana, ben = await begin(room)
    await vote_to_abandon(ana)
    assert status(room) == "playing"
    await leave(ben)
    assert room.board.headline.startswith("This game was abandoned.")


async def test_a_vote_to_abandon_passes_when_the_other_players_clock_runs_out(room):
    ana, ben = await begin(room, clock=1)
    await vote_to_abandon(ben)
    await room.wait(HOUR)
    assert status(room) == "abandoned"
    assert "has been abandoned" in room.pings(ana)[-1]


async def test_a_voter_who_leaves_takes_their_vote_along(room):
    ana, ben, cho = await begin(room, 3)
    await vote_to_abandon(cho)
    await hand_to_a_computer(cho)
    assert "abandon" not in room.board.text
    assert "1 of the 2 needed" in (await vote_to_abandon(ana)).content
    assert "The table is closed" in (await vote_to_abandon(ben)).content


async def test_a_lobby_closes_when_its_voters_become_the_majority(room):
    ana, ben, _, dee = await room.lobby(4)
    for person in (ana, ben):
        await vote_to_abandon(person)
    lobby = room.board
    assert "2 of 3" in lobby.text
    await dee.press(lobby, "Leave")
    assert (status(room), "was closed before it began" in lobby.content) == ("abandoned", True)


async def proposal(room, players):
    """Ana has been away for two days, and Ben proposes a computer for her seat."""
    people = await room.begin(players, "80days") if players > 4 else await begin(room, players)
    absent = people[room.query("SELECT number FROM seats WHERE waiting_since")[0][0]]
    others = [person for person in people if person is not absent]
    await room.wait(2 * DAY)
    await others[0].slash("game replace", seat=absent.name, computer="casual")
    return absent, others, room.last("It is proposed")


async def test_a_votes_message_follows_its_count_through_a_restart(room):
    _, (ben, cho, dee, eli), vote = await proposal(room, 5)
    assert "it takes 3 votes and has 1" in vote.content
    await room.restart()
    await cho.press(vote, "Agree")
    assert f"{dee.mention} and {eli.mention}, it takes 3 votes and has 2" in vote.content
    await hand_to_a_computer(ben)
    assert "it takes 2 votes and has 1" in vote.content
    await dee.press(vote, "Agree")
    assert ("has changed hands" in vote.content, vote.labels) == (True, [])


async def test_a_vote_on_a_seat_passes_when_the_one_who_has_not_answered_leaves(room):
    ana, (_, cho), vote = await proposal(room, 3)
    await hand_to_a_computer(cho)
    assert room.query("SELECT kept_for FROM seats WHERE number = 0") == [(ana.id,)]
    assert vote.labels == []


async def test_a_vote_on_a_seat_lapses_with_its_only_voter(room):
    _, (ben, _), vote = await proposal(room, 3)
    await hand_to_a_computer(ben)
    assert ("has lapsed" in vote.content, vote.labels) == (True, [])
    assert "is sought" not in room.board.text
