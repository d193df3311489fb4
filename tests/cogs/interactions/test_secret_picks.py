"""What Iberia cannot show of the shared ground: secret hands, picks made at once, and a die."""

import json

import pytest

from tests.toy.rules import CARDS


@pytest.fixture
async def table(toy, room):
    people = [room.person() for _ in range(3)]
    people[2].close_dms()
    await room.begin(people, "toy")
    return room, people, room.state.hands


async def pick_all(room, people):
    for person, hand in zip(people, room.state.hands, strict=True):
        await person.slash("toy choose", choice=hand[0])


async def test_picks_come_in_any_order_with_one_board_and_no_ping_for_each(table):
    room, (ana, ben, cho), hands = table
    board, mark = room.board, room.mark
    await ben.press(ben.dm, hands[1][0])
    await cho.press(await cho.press(board, "My hand"), hands[2][0])
    assert room.board.id == board.id
    assert board.headline.startswith(f"Still to pick: {ana.mention}.")
    assert room.requests("POST", "/channels/*/messages", mark) == []
    await ana.press(ana.dm, hands[0][0])
    assert f"The picks are {hands[0][0]}, {hands[1][0]}, {hands[2][0]}." in room.board.content


async def test_nothing_that_others_can_see_names_a_secret_card(table):
    room, people, hands = table
    ana, ben, cho = people
    await ana.press(ana.dm, hands[0][0])
    await cho.slash("toy choose", choice=hands[2][1])
    assert f"Your pick was {hands[0][0]}" in (await ana.slash("game log")).content
    onlooker = room.person()
    for person, hand in zip((*people, onlooker), (*hands, []), strict=True):
        for name in ("game log", "game hand", "game board", "games"):
            await person.slash(name)
        await person.slash("toy choose", choice="nonsense")
        seen = [vars(message.stored) for message in (*room.messages(viewer=person), *person.dms)]
        text = json.dumps([seen, await person.suggestions("toy choose", "choice", "")], default=str)
        assert {card for card in CARDS if card in text} == set(hand)
    # Only Ben is waited for now, so a careless board would carry his controls.
    assert ben.mention in room.board.content
    assert not set(room.board.labels) & set(CARDS)


async def test_a_restart_in_mid_draft_keeps_cards_picks_and_controls(table):
    room, (ana, ben, _), hands = table
    await ana.press(ana.dm, hands[0][0])
    await room.restart()
    await ana.press(ana.dm, hands[0][1])
    await ben.press(ben.dm, hands[1][2])
    assert (room.state.hands, room.state.picks) == (hands, [hands[0][1], hands[1][2], None])


async def test_a_pick_pressed_twice_is_made_once(table):
    room, (ana, _, _), hands = table
    first, second = ana.dm.control(hands[0][0]), ana.dm.control(hands[0][1])
    await ana.use(ana.dm, first)
    await ana.use(ana.dm, second)
    assert room.state.picks[0] == hands[0][0]


async def test_undo_stops_at_shown_picks_and_at_a_die_but_crosses_the_end_of_a_quiet_turn(table):
    room, people, _ = table
    ana, ben, cho = people
    await pick_all(room, people)
    assert "showed someone a secret pick" in (await cho.slash("game undo")).content
    await ana.press(room.board, "Keep")
    await ana.press(room.board, "Undo")
    assert room.board.headline.startswith(f"Still to play: {ana.mention}")
    await ana.press(room.board, "Roll")
    assert "a die was rolled" in (await ana.slash("game undo")).content
    assert room.board.headline.startswith(f"Still to play: {ben.mention}")
    assert room.query("SELECT step FROM snapshots") == [(0,), (3,), (4,)]


async def test_the_game_plays_to_its_end_and_keeps_its_outcome(table):
    room, people, hands = table
    for _ in range(2):
        await pick_all(room, people)
        for person in people:
            await person.press(room.board, "Keep")
    totals = [CARDS[hand[0]] + CARDS[hand[1]] for hand in hands]
    assert json.loads(room.query("SELECT outcome FROM tables")[0][0])["scores"] == totals
    assert room.board.labels == ["Rematch", "Replay", "Log"]


async def test_a_command_for_another_game_names_the_one_on_the_table(table):
    _, people, _ = table
    assert (await people[0].slash("iberia treat")).content == "The table in this channel is for Toy."
