"""Computer seats at a real table. How well they play is tested beside them."""

import pytest

from bot import ai
from bot.jobs.scheduler import Scheduler
from rules import GAMES
from tests.cogs.turns import DAY, begin, end_turn
from tests.rules.iberia.positions import position, seat


def boards(room):
    return [message for message in room.messages() if message.picture]


async def test_the_starter_adds_and_removes_computers_and_a_person_takes_the_place_of_one(room):
    ana, ben = await room.lobby(2)
    assert "Only Ana" in (await ben.press(room.board, "Add computer")).content
    for label in ("Add computer", "Add casual computer", "Add computer", "Remove computer", "Add computer"):
        await ana.press(room.board, label)
    assert "3. Computer 3 (strong)\n4. Computer 4 (casual)\n5. Computer 5 (strong)" in room.board.text
    assert "Add computer" not in room.board.labels
    await room.person().press(room.board, "Join")
    assert "4. Computer 4 (casual)\n5. Cho" in room.board.text


async def test_a_lobby_with_only_computers_left_closes(room):
    ana = room.person()
    assert "at most 4 computers" in (await ana.slash("iberia start", computers=5)).content
    await ana.slash("iberia start", computers=2, level="casual")
    lobby = room.board
    assert lobby.text.count("(casual)") == 2
    await ana.press(lobby, "Leave")
    assert "closed before it began" in lobby.content


async def test_several_computer_turns_arrive_as_one_post(room):
    (ana,) = await begin(room, 1, computers=3)
    before = len(boards(room))
    await end_turn(ana)
    assert len(boards(room)) == before + 1
    missed = await ana.catch_up()
    assert all(f"Computer {number} drew" in missed for number in (2, 3, 4))
    assert len(room.pings(ana)) == 2
    assert "Undo" not in room.board.labels
    assert "🤖 Computer 2 plans:" in room.board.text


async def test_a_computer_carries_on_after_a_restart(room, monkeypatch):
    (ana,) = await begin(room, 1, computers=1)
    with monkeypatch.context() as patch:
        patch.setattr(room.env.bot.services[Scheduler], "_running", False)
        await end_turn(ana)
    assert room.state.position.current == 1
    await room.restart()
    assert room.state.position.current == 0


async def test_a_computer_keeps_a_seat_and_hands_it_back(room):
    ana, ben = await begin(room)
    await ana.slash("game notes", add="mine")
    await ana.slash("game replace", seat=ana.mention, computer="strong")
    assert "Ana's computer drew" in await ben.catch_up()
    assert "is keeping your seat" in (await ana.slash("games")).content
    assert "`/game replace` takes it back" in (await ana.slash("game hand")).content
    assert (
        "No computer is keeping"
        in (await ben.press(room.last("is keeping the seat"), "Take my seat")).content
    )
    await ana.press(ana.dm, "Take my seat back")
    await end_turn(ben)
    assert f"{ana.mention}, it is your turn" in room.board.content
    assert "mine" in (await ana.slash("game catchup")).text


async def test_a_table_with_no_human_left_stops_until_one_is_back(room):
    (ana,) = await begin(room, 1, computers=1)
    before = room.state
    await ana.slash("game replace", seat=ana.mention, computer="casual")
    await room.wait(DAY)
    assert (room.state, room.query("SELECT * FROM jobs")) == (before, [])
    assert "only computers are left" in room.board.content
    await ana.slash("game replace")
    await ana.press(room.board, "Treat")
    assert room.state.position.actions == 3


async def test_a_computer_that_fails_does_not_stall_the_table(room, monkeypatch, logged_errors):
    (ana,) = await begin(room, 1, computers=1)
    monkeypatch.setattr(ai, "choose", divmod)
    await end_turn(ana)
    assert 0 in GAMES["iberia"].waiting(room.state)
    assert logged_errors[0].startswith("Fault")
    assert room.query("SELECT DISTINCT table_id FROM reports") == [(1,)]
    logged_errors.clear()


async def test_a_hint_is_private_has_a_reason_and_can_be_followed(room):
    ana, _ = await begin(room)
    mark = room.mark
    hint = await ana.slash("game hint")
    assert (hint.private, room.requests(path="/channels/*", since=mark)) == (True, [])
    _, _, suggestion, reason, danger, _ = hint.content.splitlines()
    assert (suggestion.startswith("💡 A computer suggests: "), reason.endswith(".")) == (True, True)
    assert danger.startswith("Outbreak: ")
    await ana.press(hint, "Play it")
    assert room.query("SELECT seat FROM steps") == [(0,)]


async def test_a_hint_does_not_take_the_asker_for_a_computer_which_offers_its_events(room):
    ana, _ = await room.start_at(
        position(seat("madrid", "one_more_day"), seat("lisboa"), cubes={"madrid": 3})
    )
    hint = await ana.slash("game hint")
    assert "A computer suggests" in hint.content
    assert "Let the team play" not in hint.content


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if not game.team])
async def test_hints_are_an_option_in_the_other_games(room, game):
    people = await room.begin(2, game)
    assert "Hints are off" in (await people[0].slash("game hint")).content
    room.channel = room.guild.create_text_channel("with-hints")
    await room.begin(people, game, hints=True)
    mover = people[GAMES[game].waiting(room.state)[0]]
    assert "Play it" in (await mover.slash("game hint")).labels


@pytest.mark.parametrize("moves", [8, pytest.param(5000, marks=pytest.mark.long)])
@pytest.mark.parametrize("key", GAMES)
async def test_one_person_plays_with_computers_and_is_never_left_waiting(room, key, moves):
    (ana,) = await room.begin(1, key, computers=2, hints=True)
    game = GAMES[key]
    for _ in range(moves):
        if game.result(state := room.state):
            break
        assert game.waiting(state) == [0]
        hint = await ana.slash("game hint")
        await ana.press(hint, "Play it")
        assert room.state != state
    assert moves == 8 or "Rematch" in room.board.labels
    assert ("plans:" in "".join(message.text for message in room.messages())) <= (key == "iberia")
