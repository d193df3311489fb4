import pytest

from tests.cogs.turns import DAY, HOUR, begin, end_turn
from tests.rules.iberia.positions import cards, position, seat


async def test_a_seat_is_handed_to_a_named_newcomer(room):
    ana, ben = await begin(room)
    cho, dee = room.person(), room.person()
    await ana.slash("game notes", add="keep Soria")
    await ana.press(room.board, "Treat")
    old_dm, treat = ana.dm, (await ana.slash("game hand")).control("Treat")
    await ana.slash("game replace", seat=ana.mention, newcomer=cho.member)
    offer = room.last("will you take the seat of Ana")
    assert len(room.pings(cho)) == 1
    assert "someone else" in (await dee.press(offer, "Take the seat")).content

    hand = await cho.press(offer, "Take the seat")
    assert (hand.private, "Soria" in hand.text, offer.labels) == (True, True, [])
    assert "Soria" in cho.dm.text
    assert f"{cho.mention}, it is your turn" in room.pings(cho)[-1]
    assert ("no longer hold a seat" in old_dm.content, old_dm.picture, old_dm.labels) == (True, None, [])
    assert "not playing" in (await ana.use(old_dm, treat)).content
    assert "out of date" in (await cho.use(hand, treat)).content
    assert "no move to undo" in (await cho.slash("game undo")).content
    assert "Soria" not in (await cho.slash("game notes")).text
    assert room.state.position.actions == 3

    await end_turn(cho)
    await end_turn(ben)
    await room.wait(DAY)
    assert (len(room.pings(ana)), "still waiting" in room.pings(cho)[-1]) == (1, True)


@pytest.mark.parametrize("game", ["notredame", "80days"])
async def test_the_newcomer_gets_a_secret_hand_and_the_old_player_sees_no_more(room, game):
    ana, _ = await room.begin(2, game)
    cho = room.person()
    before = await ana.slash("game hand")
    await ana.press(await ana.slash("game replace", seat=ana.mention), "Whoever accepts")
    hand = await cho.press(room.last("Who will take"), "Take the seat")
    assert hand.labels == before.labels
    assert hand.stored.embeds[0]["description"] == before.stored.embeds[0]["description"].replace(
        "Ana", "Cho"
    )
    assert "not playing" in (await ana.slash("game hand")).content


async def test_nobody_ever_holds_two_seats_even_after_being_forgotten(room):
    ana, ben = await begin(room)
    cho = room.person()
    await ana.slash("game replace", seat=ana.mention, newcomer=cho.member)
    await cho.press(room.last("will you take"), "Take the seat")
    assert "held a seat" in (await ben.slash("game replace", seat=ben.mention, newcomer=ana.member)).content
    await ana.press(await ana.slash("settings forget"), "Delete my data")
    await ben.press(await ben.slash("game replace", seat=ben.mention), "Whoever accepts")
    for person in (ana, cho):
        assert "held a seat" in (await person.press(room.last("Who will take"), "Take the seat")).content

    await cho.slash("game replace", seat=cho.mention, newcomer=ana.member)
    assert "Soria" in (await ana.press(room.last("will you take"), "Take the seat")).text


async def test_the_table_votes_to_refill_an_absent_seat_and_only_an_absent_one(room):
    ana, ben, cho, dee = await begin(room, 4)
    eli = room.person()
    await room.wait(47 * HOUR)
    assert "not absent" in (await ben.slash("game replace", seat="ana", newcomer=eli.member)).content
    await room.wait(HOUR)
    assert "not absent" in (await ben.slash("game replace", seat="cho", newcomer=eli.member)).content
    assert "1 of the 2 needed" in (await ben.slash("game replace", seat="ana", newcomer=eli.member)).content
    vote = room.last("It is proposed")
    assert [vote.content in room.pings(person) for person in (ana, ben, cho, dee, eli)] == [1, 0, 1, 1, 0]
    assert "1 of the 2" in (await ben.press(vote, "Agree")).content
    assert "not playing" in (await eli.press(vote, "Agree")).content
    assert "your own seat" in (await ana.press(vote, "Agree")).content
    await room.restart()
    await cho.press(vote, "Agree")
    await eli.press(room.last("will you take"), "Take the seat")
    assert f"{eli.mention}, it is your turn" in room.board.content


async def test_an_absent_player_who_moves_keeps_the_seat(room):
    ana, ben = await begin(room)
    await room.wait(2 * DAY)
    await ben.press(await ben.slash("game replace", seat="Ana"), "Whoever accepts")
    offer = room.last("Who will take")
    take = offer.control("Take the seat")
    await ana.press(room.board, "Treat")
    assert ("has been withdrawn" in offer.content, offer.labels) == (True, [])
    assert "no longer stands" in (await room.person().use(offer, take)).content


async def test_an_outage_makes_nobody_absent(room):
    _, ben = await begin(room)
    await room.restart(after=5 * DAY, cleanly=True)
    assert "not absent" in (await ben.slash("game replace", seat="Ana", computer="strong")).content


async def test_a_moderator_needs_no_vote_and_a_stranger_has_none(room):
    _, ben = await begin(room)
    stranger, moderator = room.person(), room.person(moderator=True)
    assert "not playing" in (await stranger.slash("game replace", seat="Ben", computer="casual")).content
    assert "Whose seat" in (await moderator.slash("game replace")).content
    await moderator.slash("game replace", seat="2", computer="casual")
    assert "Computer 2" in room.board.alt
    assert "not playing" in (await ben.slash("game replace")).content


async def test_an_offer_can_be_withdrawn_by_its_maker_and_not_by_others(room):
    ana, ben = await begin(room)
    await ana.press(await ana.slash("game replace", seat=ana.mention), "Whoever accepts")
    offer = room.last("Who will take")
    take = offer.control("Take the seat")
    assert "Only that seat's player" in (await ben.press(offer, "Withdraw")).content
    await ana.press(offer, "Withdraw")
    assert "no longer stands" in (await room.person().use(offer, take)).content


async def test_a_player_cannot_overrule_a_moderator(room):
    _, ben = await begin(room)
    cho = room.person()
    await room.person(moderator=True).slash("game replace", seat="Ben", newcomer=cho.member)
    offer = room.last("will you take")
    for answer in (
        await ben.press(offer, "Withdraw"),
        await ben.slash("game replace", seat=ben.mention, computer="casual"),
    ):
        assert "only a moderator" in answer.content
    assert "Porto" in (await cho.press(offer, "Take the seat")).text


async def test_one_voter_cannot_cancel_an_open_offer_and_forgetting_its_addressee_ends_it(room):
    ana, ben, _ = await begin(room, 3)
    dee = room.person()
    await room.wait(2 * DAY)
    await ana.slash("game replace", seat=ana.mention, newcomer=dee.member)
    assert "on offer already" in (await ben.slash("game replace", seat="Ana", computer="casual")).content
    await dee.press(await dee.slash("settings forget"), "Delete my data")
    assert "1 of the 2" in (await ben.slash("game replace", seat="Ana", computer="casual")).content


async def test_whoever_a_seat_is_kept_for_is_pinged_when_it_is_offered(room):
    ben, ana = await begin(room)
    await ana.slash("game replace", seat=ana.mention, computer="casual")
    await ben.press(await ben.slash("game replace", seat="2"), "Whoever accepts")
    assert f"Who will take the seat of {ana.mention}" in room.pings(ana)[-1]


async def test_a_game_that_two_have_left_to_computers_is_not_ones_to_abandon(room):
    ana, ben = await begin(room)
    for person in (ben, ana):
        await person.slash("game replace", seat=person.mention, computer="casual")
    assert "takes it back" in (await ana.press(await ana.slash("game abandon"), "Abandon")).content


async def test_a_rematch_is_open_to_whoever_a_seat_was_kept_for(room):
    ana, ben = await begin(room)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    await ana.press(await ana.slash("game abandon"), "Abandon")
    await ben.press(room.board, "Rematch")
    await ana.press(room.board, "Accept")
    assert "1. Ben\n2. Ana\n\n" in room.board.text


async def test_bad_options_are_named(room):
    ana, ben = await begin(room)
    assert "The players are Ana and Ben" in (await ana.slash("game replace", seat="Zed")).content
    assert (
        "not both"
        in (await ana.slash("game replace", seat=ana.mention, newcomer=ben.member, computer="strong")).content
    )
    assert [choice["value"] for choice in await ana.suggestions("game replace", "seat", "b")] == ["Ben"]


async def test_each_move_is_told_as_its_makers_and_so_is_the_handover(room):
    ana, ben = await begin(room)
    await ana.press(room.board, "Treat")
    await ana.slash("game replace", seat=ana.mention, newcomer=(cho := room.person()).member)
    await cho.press(room.last("will you take"), "Take the seat")
    await cho.press(room.board, "Treat")
    await end_turn(cho)
    await room.restart()
    told = ["Ana removed a red cube", "Cho took over from Ana.", "Cho removed a red cube"]
    replay = await ben.slash("game replay")
    for message in (await ben.slash("game log"), await ben.slash("game catchup"), replay):
        assert sorted(told, key=message.text.index) == told
    assert all("Cho took over from Ana." in message.text for message in (room.board, ben.dm))
    assert "Ana" in (await ben.press(replay, "Previous")).alt

    await ana.press(await ana.slash("settings forget"), "Delete")
    assert "Cho took over from Player 1." in (await ben.slash("game log")).text


async def test_a_computers_moves_for_a_kept_seat_stay_the_computers(room):
    ana, ben = await begin(room)
    await ana.slash("game replace", seat=ana.mention, computer="casual")
    await ana.slash("game replace")
    log = (await ben.slash("game log")).text
    told = ["Ana's computer took over from Ana.", "Ana's computer drew", "Ana took over from Ana's computer."]
    assert sorted(told, key=log.index) == told


async def test_a_moderator_can_offer_a_kept_seat_back_to_its_player(room):
    _, ben = await begin(room)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    await room.person(moderator=True).slash("game replace", seat="2", newcomer=ben.member)
    assert room.requests("POST", "/channels/*/messages")[-1].json["allowed_mentions"]["users"] == [ben.id]
    await ben.press(room.last("will you take"), "Take the seat")
    assert room.query("SELECT person_id FROM seats WHERE number = 1") == [(ben.id,)]


@pytest.mark.parametrize("dms_closed", [False, True])
async def test_a_player_is_told_when_their_kept_seat_is_given_away(room, dms_closed):
    ana, ben = await begin(room)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    kept, notice = ben.dm, room.last("A computer is keeping")
    if dms_closed:
        ben.close_dms()
    await ana.press(await ana.slash("game replace", seat="2"), "Whoever accepts")
    await room.person().press(room.last("Who will take"), "Take the seat")
    assert "You no longer hold a seat" in room.pings(ben)[-1]
    assert kept.labels == notice.labels == []


async def test_a_player_is_told_when_the_game_that_a_computer_kept_for_them_ends(room):
    state = position(
        seat("madrid", *cards("red", 5)), hospitals=["madrid"], researched=["blue", "black", "yellow"]
    )
    ana, ben = await room.begin(2, state=state)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    await ana.press(room.board, "Research")
    assert "Your game of Iberia in Game Night has ended" in room.pings(ben)[-1]
    assert not any("Take my seat back" in message.labels for message in (*ben.dms, *room.messages()))


async def test_everyone_is_told_once_when_a_moderator_ends_their_game(room):
    ana, ben, cho = await begin(room, 3)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    await cho.slash("settings dms", send=False)
    mark, moderator = room.mark, room.person(moderator=True)
    await moderator.press(await moderator.slash("game abandon"), "Abandon")
    await room.restart()
    for person in (ana, ben, cho):
        [ping] = room.pings(person, mark)
        assert "A moderator has closed your table of Iberia" in ping


@pytest.mark.parametrize("by", ["its invitee", "another player"])
async def test_the_offer_of_a_player_who_has_vanished_can_be_withdrawn(room, by):
    ana, ben = await begin(room)
    await ana.slash("game replace", seat=ana.mention, newcomer=(cho := room.person()).member)
    offer = room.last("will you take")
    assert "Only that seat's player" in (await ben.press(offer, "Withdraw")).content
    await room.wait(2 * DAY)
    assert "is withdrawn" in (await (cho if by == "its invitee" else ben).press(offer, "Withdraw")).content


@pytest.mark.parametrize("to", ["a seat", "a rematch"])
async def test_an_invitation_in_quiet_hours_pings_when_they_end(room, to):
    ana, ben = await begin(room, reminders=0)
    guest = room.person() if to == "a seat" else ben
    await guest.slash("settings timezone", zone="UTC")
    await guest.slash("settings quiet", hours="23-7")
    if to == "a seat":
        await ana.slash("game replace", seat=ana.mention, newcomer=guest.member)
    else:
        for person in (ana, ben):
            await person.press(await person.slash("game abandon"), "Abandon")
        await ana.press(room.board, "Rematch")
    await room.wait(DAY)
    assert (room.ping_hours(guest), "You are invited" in guest.dm.content) == ([7], True)


async def test_a_forgotten_players_dm_loses_its_cards_and_controls(room):
    ana, _ = await begin(room)
    dm = ana.dm
    await ana.press(await ana.slash("settings forget"), "Delete")
    assert (dm.labels, dm.picture, "Soria" in dm.text) == ([], None, False)
