"""A private game against computers, in a person's DM."""

import pytest

from rules import GAMES
from tests.cogs.turns import DAY, begin, end_turn
from tests.rules.iberia.positions import position, seat


def messages(person):
    return [message for message in person.dms if not message.private]


async def practise(room, monkeypatch, person, state, **options):
    with monkeypatch.context() as patch:
        patch.setattr(GAMES["iberia"], "setup", lambda *_, **__: state)
        return await person.slash_in_dm("iberia start", **options)


async def end_turn_by_dm(person):
    await person.press(dm := person.turn, "End turn")
    await person.use(dm, dm.controls[0])


async def test_it_begins_at_once_and_each_turn_is_one_message(room, monkeypatch):
    ana = room.person()
    state = position(seat("madrid", role="sailor"), seat("lisboa"), seat("vigo"), cubes={"madrid": 3})
    answer = await practise(room, monkeypatch, ana, state, computers=2)
    assert "private, and not rated" in answer.content
    await ana.press(ana.turn, "Treat")
    await room.wait(2 * DAY)
    assert (len(messages(ana)), room.messages()) == (1, [])

    await end_turn_by_dm(ana)
    first, second = messages(ana)
    assert (first.labels, "it is your turn" in second.content) == ([], True)
    assert all(f"Computer {number} drew" in second.text for number in (2, 3))

    await room.restart()
    await ana.slash_in_dm("settings board", style="text")
    assert (second.picture, "Look" in second.labels) == (None, True)
    shown = await ana.press(await ana.slash_in_dm("game takeback"), "Before my last move")
    await ana.press(shown, "Take them back")
    assert (len(messages(ana)), room.state.position.turn) == (3, 1)
    assert "taken back" in messages(ana)[-1].text
    assert (
        "Nobody else can reach"
        in (await ana.press(await ana.slash_in_dm("game replace", seat="Ana"), "Whoever accepts")).content
    )


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.long
async def test_every_game_seats_the_computers_that_it_needs_and_plays_in_the_newest_message(room, key):
    ana = room.person()
    assert "I have seated" in (await ana.slash_in_dm(f"{key} start")).content
    game = GAMES[key]
    assert room.query("SELECT count(*) FROM seats") == [(game.players[0],)]
    for _ in range(6):
        assert game.waiting(room.state) == [0]
        dm = messages(ana)[-1]
        assert ana.mention in dm.content
        await ana.use(dm, next(c for c in dm.controls if ":move:" in c.id or ":open:" in c.id))
    assert all(not old.labels for old in messages(ana)[:-1])
    assert len(messages(ana)) <= room.query("SELECT count(*) FROM snapshots")[0][0]


async def test_a_second_one_is_refused_and_the_first_captures_no_command(room):
    ana, ben = await begin(room)
    assert "no threads" in (await ana.slash_in_dm("80days start", thread=True)).content
    await ana.slash_in_dm("80days start")
    assert "one practice game at a time" in (await ana.slash_in_dm("notredame start")).content
    assert "80 Days #2 in your DMs" in (await ana.slash_in_dm("games")).content

    await ana.slash_in_dm("iberia treat")
    assert "3 actions left" in room.board.content
    await ana.press(await ana.slash_in_dm("game undo"), "Iberia #1")
    assert "4 actions left" in room.board.content
    assert "Next table" not in (await ana.slash("iberia end", anyway=True)).labels
    await end_turn(ben)
    await ana.press(await ana.slash_in_dm("games"), "Play now")
    assert "Iberia #1" in messages(ana)[-1].content
    assert "no such game" in (await ben.slash_in_dm("game replay", table="table-2")).content

    question = await ana.press(await ana.slash_in_dm("game abandon"), "80 Days #2")
    await ana.press(question, "Abandon")
    assert "has begun" in (await ana.slash_in_dm("notredame start")).content
    await ana.press(await ana.slash("settings forget"), "Delete")
    dm = ana.user.dm_channel.id
    for rows in ("tables", "posts", "notices"):
        assert room.query(f"SELECT count(*) FROM {rows} WHERE channel_id = ?", dm) == [(0,)]


async def test_its_end_has_the_chart_and_a_rematch_begins_at_once(room, monkeypatch):
    ana = room.person()
    await practise(room, monkeypatch, ana, position(seat("madrid"), seat("lisboa"), cards_left=2))
    await end_turn_by_dm(ana)
    last = messages(ana)[-1]
    assert ("has beaten you" in last.content, "Ana drew" in last.text) == (True, True)
    assert last.file("chart.png")
    await ana.press(last, "Rematch")
    assert room.query("SELECT status, rated, public FROM tables") == [("finished", 0, 0), ("playing", 0, 0)]
    assert "Iberia #2" in messages(ana)[-1].content


@pytest.mark.long
async def test_with_dms_closed_it_says_so_and_can_be_played_by_command(room):
    ana = room.person()
    ana.close_dms()
    assert "will not let me write" in (await ana.slash_in_dm("notredame start")).content
    hand, before = await ana.slash_in_dm("game hand"), room.state
    await ana.use(hand, hand.controls[0])
    assert room.state != before


async def test_autocomplete_in_a_dm_offers_the_choices_of_each_table_that_could_be_meant(room, monkeypatch):
    ana, _ = await begin(room)
    await practise(room, monkeypatch, ana, position(seat("sevilla"), seat("vigo")), computers=1)
    for typed, city in (("tol", "Toledo"), ("cór", "Córdoba")):
        offered = await ana.user.autocomplete("iberia move", "city", typed)
        assert city in [choice["value"] for choice in offered]
    assert await ana.user.autocomplete("look", "at", "madr")
