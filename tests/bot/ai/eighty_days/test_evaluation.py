"""What the search of a turn expects of each move is what the engine makes of it."""

from functools import cache

import pytest
from msgspec.structs import replace

from bot.ai.eighty_days.evaluation import Evaluator
from bot.ai.eighty_days.route_cost import route_cost_for
from bot.ai.eighty_days.weights import Weights
from rules.eighty_days import fares, rounds
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, HOME, components
from rules.eighty_days.events import ChipTaken, DaysLost, Drew, GreyCardDrawn, Rolled
from tests.rules.conformance.playthroughs import playthrough
from tests.rules.eighty_days.positions import GAME, GOLD, position, seat, way

ROUTE = route_cost_for(components(), Weights())
#: Their one result is a node of the search. Travelling has tests of its own.
STEPS = (m.Take, m.Buy, m.MoveDetective, m.SendDetective, m.Connect, m.SellElephant, m.Exchange, m.DrawBlind)
DISCARDS = (m.Discard, m.DiscardEvent, m.Distract)


class OneStep(Evaluator):
    """Keeps the nodes that a move leads to and looks no further, so its days are the move's own."""

    def __init__(self, state, move=None):
        super().__init__(state.position, state.hands[state.position.current], ROUTE)
        self.nodes = []
        self.days = move and self._days(move)

    def _best(self, node):
        self.nodes.append(node)
        return 0

    _leaf_days = _best


@cache
def choices():
    """Every legal move of seeded games at each player count, and of hands that such games seldom hold."""
    states = [step.before for players in GAME.players for step in playthrough(GAME, players, players)]
    for top in ("submarine", "elephant", ""):
        hand = "s4 s7 t3 princess connection elephant detective switch propeller_train distraction"
        states += [
            position(seat("paris", hand), played=top, detective="paris", row=row)
            for row in (None, "s4 t2 s5 t6")
        ]
        states.append(
            position(seat("paris", "s4 t3 s7 princess propeller_train"), played=top, connected=True)
        )
    states.append(position(seat(gold=components().gold - 2), row="s4 t2 s5 t6"))
    return [(state, move) for state in states for move in GAME.moves(state, state.position.current)]


def of_kind(*kinds, most=300):
    """For each kind, no more than so many from the games, and all of those from the rare hands."""
    found = []
    for kind in kinds:
        alike = [(state, move) for state, move in choices() if type(move) is kind]
        assert alike
        found += alike[:: -(-len(alike) // most)] + alike[-60:]
    return found


def made(state, move):
    after = GAME.copy(state)
    events = GAME.apply(after, state.position.current, move)
    if after.position.roll and isinstance(move, m.Travel):
        events += GAME.apply(after, state.position.current, m.KeepRoll())
    return after, events


def without_chips(state):
    state = GAME.copy(state)
    state.position.red_chips, state.position.blue_chips = {}, {}
    return state


def check_ways(search, node, after):
    """If it is still time to travel, the ways that the search would try are the legal ones."""
    if after.position.phase == "travel":
        legal = [move for move in GAME.moves(after, after.position.current) if isinstance(move, m.Travel)]
        assert (search.ways(node) if node.legs else []) == legal


def test_a_step_of_a_turn_leads_where_the_engine_does():
    for state, move in of_kind(*STEPS, most=100):
        if state.position.roll:
            continue
        search, (after, events) = OneStep(state, move), made(state, move)
        node, real = search.nodes[0], OneStep(after).now
        if after.position.phase == "detective" and isinstance(move, m.Take):
            node = replace(node, detective=real.detective)
        if any(isinstance(event, Drew | GreyCardDrawn) for event in events):
            assert (node.gold, node.legs, node.balloon) == (real.gold, real.legs, real.balloon)
        else:
            assert node == real
            check_ways(search, node, after)


def test_a_card_given_up_at_the_end_of_a_turn_leaves_the_engines_hand():
    for state, move in of_kind(*DISCARDS):
        (node,), hand = OneStep(state, move).nodes, made(state, move)[0].hands[state.position.current]
        assert (node.cards, node.events) == (hand.cards, hand.events)


def test_a_leg_takes_the_engines_days_and_cards():
    for start, move in of_kind(m.Travel):
        state, who = without_chips(start), start.position.current
        search, (after, events) = OneStep(state, move), made(state, move)
        (node,) = search.nodes
        assert node.stop == after.position.players[who].stop
        if node.stop == HOME:
            continue
        days = after.position.player.days - state.position.player.days
        luck = sum(one.pips - ROUTE.die(node.stop, node.gold) for one in events if isinstance(one, Rolled))
        assert search.days == pytest.approx(days - luck)
        assert node == OneStep(after).now
        check_ways(search, node, after)


def test_a_chip_is_counted_just_when_the_engine_gives_one():
    chips = set()
    for state, move in of_kind(m.Travel):
        taken = [event.chip for event in made(state, move)[1] if isinstance(event, ChipTaken)]
        assert (OneStep(state, move).days != OneStep(without_chips(state), move).days) == bool(taken)
        chips.update(taken)
    assert len(chips) == 4


def test_no_coin_is_expected_from_an_empty_supply():
    rich = seat("london", "s4 t3", gold=components().gold - 2)
    state = position(rich, red={"paris": "gold"})
    assert made(state, way("s4 t3"))[0].position.player.gold == rich.gold
    assert OneStep(state, way("s4 t3")).days == 7
    assert OneStep(position(rich, row="s4 t2 s5 t6"), m.Take(GOLD)).nodes[0].gold == rich.gold


def test_ending_a_turn_costs_what_the_detective_takes():
    lost = set()
    for state, move in of_kind(m.EndTurn):
        events = made(state, move)[1]
        days = sum(one.days for one in events if isinstance(one, DaysLost) and one.cause == "detective")
        assert OneStep(state, move).days == days
        lost.add(days)
    assert lost == {0, 2}


def test_a_switch_is_judged_by_the_two_cards_as_they_may_then_be_taken():
    marker_spaces = 0
    dealt = position(seat("paris", "switch"), players=5, row="s4 t2 s5 t6 s7 t3")
    for state, move in [*of_kind(m.Switch, most=30), (dealt, m.Switch(GOLD, ACTIONS.index("first")))]:
        after = made(state, move)[0]
        takes = {m.Take(move.first), m.Take(move.second)} & set(GAME.moves(after, after.position.current))
        assert set(OneStep(state, move).nodes) == {OneStep(after, take).nodes[0] for take in takes}
        marker_spaces += len(takes) == 1
    assert marker_spaces


def test_the_start_marker_gains_the_places_that_the_engine_would_have_put_first():
    late = position(seat(), seat("home"), seat(), seat(), seat(), row="s4 t2 s5 t6 s7", current=3)
    takes = [state for state, move in choices() if move == m.Take(ACTIONS.index("first"))]
    for state in [*takes, late]:
        passed = GAME.copy(state)
        passed.position.to_play, passed.position.arrivals = [], []
        rounds.next_turn(passed, [])
        place = [passed.position.current, *passed.position.to_play].index(state.position.current)
        assert OneStep(state, m.Take(ACTIONS.index("first"))).days == pytest.approx(-Weights().marker * place)


def test_a_way_is_passed_over_only_for_a_legal_one_as_quick_with_the_same_cards():
    def spent(move):
        return sorted(ticket.card for ticket in move.tickets)

    passed_over = 0
    hand = "s4 s4 s8 t2 t6 submarine propeller_train opportunity balloon"
    for state in (position(seat(city, hand)) for city in ("london", "suez", "san_francisco")):
        legal = [move for move in GAME.moves(state, 0) if isinstance(move, m.Travel)]
        tried = [
            move for _, move in Evaluator(state.position, state.hands[0], ROUTE).ranked() if move in legal
        ]
        for move in set(legal) - set(tried):
            alike = [
                other for other in tried if spent(other) == spent(move) and {*other.events} <= {*move.events}
            ]
            assert min(fares.days(other).average for other in alike) <= fares.days(move).average
            passed_over += 1
    assert passed_over > 5
