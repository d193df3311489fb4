import pytest

from tests.cogs.turns import DAY, HOUR, begin, end_turn


async def test_a_seat_is_handed_to_a_named_newcomer(room):
    ana, ben = await begin(room)
    cho, dee = room.person(), room.person()
    await ana.slash("game notes", add="keep Soria")
    await ana.press(room.board, "Treat")
    old_dm, treat = ana.dm, (await ana.slash("game hand")).control("Treat")
    await ana.slash("game replace", newcomer=cho.member)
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
    await ana.press(await ana.slash("game replace"), "Whoever accepts")
    hand = await cho.press(room.last("Who will take"), "Take the seat")
    assert hand.labels == before.labels
    assert hand.stored.embeds[0]["description"] == before.stored.embeds[0]["description"].replace(
        "Ana", "Cho"
    )
    assert "not playing" in (await ana.slash("game hand")).content


async def test_nobody_ever_holds_two_seats_even_after_being_forgotten(room):
    ana, ben = await begin(room)
    cho = room.person()
    await ana.slash("game replace", newcomer=cho.member)
    await cho.press(room.last("will you take"), "Take the seat")
    assert "held a seat" in (await ben.slash("game replace", newcomer=ana.member)).content
    await ana.press(await ana.slash("settings forget"), "Delete my data")
    await ben.press(await ben.slash("game replace"), "Whoever accepts")
    for person in (ana, cho):
        assert "held a seat" in (await person.press(room.last("Who will take"), "Take the seat")).content

    await cho.slash("game replace", newcomer=ana.member)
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
    await ana.press(room.board, "Treat")
    assert (
        "no longer stands" in (await room.person().press(room.last("Who will take"), "Take the seat")).content
    )


async def test_an_outage_makes_nobody_absent(room):
    _, ben = await begin(room)
    await room.restart(after=5 * DAY, cleanly=True)
    assert "not absent" in (await ben.slash("game replace", seat="Ana", computer="strong")).content


async def test_a_moderator_needs_no_vote_and_a_stranger_has_none(room):
    _, ben = await begin(room)
    stranger, moderator = room.person(), room.person(moderator=True)
    assert "not playing" in (await stranger.slash("game replace", seat="Ben", computer="casual")).content
    assert "Name the player" in (await moderator.slash("game replace")).content
    await moderator.slash("game replace", seat="2", computer="casual")
    assert "Computer 2" in room.board.text
    assert "not playing" in (await ben.slash("game replace")).content


async def test_an_offer_can_be_withdrawn_by_its_maker_and_not_by_others(room):
    ana, ben = await begin(room)
    await ana.press(await ana.slash("game replace"), "Whoever accepts")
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
    for answer in (await ben.press(offer, "Withdraw"), await ben.slash("game replace", computer="casual")):
        assert "only a moderator" in answer.content
    assert "Porto" in (await cho.press(offer, "Take the seat")).text


async def test_one_voter_cannot_cancel_an_open_offer_and_forgetting_its_addressee_ends_it(room):
    ana, ben, _ = await begin(room, 3)
    dee = room.person()
    await room.wait(2 * DAY)
    await ana.slash("game replace", newcomer=dee.member)
    assert "on offer already" in (await ben.slash("game replace", seat="Ana", computer="casual")).content
    await dee.press(await dee.slash("settings forget"), "Delete my data")
    assert "1 of the 2" in (await ben.slash("game replace", seat="Ana", computer="casual")).content


async def test_whoever_a_seat_is_kept_for_is_pinged_when_it_is_offered(room):
    ben, ana = await begin(room)
    await ana.slash("game replace", computer="casual")
    await ben.press(await ben.slash("game replace", seat="2"), "Whoever accepts")
    assert f"Who will take the seat of {ana.mention}" in room.pings(ana)[-1]


async def test_a_game_that_two_have_left_to_computers_is_not_ones_to_abandon(room):
    ana, ben = await begin(room)
    for person in (ben, ana):
        await person.slash("game replace", computer="casual")
    assert "takes it back" in (await ana.press(await ana.slash("game abandon"), "Abandon")).content


async def test_a_rematch_seats_whoever_a_seat_was_kept_for(room):
    ana, ben = await begin(room)
    await ben.slash("game replace", computer="casual")
    await ana.press(await ana.slash("game abandon"), "Abandon")
    await ben.press(room.board, "Rematch")
    assert "1. Ben\n2. Ana\n\n" in room.board.text


async def test_a_name_leaves_the_stored_title_of_the_thread_with_its_bearer(room):
    room.channel = room.guild.create_text_channel("Iberia with Ana")
    ana, _ = await begin(room)
    await ana.press(await ana.slash("game replace"), "Whoever accepts")
    await room.person().press(room.last("Who will take"), "Take the seat")
    assert room.query("SELECT channel_name FROM tables") == [("Iberia with …",)]


async def test_bad_options_are_named(room):
    ana, ben = await begin(room)
    assert "The players are Ana and Ben" in (await ana.slash("game replace", seat="Zed")).content
    assert "not both" in (await ana.slash("game replace", newcomer=ben.member, computer="strong")).content
    assert [choice["value"] for choice in await ana.suggestions("game replace", "seat", "b")] == ["Ben"]
