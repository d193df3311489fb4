"""The search's forecast is rough about later turns. What it takes as certain is the engine's."""

import pytest

from bot.ai.iberia.boards import board_of
from bot.ai.iberia.inputs.forecast import forecast_of
from bot.ai.iberia.model.bitboard import CITIES
from bot.ai.iberia.model.decks import turns_left
from bot.ai.iberia.model.turns import turns_of, useful_draws, wait
from rules.contract import TurnBegan
from rules.iberia.components import COLOURS
from rules.iberia.danger import draws
from rules.iberia.events import CardsDrawn
from rules.iberia.moves import EndTurn
from rules.iberia.pending import Acting, Epidemic, Intensifying, Pause
from tests.bot.ai.iberia.real_positions import states, stopped_at
from tests.rules.iberia.positions import BOX, IBERIA


def idle_turns(state):
    """The events of each turn until the cards run out, if nobody acts and the board is kept clear."""
    state, turns = IBERIA.copy(state), [[]]
    position = state.position
    while waiting := IBERIA.waiting(state):
        position.cubes, position.outbreaks = {colour: {} for colour in COLOURS}, 0
        position.cube_supply = dict.fromkeys(COLOURS, BOX.cubes)
        moves = IBERIA.moves(state, waiting[0])
        for event in IBERIA.apply(state, waiting[0], EndTurn() if EndTurn() in moves else moves[0]):
            if isinstance(event, TurnBegan):
                turns.append([])
            turns[-1].append(event)
    assert position.ending == "cards"
    return turns


@pytest.fixture(scope="module")
def futures():
    starts = stopped_at(Acting)[::60] + stopped_at(Pause)[::15]
    starts = [state for state in starts if not state.position.diseases]
    return [(state.position, idle_turns(state)) for state in starts]


def test_this_turns_chances_are_the_danger_maps():
    """The forecast leaves out Good Season's bottom card, and adds yellow fever's cubes to the cards."""
    with_epidemics = without = 0
    for state in states()[::12]:
        position = state.position
        under_way = any(isinstance(step, Epidemic | Intensifying) for step in position.pending)
        if (
            position.good_season
            or position.diseases
            or under_way
            or position.cards_left < 2
            or not position.turn
        ):
            continue
        exact, rough = draws.card_chances(position), forecast_of(board_of(position))
        none = draws.epidemics(position)[0]
        assert rough.epidemic[0] == pytest.approx(1 - none)
        with_epidemics += none < 1
        if none == 1:
            without += 1
            assert [city.now for city in rough.cities] == pytest.approx(
                [float(exact[city][0]) for city in CITIES]
            )
    assert min(with_epidemics, without) > 10


def test_the_turns_and_draws_left_to_each_seat_are_those_that_it_gets(futures):
    for position, turns in futures:
        board = board_of(position)
        order = [events[0].seat for events in turns[1:]]
        assert turns_left(board) == len(order)
        for seat in range(len(position.players)):
            own = [turn for turn, whose in enumerate(order, 1) if whose == seat]
            assert turns_of(board, seat) == len(own)
            assert own[:1] in ([], [wait(board, seat)])
            before_its_last = [event for events in turns[: max(own, default=0)] for event in events]
            drawers = [event.seat for event in before_its_last if isinstance(event, CardsDrawn)]
            assert useful_draws(board, seat) == drawers.count(seat)
