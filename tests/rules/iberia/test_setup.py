from collections import Counter

import pytest

from rules.contract import TurnBegan
from rules.iberia.components import EPIDEMIC, EVENT_CARDS, ROLES
from rules.iberia.moves import ChooseRole, StartAt, StartNurse
from rules.iberia.pending import SettingUp
from tests.rules.iberia.positions import BOX, IBERIA, offered, play, position, refusal, seat

EVENTS_AND_HAND = {2: (4, 4), 3: (5, 3), 4: (6, 2), 5: (8, 2)}
EPIDEMICS = {"introductory": 4, "standard": 5, "heroic": 6}


def setting_up(*seats, **details):
    """These hands and roles, with no pawn on the board yet."""
    state = position(*seats, **details)
    state.position.pending, state.position.turn, state.position.nurse_region = [SettingUp()], 0, None
    for player in state.position.players:
        player.city = ""
    return state


@pytest.mark.parametrize("players", EVENTS_AND_HAND)
def test_the_player_count_sets_the_hands_and_the_event_cards(players):
    events, hand = EVENTS_AND_HAND[players]
    state = IBERIA.setup(players, 1)
    held = [card for player in state.position.players for card in player.hand]
    cards = [card for card in held + state.player_deck if card != EPIDEMIC]
    assert [len(player.hand) for player in state.position.players] == [hand] * players
    assert EPIDEMIC not in held
    assert len(set(cards) & set(EVENT_CARDS)) == events
    assert len(set(cards)) == len(cards) == 48 + events


@pytest.mark.parametrize("difficulty", EPIDEMICS)
@pytest.mark.parametrize("players", EVENTS_AND_HAND)
def test_each_pile_hides_one_epidemic_and_the_smaller_piles_lie_lowest(players, difficulty):
    events, hand = EVENTS_AND_HAND[players]
    piles = EPIDEMICS[difficulty]
    size, larger = divmod(48 + events - players * hand + piles, piles)
    sizes = [size + 1] * larger + [size] * (piles - larger)
    state = IBERIA.setup(players, 2, difficulty=difficulty)
    assert [pile.cards for pile in state.position.piles] == sizes
    assert len(state.player_deck) == sum(sizes)
    for pile, cards in enumerate(sizes):
        assert state.player_deck[sum(sizes[:pile]) :][:cards].count(EPIDEMIC) == 1


def test_the_default_is_four_epidemics():
    assert IBERIA.setup(2, 0).player_deck.count(EPIDEMIC) == 4


def test_the_deal_varies_the_events_the_roles_and_the_place_of_an_epidemic():
    states = [IBERIA.setup(2, seed) for seed in range(150)]
    assert {card for state in states for card in state.player_deck} >= set(EVENT_CARDS)
    assert {state.position.players[0].role for state in states} == set(ROLES)
    assert {state.player_deck.index(EPIDEMIC) for state in states} == set(range(12))


def test_nine_cities_start_with_three_two_and_one_cubes_of_their_colour():
    state = IBERIA.setup(3, 3)
    start = state.position
    assert [start.cubes_in(city) for city in start.infection_discards] == [
        {BOX.cities[city].colour: cubes}
        for city, cubes in zip(start.infection_discards, (3, 3, 3, 2, 2, 2, 1, 1, 1), strict=True)
    ]
    assert sum(start.cube_supply.values()) == 96 - 18
    assert Counter(state.infection_deck + start.infection_discards) == Counter(list(BOX.cities))


def test_nothing_is_built_and_the_markers_are_at_their_start():
    start = IBERIA.setup(4, 4).position
    assert (start.outbreaks, start.rate_space, start.token_supply, start.railway_supply) == (0, 0, 14, 20)
    assert (start.hospitals, start.researched, start.discards) == ({}, [], [])


@pytest.mark.parametrize("seed", range(5))
def test_the_holder_of_the_oldest_city_goes_first(seed):
    state = IBERIA.setup(5, seed)
    years = [
        min((BOX.cities[card].founded for card in player.hand if card in BOX.cities), default=2000)
        for player in state.position.players
    ]
    assert len({player.role for player in state.position.players}) == 5
    while not state.position.turn:
        events = play(state, IBERIA.moves(state, IBERIA.waiting(state)[0])[0])
    assert events[-1] == TurnBegan(years.index(min(years)), 1)
    assert state.position.actions == 4


def test_all_choose_a_city_of_their_hand_at_once_and_keep_the_card():
    state = setting_up(seat("", "madrid", "soria", "new_rails"), seat("", "vigo", "porto"))
    assert IBERIA.waiting(state) == [0, 1]
    assert IBERIA.moves(state, 0) == [StartAt("madrid"), StartAt("soria")]
    play(state, StartAt("porto"), by=1)
    assert IBERIA.waiting(state) == [0]
    assert (state.position.players[1].city, state.position.players[1].hand) == ("porto", ["vigo", "porto"])


def test_a_hand_of_events_starts_anywhere_even_beside_another_pawn():
    state = setting_up(seat("", "madrid", "soria"), seat("", "new_rails", "good_season"))
    play(state, StartAt("madrid"))
    assert offered(state, StartAt) == set(map(StartAt, BOX.cities))


def test_a_single_city_card_is_no_choice():
    state = setting_up(seat("", "madrid", "soria"), seat("", "vigo", "good_season"))
    assert play(state, StartAt("madrid"))[-1] == TurnBegan(0, 1)
    assert state.position.players[1].city == "vigo"


def test_the_nurse_starts_her_token_beside_her_and_it_removes_no_cube():
    nurse = seat("vigo", "soria", "madrid", role="nurse")
    state = setting_up(nurse, seat("", "vigo", "porto"), cubes={"soria": 3})
    play(state, StartAt("soria"))
    assert offered(state, StartNurse) == {StartNurse(8), StartNurse(13)}
    play(state, StartNurse(13))
    assert (state.position.nurse_region, state.position.cubes_in("soria")) == (13, {"red": 3})


def test_a_chosen_role_goes_to_whoever_asks_first():
    state = IBERIA.setup(3, 5, roles="chosen")
    assert IBERIA.waiting(state) == [0, 1, 2]
    play(state, ChooseRole("sailor"), by=2)
    assert state.position.players[2].role == "sailor"
    assert offered(state, ChooseRole, by=0) == {ChooseRole(role) for role in ROLES if role != "sailor"}
    assert refusal(state, ChooseRole("sailor"), by=0) == "not_on_offer"
    assert not offered(state, ChooseRole, by=2)


@pytest.mark.parametrize(
    "options", [{"difficulty": "easy"}, {"pauses": None}, {"consent": True}, {"corrections": {"cubes": 25}}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(ValueError, match="iberia"):
        IBERIA.setup(2, 0, **options)
