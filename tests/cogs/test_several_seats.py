"""One person in several seats."""

import pytest

from rules import GAMES
from tests.cogs.turns import DAY, end_turn
from tests.rules.iberia.positions import position, seat


def four_roles(**options):
    seats = seat("madrid", "soria"), seat("madrid", "one_more_day"), seat("vigo"), seat("cadiz")
    return position(*seats, cubes={"madrid": 3}, **options)


def live(person):
    return [dm for dm in person.dms if dm.is_board and dm.labels and not dm.private]


@pytest.mark.parametrize("key", GAMES)
async def test_only_a_game_with_open_hands_takes_seats(room, key):
    ana, game = room.person(), GAMES[key]
    answer = await ana.slash(f"{key} start", seats=2, computers=game.players[-1] - 1)
    assert (f"table has {game.players[-1]}." if game.open_hands else "hands are secret") in answer.content
    assert room.query("SELECT * FROM tables") == []


async def test_a_couple_plays_four_roles_with_one_dm_and_one_ring_each(room):
    ana, ben = await room.begin(2, state=four_roles(), seats=2)
    assert room.query("SELECT person_id FROM seats ORDER BY number") == [(ana.id,)] * 2 + [(ben.id,)] * 2
    assert [len(person.dms) for person in (ana, ben)] == [1, 1]
    assert ana.dm.headline.startswith(f"{ana.mention} (1), it is your turn")

    # The event card is in the hand of her seat that is not due.
    assert "Event" not in ana.dm.labels
    await ana.press(ana.dm, "Switch to seat 2")
    await ana.press(ana.dm, "Event")
    await ana.press(ana.dm, "One More Day")
    assert ana.dm.headline.startswith(f"{ana.mention} (1), it is your turn: 6 actions")
    await ana.press(ana.dm, "Undo")
    assert "One More Day" in (await ana.press(room.board, "Event")).labels
    await ana.slash("iberia event", card="One More Day")
    assert room.state.position.actions == 6

    await end_turn(ana)
    assert [dm.headline.partition(",")[0] for dm in live(ana)] == [f"{ana.mention} (2)"]
    await room.restart()
    await ana.press(ana.dm, "Treat")
    await end_turn(ana)
    await end_turn(ben)
    await end_turn(ben)
    assert [(len(room.pings(person)), len(live(person))) for person in (ana, ben)] == [(1, 1), (1, 1)]
    assert "Ana (2) removed" in (await ana.slash("game log")).text
    assert "not rated" in (await ana.slash("game options")).content


@pytest.mark.long
async def test_one_person_plays_alone_with_dms_closed_and_the_text_board(room):
    ana = room.person()
    ana.close_dms()
    await ana.slash("settings board", style="text")
    await room.begin([ana], state=four_roles(consent="ask"), seats=4)
    for number in (1, 2, 3, 4):
        hand = await ana.press(room.board, "My hand")
        assert hand.headline.startswith(f"{ana.mention} ({number}), it is your turn")
        assert f"Switch to seat {number % 4 + 1}" in hand.labels
        await end_turn(ana)
        while len(room.state.position.pending) > 1:
            await ana.use(hand := await ana.slash("game hand"), hand.controls[0])
    assert (len(room.pings(ana)), ana.dms) == (1, [])
    assert "The table is closed" in (await ana.press(await ana.slash("game abandon"), "Abandon")).content


@pytest.mark.long
async def test_seats_change_hands_one_at_a_time_and_the_dm_follows(room):
    ana, ben = await room.begin(2, state=four_roles(), seats=2)
    await ben.slash("game replace", seat="3", computer="casual")
    assert len(live(ben)) == 1
    await ben.slash("game replace")
    assert (len(live(ben)), room.query("SELECT count(*) FROM seats WHERE computer")) == (1, [(0,)])

    await room.wait(2 * DAY)
    for number in "21":
        await ben.slash("game replace", seat=number, computer="casual")
    assert room.query("SELECT count(*) FROM seats WHERE kept_for = ?", ana.id) == [(2,)]
    assert live(ana) == []
    await ana.slash("game replace")
    assert (len(live(ana)), room.query("SELECT count(*) FROM seats WHERE computer")) == (1, [(0,)])
