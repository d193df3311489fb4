"""One ring a turn, where the controls are, and no older message that still calls."""

import pytest

from tests.cogs.turns import DAY, HOUR, MINUTE, begin, end_turn
from tests.rules.eighty_days import positions as eighty_days
from tests.rules.iberia.positions import position, seat


async def test_the_ring_is_the_dm_and_its_first_line_names_the_table_and_the_decision(room):
    ana, ben = await begin(room, name="Friday Iberia")
    await end_turn(ana)
    assert room.pings(ben) == [ben.dm.content]
    assert ben.dm.content.startswith(f"**Friday Iberia** · {ben.mention}, it is your turn: 4 actions left.\n")
    assert "End turn" in ben.dm.labels
    assert room.board.silent


async def test_a_table_with_no_name_goes_by_its_game_and_number_until_it_is_given_one(room):
    ana, ben = await begin(room)
    assert ben.dm.content.startswith("**Iberia #1** · ")
    await ana.slash("game options", name="**@everyone**\nlate")
    for message in (room.board, ana.dm, ben.dm):
        assert message.content.startswith("**\\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\* late** · ")


async def test_a_name_goes_when_whoever_typed_it_is_forgotten(room):
    ana, _ = await begin(room, name="Ana's birthday")
    await ana.press(await ana.slash("settings forget"), "Delete my data")
    assert room.query("SELECT name, named_by FROM tables") == [("", None)]
    assert "birthday" not in room.board.text


@pytest.mark.parametrize("why", ["prefers it", "wants no DMs", "closed DMs", "Discord fails"])
async def test_the_one_ring_is_in_the_channel_if_the_dm_fails_or_is_not_wanted(room, why):
    ana, ben = await begin(room)
    match why:
        case "prefers it":
            await ben.slash("settings pings", place="channel")
        case "wants no DMs":
            await ben.slash("settings dms", send=False)
        case "closed DMs":
            ben.close_dms()
        case _:
            room.fail("POST", f"/channels/{ben.user.dm_channel.id}/messages", 500)
    mark = room.mark
    await end_turn(ana)
    await room.wait(MINUTE)
    rung = [m for m in (*room.messages(), *ben.dms) if not m.silent and ben.mention in m.content]
    assert [(m.in_dm, m.content.startswith("**Iberia #1** · ")) for m in rung] == [(False, True)]
    assert rung[0].content in room.pings(ben, mark)


async def test_a_ping_held_for_the_night_comes_as_the_newest_dm_with_its_controls(room):
    ana, ben = await begin(room)
    await ben.slash("settings timezone", zone="UTC")
    await ben.slash("settings quiet", hours="23-7")
    await end_turn(ana)
    await room.restart()
    await room.wait(8 * HOUR)
    assert room.ping_hours(ben) == [7]
    assert [message.id for message in ben.dms if "End turn" in message.labels] == [ben.dm.id]


async def test_older_boards_and_dms_lose_their_controls_and_their_call_and_keep_their_picture(room):
    ana, _ = await begin(room)
    older = room.board, ana.dm
    await end_turn(ana)
    for old, new in zip(older, (room.board, ana.dm), strict=True):
        assert (old.labels, ana.mention in old.text, bool(old.picture)) == ([], False, True)
        assert old.content.endswith(f"/{new.id}")


async def test_a_waiting_players_dm_stays_true_while_others_play(room):
    ana, ben, _ = await begin(room, 3, clock=24)
    await end_turn(ana)
    await end_turn(ben)
    assert "It is not your move." in ana.dm.content
    assert "waiting for" not in ana.dm.text
    assert "clock" not in ana.dm.text


async def test_a_changed_setting_shows_at_once(room):
    ana, ben = await begin(room)
    await ben.slash("settings board", style="text")
    assert ben.dm.picture is None
    await ben.slash("settings language", language="ko")
    assert ben.dm.content.startswith("**이베리아 #1**")
    await ben.slash("game pause")
    assert "paused" in ana.dm.text
    await ben.slash("game resume")
    assert "paused" not in ana.dm.text


async def test_a_reminder_leads_to_the_turn_and_says_when_it_is_settled(room):
    ana, _ = await begin(room)
    await room.wait(DAY)
    reminder, first = ana.dm, ana.turn
    await room.restart()
    await ana.press(reminder, "Play now")
    assert (first.labels, ana.dm.silent) == ([], True)
    await ana.press(await ana.press(ana.dm, "End turn"), "Yes")
    assert (reminder.labels, ana.mention in reminder.text) == ([], False)


async def test_a_secret_choice_within_a_turn_costs_three_requests_and_the_dm_follows(room):
    state = eighty_days.position(eighty_days.seat(hand="s4 t3 t5"), row="s4 t3 s7 t5")
    ana, *_ = await room.start_at(state, "80days")
    mark = room.mark
    private = await ana.press(room.board, room.board.labels[0])
    assert (private.private, len(room.requests(since=mark))) == (True, 3)
    await room.wait(2 * MINUTE)
    assert ana.dm.labels == private.labels


async def test_the_last_board_rings_in_the_channel_and_has_replay(room):
    ana, ben = await room.start_at(position(seat("madrid"), actions=0, cards_left=0))
    await ana.press(await ana.slash("iberia end"), "Yes")
    assert room.pings(ben)[-1] == room.board.content
    replay = await ben.press(room.board, "Replay")
    assert (replay.private, "Animation" in replay.labels) == (True, True)
