"""Iberia's two challenges as their players see them."""

import pytest

from tests.rules.iberia.positions import position, seat

#: Cards that leave the end of a turn with nothing else to tell.
QUIET = {"draws": ["porto", "vigo"], "actions": 0}


async def test_diseases_are_suggested_as_they_are_typed(room):
    ana = room.person()

    async def values(text):
        return [choice["value"] for choice in await ana.suggestions("iberia start", "diseases", text)]

    assert (await values(""))[:6] == ["0", "1", "2", "3", "4", "cholera"]
    assert await values("2") == ["2"]
    assert await values("malria, chol, yellow") == [
        "cholera, malaria, yellow fever",
        "cholera, typhus, malaria, yellow fever",
    ]
    assert await values("7") == await values("")


@pytest.mark.parametrize("typed", ["5", "plague", "malaria, plague"])
async def test_diseases_that_cannot_be_read_are_refused_with_the_way_forward(room, typed):
    answer = await room.person().slash("iberia start", diseases=typed)
    assert answer.private
    assert f"“{typed}”" in answer.content
    assert "from 0 to 4, or name any of malaria, cholera, typhus and yellow fever" in answer.content
    assert room.query("SELECT id FROM tables") == []


async def test_the_lobby_explains_the_named_challenges_and_they_reach_the_game(room):
    ana, _ = await room.lobby(2, patients=True, diseases="Yellow Fever and black")
    text = room.board.text
    assert "Influx of Patients: after each turn's actions" in text
    assert "🔳 Malaria: An infection card puts two black cubes" in text
    assert "🔶 Yellow fever: A yellow cube placed in a port" in text
    assert "Cholera" not in text
    await ana.press(room.board, "Begin")
    assert (room.state.position.diseases, room.state.position.token_supply) == (("black", "yellow"), 6)


async def test_diseases_drawn_at_random_are_named_once_the_game_begins(room):
    ana, _ = await room.lobby(2, diseases="3")
    assert "3 historical diseases are drawn at random." in room.board.text
    assert "Influx" not in room.board.text
    await ana.press(room.board, "Begin")
    assert (
        sum(f"{name}:" in room.board.text for name in ("Cholera", "Typhus", "Malaria", "Yellow fever")) == 3
    )


async def test_a_tie_is_foretold_and_then_put_to_the_current_player(room):
    cubes = {"teruel": 1, "albacete": 1, "burgos": 1}
    state = position(seat("gijon"), cubes=cubes, hospitals=["cuenca", "soria"], patients=True, **QUIET)
    ana, ben = await room.start_at(state)
    told = await ana.catch_up()
    assert "The next red patient goes from Burgos to Soria." in told
    assert "The next yellow patient leaves Albacete or Teruel, as the team chooses." in told
    await ana.press(room.board, "End turn")
    assert "A red patient went from Burgos to Soria." in room.board.text
    assert room.board.labels[:2] == ["Albacete to Cuenca, yellow", "Teruel to Cuenca, yellow"]
    assert "not your move" in (await ben.press(room.board, "Teruel")).content
    await room.restart()
    await ana.slash("iberia choose", choice="teruel")
    assert "A yellow patient went from Teruel to Cuenca." in room.board.text
    assert room.state.position.current == 1


async def test_a_flight_is_chosen_patient_by_patient_with_a_warning_and_can_be_undone(room):
    state = position(
        seat("gijon"),
        cubes={"cuenca": 3, "zaragoza": 1, "barcelona": 1},
        hospitals=["cuenca"],
        railways=[("zaragoza", "teruel", "cuenca")],
        patients=True,
        infections=["soria", "leon"],
        **QUIET,
    )
    ana, _ = await room.start_at(state)
    assert "sure to overrun the hospital in Cuenca" in room.board.text
    await ana.press(await ana.press(ana.dm, "End turn and be overrun"), "Yes")
    assert "4 patients are still to flee Cuenca" in room.board.text
    assert "4 yellow cubes: Cuenca" in room.board.alt
    for _ in range(3):
        await ana.press(room.board, "Madrid")
    assert "This causes an outbreak" in room.board.text + room.board.control("Madrid").note
    await ana.press(room.board, "Undo")
    await ana.press(room.board, "Teruel")
    await ana.press(room.board, "Albacete")
    assert (
        "**The hospital in Cuenca is overrun** by yellow fever. 2 patients fled to Madrid. A patient fled to "
        "Teruel. A patient fled to Albacete. That counts as **outbreak 1 of 8**."
    ) in (await ana.slash("game log")).text


async def test_typhus_shows_its_cost_and_says_why_a_last_action_will_not_do(room):
    state = position(seat("madrid", role="sailor"), actions=3, cubes={"madrid": 3}, diseases="typhus")
    ana, _ = await room.start_at(state)
    await ana.press(room.board, "Treat: 2 actions")
    assert "1 action left" in room.board.content
    assert not [label for label in room.board.labels if label.startswith("Treat")]
    assert "Typhus takes two actions" in (await ana.slash("iberia treat")).content


async def test_the_doctors_second_cube_shows_what_typhus_adds(room):
    cubes = {"madrid": 1, "valladolid": 3}
    ana, _ = await room.start_at(
        position(seat("madrid", role="rural_doctor"), cubes=cubes, diseases="typhus")
    )
    panel = await ana.slash("iberia treat")
    await ana.press(panel, "Valladolid, red: 2 actions in all")
    assert room.state.position.actions == 2


async def test_a_last_action_is_told_why_typhus_cannot_be_its_second_cube(room):
    doctor, cubes = seat("madrid", role="rural_doctor"), {"madrid": 1, "valladolid": 3}
    ana, _ = await room.start_at(position(doctor, actions=1, cubes=cubes, diseases="typhus"))
    assert "Typhus takes two actions" in (await ana.slash("iberia treat", also="valladolid")).content
    assert room.state.position.actions == 1


async def test_the_log_names_the_disease_that_added_a_cube(room):
    cities = ["huelva", "alicante", "a_coruna"]
    state = position(
        seat("madrid"), cubes={"a_coruna": 3}, infections=cities, epidemics=3, diseases=4, **QUIET
    )
    ana, _ = await room.start_at(state)
    await ana.press(room.board, "End turn")
    for told in (
        "Malaria sends two cubes, since Huelva has no black one. That brings the black cubes to 2 in Huelva.",
        (
            "Yellow fever spreads from Alicante to the neighbouring ports. "
            "That brings the yellow cubes to 1 in Cartagena and 1 in Valencia."
        ),
        (
            "Cholera also spreads to the cities without cubes two routes from A Coruña. "
            "That brings the blue cubes to 1 in León, 1 in Ourense, 1 in Santander and 1 in Vigo."
        ),
    ):
        assert told in await ana.catch_up()
