from collections import Counter
from itertools import pairwise

from rules.iberia.components import EVENT_CARDS, ROLES, route
from rules.iberia.event_cards import EFFECTS
from tests.rules.iberia.positions import BOX

ROUTES = BOX.solid + BOX.dashed


def sides(region):
    return [route(a, b) for a, b in pairwise((*region, region[0]))]


def test_the_box_holds_the_printed_pieces():
    assert (BOX.cubes, BOX.railways, BOX.tokens, BOX.outbreaks) == (24, 20, 14, 8)
    assert BOX.rates == (2, 2, 2, 3, 3, 4, 4)
    assert len(set(ROLES)) == 7


def test_each_of_fifteen_event_cards_has_an_effect():
    assert len(EFFECTS) == 15
    assert sorted(EFFECTS) == sorted(EVENT_CARDS)


def test_there_are_twelve_cities_of_each_colour_and_nineteen_ports():
    colours = Counter(city.colour for city in BOX.cities.values())
    assert colours == {"blue": 12, "red": 12, "black": 12, "yellow": 12}
    assert len(BOX.ports) == 19


def test_no_two_cities_were_founded_in_the_same_year():
    assert len({city.founded for city in BOX.cities.values()}) == 48


def test_there_are_81_routes_each_written_in_alphabetical_order():
    assert len(set(ROUTES)) == len(ROUTES) == 81
    assert all(a < b and {a, b} <= set(BOX.cities) for a, b in ROUTES)


def test_the_dashed_routes_are_those_of_andorra_palma_and_gibraltar():
    remote = {"andorra_la_vella", "palma_de_mallorca", "gibraltar"}
    assert set(BOX.dashed) == {ends for ends in ROUTES if remote & set(ends)}
    assert len(BOX.dashed) == 6


def test_each_of_34_regions_is_enclosed_by_routes_and_a_route_borders_one_or_two():
    borders = Counter(side for region in BOX.regions.values() for side in sides(region))
    assert len(BOX.regions) == 34
    assert set(borders) == set(ROUTES)
    assert set(borders.values()) == {1, 2}


def test_every_city_touches_a_region():
    assert all(BOX.regions_at[city] for city in BOX.cities)


def test_the_sea_off_barcelona_is_a_region_and_the_open_pyrenees_are_not():
    regions = [set(cities) for cities in BOX.regions.values()]
    assert {"barcelona", "tarragona", "valencia", "palma_de_mallorca"} in regions
    assert {"huesca", "andorra_la_vella", "girona", "barcelona", "zaragoza"} in regions
    assert not any({"pamplona", "andorra_la_vella"} <= region for region in regions)
