import pytest

from rules.burgundy.estates import CELLS
from tests.cogs.burgundy.positions import position
from tests.rules.burgundy.positions import me, tiles


async def test_a_usual_turn_is_three_presses_and_is_undone_until_it_ends(room):
    ana, ben = await room.start_at(position(dice=(1, 4), workers=1, depots={2: "mine"}), "burgundy")
    assert "it is your turn. Dice: 1 and 4." in ana.dm.headline
    await ana.press(room.board, "Mine from depot 2: die 1 + 1 worker")
    await ana.press(room.board, "Take 2 workers: die 4")
    await room.restart()
    await ana.press(room.board, "Undo")
    await ana.press(room.board, "Mine on e3: die 4")
    await ana.press(room.board, "End turn")
    assert (me(room.state).placed, me(room.state).workers) == ([*tiles("castle mine")], 0)
    assert "Ana took Mine from depot 2. Paid 1 worker.\nAna placed Mine on e3." in ben.dm.content

    for _ in range(2):
        await ben.slash("burgundy workers")
    await ben.slash("burgundy end")
    rolled = ["·".join(map(str, player.rolled)) for player in room.state.position.players]
    assert f"**Phase A, round 2:** Ana ({rolled[0]}), Ben ({rolled[1]})." in ana.dm.content


async def test_each_estate_is_one_press_away_for_players_and_spectators(room):
    ana, ben, cho = await room.start_at(position(players=3, knows=[8]), "burgundy")
    board = room.board.alt
    assert "and Ana's estate" in board
    for person in (ana, ben, room.person()):
        shown = await person.press(room.board, "Cho's estate")
        assert shown.private
        assert "and Cho's estate" in shown.alt
    assert "and Cho's estate" in (await cho.press(room.board, "Cho's estate")).alt
    assert room.board.alt == board

    letter = ben.dm
    await ben.press(letter, "Ana's estate")
    assert "**Knowledge 8:** A worker turns a die by 1 or 2." in letter.text
    await room.restart()
    await ben.press(letter, "Back")
    assert "and Ben's estate" in letter.alt

    await cho.slash("settings board", style="text")
    words = await cho.press(room.board, "Ben's estate")
    assert not words.picture
    assert "Mine: e3 needs 4, f2 needs 1, g1 needs 3." in words.text


async def test_estates_are_chosen_in_secret_with_closed_dms_a_computer_and_a_seat_that_changes_hands(room):
    ana, ben, cho = (room.person() for _ in range(3))
    ben.close_dms()
    await room.begin(
        [ana, ben], "burgundy", estates="advanced", trade_routes=True, computers=1, level="casual"
    )
    assert not any("castle on" in label for label in room.board.labels)
    before = (await ben.press(room.board, "Ana's estate")).alt

    mine = next(label for label in reversed(ana.dm.labels) if "castle on" in label)
    await ana.press(ana.dm, mine)
    assert (await ben.press(room.board, "Ana's estate")).alt == before
    assert mine[-2:] not in (await ben.slash("game log")).text
    assert "You have chosen your estate" in (await ana.slash("burgundy workers")).content

    await ben.slash("game replace", seat=ben.mention, newcomer=cho.member)
    hand = await cho.press(room.last("will you take"), "Take the seat")
    await cho.press(hand, next(label for label in hand.labels if "castle on" in label))
    seat = next(seat for (seat,) in room.query("SELECT number FROM seats WHERE person_id = ?", ana.id))
    player = room.state.position.players[seat]
    row, column = CELLS[next(space for space, tile in enumerate(player.spaces) if tile)]
    assert mine == f"Estate {player.estate}, castle on {'abcdefg'[row]}{column + 1}"
    assert f"Ana plays estate {player.estate}, from {mine[-2:]}." in (await cho.slash("game log")).text


@pytest.mark.parametrize("routes", [False, True])
async def test_the_lobby_speaks_of_stand_ins_only_with_trade_routes(room, routes):
    await room.lobby(1, "burgundy", trade_routes=routes)
    assert ("stand-ins" in room.board.text) == routes
