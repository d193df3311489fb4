"""A move that is sure to lose, or undoes something built, says so before it is made."""

import pytest

from tests.rules.iberia.positions import cards, position, seat
from tests.rules.iberia.test_danger_outcomes import ALL_RED, on_top


@pytest.mark.parametrize("actions", [0, 2])
async def test_end_turn_warns_of_a_sure_loss_by_button_and_by_command(room, actions):
    ana, _ = await room.start_at(on_top("madrid", "soria", "jaen", cubes=ALL_RED, actions=actions))
    assert "End turn and lose" in room.board.labels
    for anyway in (False, True):
        assert "sure to lose the game" in (await ana.slash("iberia end", anyway=anyway)).text
    assert room.state.position.ending is None
    panel = await ana.slash("iberia end")
    await room.restart()
    await ana.press(panel, "Yes, end it and lose")
    assert room.state.position.ending == "cubes"


async def test_a_loss_that_only_the_hidden_order_makes_sure_is_not_told(room):
    await room.start_at(on_top("madrid", "jaen", "cadiz", cubes=ALL_RED))
    assert "End turn" in room.board.labels
    assert "sure to" not in room.board.text


async def test_a_pause_warns_that_it_is_the_last_chance_for_an_event_card(room):
    holder = seat("gibraltar", "good_season")
    ana, _ = await room.start_at(on_top("madrid", "soria", pawn=holder, cubes=ALL_RED, pauses="always"))
    assert "An event card may still change that" in room.board.text
    await ana.press(await ana.slash("iberia end"), "Yes")
    assert "Continue and lose" in room.board.labels
    await ana.slash("iberia event", card="Good Season")
    assert room.state.position.ending is None


async def test_a_patients_way_that_is_sure_to_lose_says_so(room):
    cubes = {"cuenca": 3, "teruel": 1, "madrid": {"yellow": 3}}
    ana, _ = await room.start_at(
        on_top("vigo", "jaen", cubes=cubes, hospitals=["cuenca"], patients=True, outbreaks=6)
    )
    await ana.press(await ana.slash("iberia end"), "Yes")
    await ana.press(room.board, "Teruel")
    assert "sure to lose" in room.board.control("Madrid").note
    assert "sure to lose" not in room.board.control("Valencia").note


async def test_moving_a_hospital_is_asked_about_and_building_one_is_not(room):
    ana, _ = await room.start_at(position(seat("madrid", "madrid", "toledo"), hospitals=["soria"]))
    assert "Move hospital" in room.board.labels
    panel = await ana.slash("iberia hospital")
    assert "moves the red hospital away from Soria" in panel.text
    assert room.state.position.hospitals == {"red": "soria"}
    await ana.press(panel, "Yes")
    await ana.slash("iberia move", city="Toledo")
    await ana.slash("iberia hospital")
    assert room.state.position.hospitals == {"red": "madrid", "black": "toledo"}


async def test_hospital_founding_says_which_cities_move_a_hospital(room):
    ana, _ = await room.start_at(position(seat("madrid", "hospital_founding"), hospitals=["soria"]))
    panel = await ana.slash("iberia event", card="Hospital Founding")
    assert "moves the red hospital away from Soria" in panel.control("Burgos").note
    assert not panel.control("Braga").note


@pytest.mark.parametrize(("discarded", "warned"), [(6, False), (7, True)])
async def test_spending_a_card_that_research_cannot_spare_says_so(room, discarded, warned):
    state = position(seat("madrid", "madrid"), discards=cards("red", discarded, but=["madrid"]))
    ana, _ = await room.start_at(state)
    panel = await ana.slash("iberia purify", region="12")
    assert ("only four red cards" in (panel.control("Madrid").note or "")) == warned
    await ana.slash("iberia hospital")
    assert bool(room.state.position.hospitals) != warned
