"""The search's forecast is rough about later turns. What it takes as certain is the engine's."""

import pytest

from bot.ai.iberia.bitboard import CITIES, NUMBER
from bot.ai.iberia.forecast import HORIZON, forecast
from bot.ai.iberia.model import model_of
from bot.ai.iberia.team import Team
from rules.contract import TurnBegan
from rules.iberia.components import COLOURS
from rules.iberia.danger import draws
from rules.iberia.events import CardsDrawn, EpidemicStruck, InfectionDrawn
from rules.iberia.moves import EndTurn
from rules.iberia.pending import Acting, Epidemic, Intensifying, Pause
from tests.bot.ai.iberia.real_positions import states, stopped_at
from tests.rules.iberia.positions import BOX, IBERIA


def chances_by_city(position):
    chances, group_of = forecast(position)
    return {city: chances[group_of[NUMBER[city]]] for city in CITIES}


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


def turned(events, kind):
    return [event.city for event in events if isinstance(event, kind)]


def test_this_turns_chances_are_the_danger_maps():
    """The forecast leaves out Good Season's bottom card, and does not follow an epidemic under way."""
    with_epidemics = without = 0
    for state in states()[::12]:
        position = state.position
        under_way = any(isinstance(step, Epidemic | Intensifying) for step in position.pending)
        if position.good_season or under_way or position.cards_left < 2 or not position.turn:
            continue
        exact, rough = draws.card_chances(position), chances_by_city(position)
        none, _, two = draws.epidemics(position)
        if none == 1:
            without += 1
            assert {city: rough[city].drawn[0] for city in CITIES} == pytest.approx(
                {city: float(exact[city][0]) for city in CITIES}
            )
        if not two:
            with_epidemics += none < 1
            assert {city: sum(rough[city].struck[:1]) for city in CITIES} == pytest.approx(
                {city: float(exact[city][1]) for city in CITIES}
            )
    assert min(with_epidemics, without) > 20


def test_no_card_comes_in_a_turn_that_the_forecast_rules_out(futures):
    """As far as the next epidemic."""
    epidemics = 0
    for position, turns in futures:
        if position.good_season or any(isinstance(step, Epidemic) for step in position.pending):
            continue
        chances = chances_by_city(position)
        for turn, events in enumerate(turns[:HORIZON]):
            if struck := turned(events, EpidemicStruck):
                assert chances[struck[0]].struck[turn] > 0
                epidemics += 1
                break
            assert all(chances[city].drawn[turn] > 0 for city in turned(events, InfectionDrawn))
    assert epidemics > 5


def test_the_turns_and_draws_left_to_each_seat_are_those_that_it_gets(futures):
    for position, turns in futures:
        team = Team(position, model_of(position))
        order = [events[0].seat for events in turns[1:]]
        assert team.turns_left == len(order)
        for seat in range(len(position.players)):
            own = [turn for turn, whose in enumerate(order, 1) if whose == seat]
            assert team.turns[seat] == len(own)
            assert own[:1] in ([], [team.waits[seat]])
            before_its_last = [event for events in turns[: max(own, default=0)] for event in events]
            drawers = [event.seat for event in before_its_last if isinstance(event, CardsDrawn)]
            assert team.useful_draws[seat] == drawers.count(seat)
