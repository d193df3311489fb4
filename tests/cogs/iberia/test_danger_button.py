"""The danger map through the real bot."""

from tests.rules.iberia.positions import position, seat

MAP = "A map of Iberia with each city's chances"


async def test_the_board_opens_the_map_in_private_and_back_restores_the_picture(room):
    state = position(seat("lisboa"), cubes={"madrid": 3}, draws=["porto", "vigo"], foreseen=2)
    _, ben = await room.start_at(state)
    board = room.board.alt
    panel = await ben.press(room.board, "Danger")
    assert panel.private
    # Two cards of 48.
    assert "Madrid** (3 red): 4% to be drawn, 4% to break out." in panel.text
    assert panel.alt.startswith(MAP)
    assert panel.labels == ["Back"]
    assert room.board.alt == board
    await ben.press(panel, "Back")
    assert panel.alt == board
    assert "to be drawn" not in panel.text


async def test_a_dm_swaps_its_picture_both_ways_and_a_turn_goes_on_from_there(room):
    ana, _ = await room.start_at(position(seat("madrid")))
    letter, board = ana.dm, ana.dm.alt
    await ana.press(letter, "Danger")
    assert letter.alt.startswith(MAP)
    await room.restart()
    await ana.press(letter, "Back")
    assert letter.alt == board
    await ana.press(letter, "Toledo")
    assert room.state.position.players[0].city == "toledo"


async def test_a_table_can_switch_it_off(room):
    ana, ben = await room.begin(2, danger=False)
    assert "Discards" in room.board.labels
    assert not any("Danger" in message.labels for message in (room.board, ana.dm, ben.dm))
    door = room.board.control("Discards")
    rows = door.rows
    for part in (part for row in rows for part in row["components"] if part.get("custom_id") == door.id):
        part["custom_id"] = door.id.replace("discards", "danger")
    panel = await ana.use(room.board, door._replace(id=door.id.replace("discards", "danger")))
    assert not panel.alt.startswith(MAP)
    assert "to be drawn" not in panel.text
