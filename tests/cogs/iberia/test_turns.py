"""A turn of Iberia as its players see it: boards, DMs, menus, pauses and undo."""

import pytest

from rules.iberia.components import EPIDEMIC
from tests.cogs.turns import MINUTE
from tests.rules.iberia.positions import cards, position, seat


async def test_the_opening_picks_are_private_and_made_at_once(room):
    people = await room.begin(3, roles="chosen")
    board = room.board
    assert all(room.pings(person) == [person.dm.content] for person in people)
    assert "Sailor" not in board.labels
    ana, ben, cho = people
    taken = ben.dm.control("Sailor")
    await ana.press(ana.dm, "Sailor")
    assert "out of date" in (await ben.use(ben.dm, taken)).content
    await ben.press(ben.dm, "Politician")
    await cho.press(cho.dm, "Agronomist")
    assert room.board.id == board.id
    assert [player.role for player in room.state.position.players] == ["sailor", "politician", "agronomist"]


async def test_a_new_turn_is_a_new_board_and_catch_up_tells_all_since_the_players_last_move(room):
    state = position(seat("madrid"), seat("lisboa"), seat("gijon"), actions=1, cubes={"madrid": 1})
    ana, ben, cho = await room.start_at(state)
    first = room.board
    await ana.press(first, "Treat")
    await ana.press(first, "End turn")
    assert first.picture
    assert not first.controls
    await ben.slash("iberia end", anyway=True)
    await cho.slash("iberia end", anyway=True)
    assert room.board.headline == f"{ana.mention}, it is your turn: 4 actions left."
    text = await ana.catch_up()
    assert all(f"{name} drew" in text for name in ("Ana", "Ben", "Cho"))
    assert "removed a red cube" not in text
    assert "Ben is in Lisboa" in room.board.alt


async def test_a_whole_turn_can_be_played_in_a_dm_that_links_to_its_table(room):
    ana, ben = await room.start_at(
        position(seat("huesca", "soria"), cubes={"madrid": 3}, draws=["porto", "vigo"])
    )
    letter = ana.dm
    assert f"-# https://discord.com/channels/{room.guild.id}/" in letter.content
    assert letter.control("Madrid: 2 actions, by carriage").note == "3 red"
    await ana.press(letter, "Madrid")
    mark = room.mark
    await ana.press(letter, "Treat red")
    assert len(room.requests(since=mark)) == 3
    await ana.press(letter, "Treat red")
    assert len(ana.dms) == 1
    assert "removed 2 red cubes" in room.board.content

    await ana.press(letter, "End turn")
    assert not letter.controls
    assert ana.dm.silent
    assert "Ana drew 🔵 Porto and 🔵 Vigo" in ana.dm.text
    assert "it is your turn" in ben.dm.content


async def test_going_to_a_far_city_is_one_undo_step_and_the_nurse_places_her_token_once(room):
    ana, _ = await room.start_at(position(seat("huesca", role="nurse")))
    start = room.state
    await ana.press(room.board, "Toledo: 3 actions")
    assert [label[:3] for label in room.board.labels[:3]] == ["17:", "18:", "23:"]
    await ana.press(room.board, "18:")
    assert room.board.content.count("The Nurse guards") == 1
    await ana.press(room.board, "Undo")
    await ana.slash("game undo")
    assert room.state == start
    assert "no move to undo" in (await ana.slash("game undo")).content


async def test_a_card_or_a_passenger_is_asked_about_never_assumed(room):
    state = position(
        seat("lisboa", "soria", role="railwayman"), seat("lisboa"), railways=[("lisboa", "porto", "vigo")]
    )
    ana, _ = await room.start_at(state)
    await ana.press(room.board, "Gijón")
    assert room.board.labels == [
        "No card, alone: 4 actions, by train and carriage",
        "Spend Soria: 1 action, by ship",
        "Back",
    ]
    await ana.press(room.board, "Back")
    await ana.press(room.board, "Vigo")
    assert room.state.position.actions == 4
    await ana.press(room.board, "Take Ben along")
    assert [player.city for player in room.state.position.players] == ["vigo", "vigo"]


async def test_end_turn_is_in_its_own_row_and_asks_while_actions_are_left(room):
    ana, _ = await room.start_at(position(seat("madrid")))
    await ana.press(room.board, "Toledo")
    assert room.board.control("End turn").row != room.board.control("Undo").row
    await ana.press(room.board, "End turn")
    assert "You still have 3 actions" in room.board.text
    assert "You still have 3 actions" in (await ana.slash("iberia end")).text
    assert room.state.position.current == 0


async def test_chat_under_a_board_costs_no_request_and_deleted_chat_buries_nothing(room):
    ana, ben = await room.start_at(position(seat("madrid")))
    old = room.board
    for _ in range(2):
        await ben.say("good luck")
    mark = room.mark
    await ana.press(old, "Toledo")
    assert len(room.requests(since=mark)) == 2
    await ben.say("oops")
    await room.change("delete_message", room.channel.id, room.messages()[-1].id)
    await ana.press(old, "Madrid")
    assert room.board.id == old.id


@pytest.mark.parametrize("restart", [False, True])
async def test_a_board_buried_by_chat_is_reposted_silently_by_the_next_press(room, restart):
    ana, ben = await room.start_at(position(seat("madrid")))
    old = room.board
    await ben.say("good luck")
    await ana.press(old, "Toledo")
    assert room.board.id == old.id
    if restart:
        await room.restart()
    for _ in range(2):
        await ben.say("and another thing")
    await ana.press(old, "Madrid")
    assert room.messages()[-1].id == room.board.id != old.id
    assert room.board.silent
    assert not old.controls


async def test_undo_says_why_not(room):
    state = position(seat("madrid", role="scientist"), seat("lisboa", "one_more_day"))
    ana, ben = await room.start_at(state)
    await ana.press(room.board, "Toledo")
    await ben.slash("iberia event", card="one more day")
    assert "Ben has moved since" in (await ana.press(room.board, "Undo")).content
    assert "Undo" not in (await ana.slash("game hand")).labels
    await ben.slash("game undo")
    assert "the game has gone on from it" in (await ana.slash("game undo")).content
    panel = await ana.slash("iberia role", choice="Look")
    assert "hidden cards were seen" in (await ana.slash("game undo")).content
    await ana.use(panel, panel.controls[0])
    await ana.slash("iberia end", anyway=True)
    assert "Undo" not in room.board.labels
    assert "turned cards face up" in (await ana.slash("game undo")).content


async def test_only_the_scientist_sees_the_cards_until_she_has_ordered_them(room):
    state = position(seat("madrid", role="scientist"), draws=["teruel", "huelva", "ourense"])
    ana, ben = await room.start_at(state)
    panel = await ana.press(room.board, "Look at the next three")
    assert panel.private
    assert "Teruel → Huelva → Ourense" in panel.labels
    await room.wait(2 * MINUTE)
    assert "Teruel → Huelva → Ourense" in ana.dm.labels
    await ben.slash("game hand")
    await ben.slash("game log")
    assert await ben.suggestions("iberia choose", "choice", "") == []
    for message in (room.board, *room.messages(viewer=ben)[-2:], ben.dm):
        assert "Huelva" not in repr(message)
    await ana.press(panel, "Ourense → Teruel")
    assert "🔵 Ourense, 🔶 Teruel and 🔳 Huelva, in that order" in room.board.text


async def test_a_share_that_needs_a_discard_says_so_and_calls_its_receiver(room):
    ana, ben = await room.start_at(position(seat("madrid", "madrid"), seat("madrid", *cards("blue", 7))))
    assert room.board.control("Give Madrid to Ben").note == "The game will then wait for Ben."
    await ana.press(room.board, "Give Madrid")
    assert "over the hand limit" in room.pings(ben)[-1]
    assert "Braga" not in room.board.labels
    await ben.press(ben.dm, "Braga")
    assert "Ben discarded 🔵 Braga" in room.board.text
    assert len(room.pings(ana)) == 2


async def test_a_discard_marked_ahead_saves_the_wait(room):
    ana, ben = await room.start_at(position(seat("madrid", "madrid"), seat("madrid", *cards("blue", 7))))
    await ben.press(await ben.press(ben.dm, "Mark a card"), "Discard Braga first")
    await ana.press(room.board, "Give Madrid to Ben")
    assert room.state.position.discards == ["braga"]
    assert room.pings(ben) == []
    assert "🔺 Madrid" in ben.dm.text


async def test_a_pause_names_holder_and_card_and_the_holders_answer_resumes_play(room):
    state = position(
        seat("madrid"), seat("lisboa"), seat("gijon", "good_season"), actions=0, draws=[EPIDEMIC, "porto"]
    )
    ana, ben, cho = await room.start_at(state)
    await ana.press(room.board, "End turn")
    assert "Cho holds **📜 Good Season" in room.board.text
    assert room.board.labels[:2] == ["Continue", "Ask Cho"]
    await ana.press(room.board, "Ask Cho")
    assert len(room.pings(cho)) == 1
    await cho.press(await cho.press(cho.dm, "Event"), "Good Season")
    assert room.board.headline.startswith(f"{ben.mention}, it is your turn")
    assert "only the bottom infection card" in await ben.catch_up()


async def test_the_team_may_play_an_offered_event_and_can_back_out_of_it(room):
    ana, ben = await room.start_at(position(seat("madrid"), seat("lisboa", "travel_day_and_night")))
    assert "only an event card that you hold" in (await ana.press(room.board, "Event")).content
    await ben.press(await ben.press(ben.dm, "Mark a card"), "Let the team play")
    panel = await ana.press(await ana.press(room.board, "Event"), "Travel Day and Night")
    await ana.press(await ana.press(panel, "Ben"), "Back")
    await ana.press(await ana.press(panel, "Ana"), "Vigo")
    assert [player.city for player in room.state.position.players] == ["vigo", "lisboa"]


async def test_with_consent_asked_a_trade_waits_for_its_answer(room):
    ana, ben = await room.start_at(position(seat("madrid"), seat("madrid", "madrid"), consent="ask"))
    await ana.slash("iberia share")
    await ana.slash("iberia share", player="ben")
    assert "Ana wants to take 🔺 Madrid from Ben." in room.board.text
    assert "not your move" in (await ana.press(room.board, "Agree")).content
    await ben.press(room.board, "Agree")
    assert room.state.position.players[0].hand == ["madrid"]


async def test_a_plan_is_repeated_on_every_board_until_it_is_cleared(room):
    ana, ben = await room.start_at(position(seat("madrid"), seat("lisboa")))
    await ben.press(await ben.press(ben.dm, "Try it"), "Plan")
    await room.restart()
    await ben.fill_in({"plan": "I collect blue"})
    await ana.slash("iberia end", anyway=True)
    assert "Ben plans: I collect blue" in room.board.text
    await ben.press(await ben.press(room.board, "Try it"), "Plan")
    await ben.fill_in({"plan": ""})
    assert "plans:" not in room.board.text


async def test_both_discard_piles_can_be_inspected(room):
    state = position(seat("madrid"), discards=["vigo", "new_rails"], infection_discards=["soria"])
    _, ben = await room.start_at(state)
    text = (await ben.press(room.board, "Discards")).text
    assert "**Player discards**\n🔵 Vigo  📜 New Rails\n**Infection discards**\n🔺 Soria" in text


async def test_undoing_an_opening_pick_leaves_the_others_controls_working(room):
    ana, ben, cho = await room.begin(3, roles="chosen")
    await ana.press(ana.dm, "Sailor")
    await ana.use(ana.dm, ana.dm.controls[0])
    await cho.press(cho.dm, "Agronomist")
    await cho.slash("game undo")
    await ben.press(ben.dm, "Politician")
    assert [player.role for player in room.state.position.players] == ["sailor", "politician", None]
