"""The search's map and distances, against the engine's."""

from bot.ai.iberia import bitboard
from bot.ai.iberia.bitboard import CITIES, NUMBER, SIZE, as_set
from bot.ai.iberia.model import model_of
from bot.ai.iberia.team import Team
from rules.iberia import travel
from rules.iberia.components import COLOURS
from rules.iberia.journeys import journeys
from rules.iberia.patients import patient_moves
from tests.bot.ai.iberia.real_positions import with_an_action
from tests.rules.iberia.positions import BOX


def test_the_tables_are_the_engines_map():
    for number, city in enumerate(CITIES):
        assert COLOURS[number // bitboard.OF_A_COLOUR] == BOX.cities[city].colour
        assert {CITIES[to] for to, _ in bitboard.TRACKS[number]} == set(BOX.solid_neighbours[city])
        assert {CITIES[other] for other in bitboard.NEARBY[number]} == {city, *BOX.nearby[city]}
    for name, bits in zip(bitboard.REGION_NAMES, bitboard.REGION_COLOURS, strict=True):
        assert {COLOURS[colour] for colour in bitboard.members(bits)} == BOX.region_colours[name]


def test_a_network_is_the_cities_that_a_train_reaches():
    positions = {tuple(state.position.railways): state.position for state in with_an_action()}
    assert max(map(len, positions)) > 10
    for position in positions.values():
        lines = {as_set([city, *line]) for city in CITIES if (line := travel.stations(position, city))}
        assert sorted(bitboard.networks(model_of(position).railways)) == sorted(lines)


def test_a_distance_is_the_length_of_the_quickest_free_journey():
    roles = set()
    for state in with_an_action()[::25]:
        position = state.position.copy()
        seat, model = position.current, model_of(position)
        position.players[seat].hand = []
        legs = {city: len(ways[0].legs) for city, ways in journeys(position, seat, SIZE).items()}
        assert list(Team(position, model).away(model.pawns)[seat]) == [legs.get(city, 0) for city in CITIES]
        roles.add(position.players[seat].role)
    assert {"sailor", "railwayman"} <= roles


def test_patients_come_nearest_first_and_one_step_nearer_a_turn():
    seen = 0
    for state in with_an_action()[::3]:
        position = state.position
        for colour, hospital in position.hospitals.items():
            for move in patient_moves(position, colour):
                routes = bitboard.distances(NUMBER[hospital])
                moves = bitboard.distances(NUMBER[hospital], Team(position, model_of(position)).lines)
                sick = [NUMBER[city] for city in position.cubes[colour] if city != hospital]
                assert routes[NUMBER[move.origin]] == min(routes[city] for city in sick)
                assert moves[NUMBER[move.city]] == moves[NUMBER[move.origin]] - 1
                seen += 1
    assert seen > 20
