"""Set-up, the order of play, a period's end and the game's."""

from collections import Counter

import pytest

from rules.notredame.events import Played, RoundBegan
from rules.notredame.moves import Decline, Hire, Play
from rules.notredame.position import Stage
from tests.rules.conformance.playthroughs import playthrough
from tests.rules.notredame.positions import (
    NOTRE_DAME,
    REWARDS,
    offered,
    play,
    player,
    position,
    prestige,
    seat,
    told,
)

BROWN = {"hostess", "minstrel", "monk", "fool", "money_lender", "doctor"}
GREY = (
    {"city_guard", "night_watchman", "bishop"},
    {"guild_master", "beggar_king", "advocate"},
    {"lady_of_the_court", "mayor", "carpenter"},
)
NEW = (
    {"manager", "nurse", "scholar", "priest", "procurator", "bell_ringer"},
    {"spy", "travellers", "coachman", "trader", "benefactor", "butcher"},
    {"advisor", "guard", "host", "gravedigger", "actress", "mistress"},
)


def ended(*seats, **table):
    state = position(*seats, stage=Stage.HIRE, rats=0, **table)
    play(state, *[Decline()] * len(state.secrets))
    return state


@pytest.mark.parametrize(
    ("players", "boroughs", "centres"),
    [(2, 4, [0, 10]), (3, 3, [0, 5, 10]), (4, 4, [0, 5, 10, 15]), (5, 5, [0, 5, 10, 15, 20])],
)
def test_set_up(players, boroughs, centres):
    state = NOTRE_DAME.setup(players, 1)
    table = state.position
    assert [each.carriage for each in table.players] == centres
    for index, each in enumerate(table.players):
        assert (each.cubes, each.supply, each.coins, each.rat, each.friend) == (4, 10, 3, 0, None)
        assert (prestige(state, index), len(set(state.decks[index]))) == (0, 9)
    assert len(table.messages) == 4 * boroughs
    for borough in range(boroughs):
        assert {table.messages[5 * borough + corner] for corner in (1, 2, 3, 4)} == set(REWARDS)
    assert NOTRE_DAME.waiting(state) == list(range(players))


def test_the_first_player_and_the_messages_are_random():
    tables = [NOTRE_DAME.setup(4, seed).position for seed in range(40)]
    assert {table.start for table in tables} == {0, 1, 2, 3}
    assert {table.messages[1] for table in tables} == set(REWARDS)


def test_with_new_persons_three_of_each_periods_nine_are_shown_to_all_and_then_shuffled():
    drawn, orders = [set(), set(), set()], set()
    for seed in range(40):
        state = NOTRE_DAME.setup(2, seed, new_persons=True)
        deck = [state.position.persons[2], *state.grey]
        shown = tuple(tuple(sorted(group)) for group in (deck[1:3], deck[3:6], deck[6:]))
        assert NOTRE_DAME.view(state, None).position.grey == shown
        assert len(set(deck)) == 9
        orders.add(tuple(map(shown[2].index, deck[6:])))
        for period, persons in enumerate(drawn):
            persons.update(deck[3 * period : 3 * period + 3])
    assert drawn == [base | new for base, new in zip(GREY, NEW, strict=True)]
    assert len(orders) == 6


def test_a_game_is_three_periods_of_three_rounds_each_with_all_its_persons_and_fresh_decks():
    steps = list(playthrough(NOTRE_DAME, 3, 5))
    events = [event for step in steps for event in step.events]
    first = steps[0].before.position
    rounds = [RoundBegan(1, first.persons, first.rats), *told(events, RoundBegan)]
    assert [began.round for began in rounds] == list(range(1, 10))
    periods = [rounds[:3], rounds[3:6], rounds[6:]]
    assert [sum(began.rats for began in period) for period in periods] == [12, 13, 12]
    for period, grey in zip(periods, GREY, strict=True):
        assert {person for began in period for person in began.persons} == BROWN | grey
    assert Counter(card.seat for card in told(events, Played)) == {0: 18, 1: 18, 2: 18}
    undrawn = {step.before.position.period: step.before.decks[0][6:] for step in reversed(steps)}
    assert undrawn[0] != undrawn[1] != undrawn[2]


def test_first_cards_second_cards_and_hires_go_clockwise_and_then_the_bell_ringer_moves_left():
    state = position(*[seat("bank", "school", "park")] * 3, start=1)
    order = []
    for move in (Play("bank"), Play("school"), Decline()):
        for _ in range(3):
            order += NOTRE_DAME.waiting(state)
            play(state, move)
    assert order == [1, 2, 0] * 3
    assert (state.position.round, state.position.start) == (2, 2)


def test_a_card_is_played_once_and_the_third_not_at_all():
    state = position(seat("bank", "school", "park"), seat("residence", "hospital"))
    play(state, Play("bank"), Play("residence"))
    assert offered(state, Play) == {Play("school"), Play("park")}
    play(state, Play("park"), Play("hospital"))
    assert not offered(state, Play)
    assert offered(state, Hire)


@pytest.mark.parametrize(("players", "pays"), [(2, 6), (3, 8), (4, 10), (5, 12)])
def test_notre_dame_pays_by_the_number_of_players(players, pays):
    assert prestige(ended(seat(cathedral=1), players=players, round=6)) == pays


def test_example_notre_dame_is_shared_by_its_cubes_which_return_to_the_supply():
    state = ended(seat(cathedral=2), seat(cathedral=1), seat(park=2), players=4, round=3)
    assert [prestige(state, n) for n in range(4)] == [6, 3, 0, 0]
    assert (player(state).cathedral, player(state).cubes, player(state).supply) == (0, 4, 10)


def test_example_the_park_adds_once_to_the_last_scoring_of_notre_dame():
    state = ended(seat(cathedral=2, park=6), seat(cathedral=1), players=4, round=9)
    assert NOTRE_DAME.result(state).scores == (9, 3, 0, 0)
    assert NOTRE_DAME.view(state, None).position.final[0] == {"cathedral": 6, "park": 3}


def test_notre_dame_is_not_scored_within_a_period():
    state = ended(seat(cathedral=1), round=2)
    assert (prestige(state), player(state).cathedral) == (0, 1)


def test_the_plague_comes_before_notre_dame_is_scored():
    state = position(seat(cathedral=1, park=2, rat=9), stage=Stage.HIRE, round=3, rats=1)
    play(state, Decline(), Decline())
    assert prestige(state) == 6


@pytest.mark.parametrize(
    ("rival", "winners", "ranks"),
    [
        (seat(prestige=31, coins=1, cubes=0), (1,), (2, 1, 3)),
        (seat(prestige=30, coins=1, cubes=7), (1,), (2, 1, 3)),
        (seat(prestige=30, coins=5, cubes=1, bank=9), (0,), (1, 2, 3)),
        (seat(prestige=30, coins=6, cubes=1), (0, 1), (1, 1, 3)),
    ],
)
def test_most_prestige_wins_then_most_coins_and_cubes_in_hand_then_the_win_is_shared(rival, winners, ranks):
    outcome = NOTRE_DAME.result(ended(seat(prestige=30), rival, seat(coins=20), round=9))
    assert (outcome.winners, outcome.ranks) == (winners, ranks)
