"""The search's map and distances, against the engine's."""

from bot.ai.iberia.boards import board_of
from bot.ai.iberia.model import bitboard
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import CITIES, SIZE, as_set
from bot.ai.iberia.model.travel import WITHIN, from_pawn, line_through
from rules.iberia import travel
from rules.iberia.components import ROLES
from rules.iberia.journeys import journeys
from tests.bot.ai.iberia.real_positions import with_an_action
from tests.rules.iberia.positions import BOX


def test_the_named_numbers_are_the_engines_roles_and_colours():
    assert [getattr(b, role.upper()) for role in ROLES] == list(range(len(ROLES)))
    for city, colour in zip(BOX.cities.values(), bitboard.COLOUR_OF, strict=True):
        assert getattr(bitboard, city.colour.upper()) == colour


def test_a_region_is_purified_by_the_cards_of_its_colours():
    for name, cards in zip(bitboard.REGION_NAMES, bitboard.REGION_CARDS, strict=True):
        assert cards == as_set(city for city in CITIES if BOX.cities[city].colour in BOX.region_colours[name])


def test_a_line_is_the_cities_that_a_train_reaches():
    positions = {tuple(state.position.railways): state.position for state in with_an_action()}
    assert max(map(len, positions)) > 10
    for position in positions.values():
        board = board_of(position)
        for number, city in enumerate(CITIES):
            assert line_through(board, number) == as_set([city, *travel.stations(position, city)])


def test_a_distance_is_the_length_of_the_quickest_free_journey():
    roles = set()
    for state in with_an_action()[::25]:
        position = state.position.copy()
        seat = position.current
        position.players[seat].hand = []
        legs = {city: len(ways[0].legs) for city, ways in journeys(position, seat, SIZE).items()}
        away = from_pawn(board_of(position), seat)
        assert away[:SIZE] == [legs.get(city, 0) for city in CITIES]
        assert away[WITHIN:] == [as_set(c for c in CITIES if legs.get(c, 0) <= most) for most in range(4)]
        roles.add(position.players[seat].role)
    assert {"sailor", "railwayman"} <= roles
