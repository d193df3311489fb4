"""The model that the search plays on does what the engine does, and the network sees no secret in it."""

from functools import cache
from random import Random

import pytest

from bot.ai.eighty_days import chance, piles, rounds
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.candidates import candidates
from bot.ai.eighty_days.inputs import place_next_round, table_inputs, turn_inputs, width
from bot.ai.eighty_days.rivals import race_of, rivals_of
from bot.ai.eighty_days.route import route_of
from bot.ai.eighty_days.translation import as_dealt, as_seen, step_of
from bot.ai.eighty_days.turn import after
from rules.eighty_days import events as e
from rules.eighty_days import moves as m
from rules.eighty_days import rounds as engine_rounds
from rules.eighty_days.components import GREY_CARDS, components, every
from tests.rules.conformance.playthroughs import playthrough
from tests.rules.eighty_days.positions import GAME, play, position, seat, way

CORRECTED = {"legs": {"suez_bombay": ["ship", "train", "train"], "hong_kong_yokohama": [["ship"], ["train"]]}}
RICH_HANDS = (
    "s4 s4 s8 t2 t6 submarine propeller_train opportunity balloon",
    "s5 s7 t3 t3 princess submarine opportunity",
    "s4 s7 t3 princess connection elephant detective switch propeller_train distraction offer",
)


@cache
def games():
    return [
        list(playthrough(GAME, players, players + seed, options))
        for players in GAME.players
        for seed, options in ((0, None), (10, {"corrections": CORRECTED}))
    ]


@cache
def rare():
    """Hands that random games seldom hold, and a supply with no gold."""
    states = [position(seat(gold=components().gold - 2), row="s4 t2 s5 t6")]
    for hand in RICH_HANDS:
        for top in ("", "balloon", "elephant"):
            for city in ("london", "bombay", "hong_kong", "san_francisco", "new_york"):
                states += [position(seat(city, hand), played=top, balloon=free) for free in (False, True)]
            states.append(position(seat("paris", hand), played=top, row="s4 t2 s5 t6"))
            states.append(position(seat("paris", hand), played=top, detective="paris", legs=1))
    return states


@cache
def states():
    return [step.before for game in games() for step in game[::5]] + rare()


def modelled(state):
    """Always with the same generators, so that two can be compared."""
    return as_dealt(state, Random(0))


def with_the_engines_luck(model, events):
    for event in events:
        match event:
            case e.Received(cards, drawn):
                outcomes = [*map(piles.TRAVEL_CARDS.index, cards), *map(piles.EVENT_CARDS.index, drawn)]
            case e.GreyCardDrawn(_, card):
                outcomes = [piles.EVENT_KINDS + list(GREY_CARDS).index(card)]
            case e.Rolled(_, pips):
                outcomes = [pips - 1]
            case _:
                outcomes = []
        for outcome in outcomes:
            assert chance.unsettled(model)
            assert chance.odds(model)[outcome] > 0
            chance.settle(model, outcome)
    assert not chance.unsettled(model)


def check_move(before, move, events, state):
    if any(isinstance(event, e.Reshuffled) for event in events):
        return
    model, real = after(modelled(before), step_of(move)), modelled(state)
    with_the_engines_luck(model, events)
    if model[p.PHASE] == p.TURN_OVER:
        rounds.next_turn(model)
    if state.position.round != before.position.round:
        for either in (model, real):
            for place in range(p.ROW, p.ROW + p.SPACES):
                if either[place] != piles.NONE:
                    either[p.DECK] += piles.one(either[place])
                    either[place] = 0
        model[p.ROW_CHANCE] = real[p.ROW_CHANCE]
    assert model == real, move


def test_every_move_of_whole_games_leads_where_the_engine_does():
    for game in games():
        for step in game:
            check_move(step.before, step.move, step.events, step.after)


def test_every_move_of_rare_hands_leads_where_the_engine_does():
    for before in rare():
        for move in GAME.moves(before, 0):
            state = GAME.copy(before)
            check_move(before, move, play(state, move), state)


def test_the_search_tries_only_legal_steps_and_every_kind():
    kinds = set()
    for state in states():
        tried = candidates(route_of(state.position.box.legs), modelled(state), s.plain(s.START, 0))
        assert tried
        assert set(tried) <= set(map(step_of, GAME.moves(state, state.position.current)))
        kinds.update(step.kind for step in tried)
    assert kinds == set(range(s.TAKE, s.DISCARD + 1))


def test_a_way_is_passed_over_only_for_one_as_quick_that_spends_no_more():
    passed_over = 0
    for state in states():
        tried = candidates(route_of(state.position.box.legs), modelled(state), s.plain(s.START, 0))
        for move in GAME.moves(state, state.position.current):
            step = step_of(move)
            if not isinstance(move, m.Travel) or step in tried or any(one.princess for one in move.events):
                continue
            passed_over += 1
            assert any(
                other.number + (other.kind != s.TRAVEL) <= step.number + (step.kind != s.TRAVEL)
                for other in tried
                if other.kind in (s.TRAVEL, step.kind)
                and other.cards == step.cards
                and piles.holds(step.events, other.events)
            )
    assert passed_over > 50


def test_the_winners_are_the_engines():
    ends = [game[-1].after for game in games()]
    for days in ((70, 70, 75), (75, 70, 70), (81, 80, 90), (85, 81, 60), (70, 70), (90, 85)):
        for golds in ((1, 1, 1), (1, 2, 1)):
            cities = "home", "home", "new_york"
            seats = [seat(*one) for one in zip(cities, [""] * 3, days, golds, strict=False)]
            ends.append(position(*seats, players=len(days), phase="over"))
    for state in ends:
        winners, seats = GAME.result(state).winners, range(len(state.hands))
        shares = [rounds.share_of_win(modelled(state), one) for one in seats]
        assert shares == [(one in winners) / len(winners) for one in seats]


def test_the_place_in_the_next_round_is_the_engines():
    for state in states():
        passed = GAME.copy(state)
        passed.position.to_play, passed.position.arrivals = [], []
        engine_rounds.next_turn(passed, [])
        order = [passed.position.current, *passed.position.to_play]
        assert place_next_round(modelled(state)) == order.index(state.position.current)


def test_the_inputs_are_the_same_whether_or_not_the_rivals_hands_are_known():
    def inputs(route, model):
        rivals = rivals_of(route, model)
        race = race_of(model, rivals)
        return table_inputs(model, rivals, race) + turn_inputs(route, model, rivals, race)

    for state in states():
        route = route_of(state.position.box.legs)
        on = inputs(route, as_seen(GAME.view(state, state.position.current)))
        assert on == inputs(route, modelled(state))
        assert len(set(on) & set(range(width()))) == len(on)


def test_a_draws_odds_are_those_of_the_cards_that_the_seat_has_not_seen():
    state = position(seat(hand="s4 s4 balloon", gold=2), seat(hand="s4 t2 offer switch"), played="balloon")
    model = as_seen(GAME.view(state, 0))
    cards = chance.odds(after(model, step_of(m.Buy("travel"))))
    assert cards[0] == pytest.approx(2 / (len(every(components().travel_cards)) - 2))
    # Of 15 event cards, 11 are in the deck. Two are grey, and the other 9 are among 11 unseen ones.
    events = chance.odds(after(model, step_of(m.Buy("event"))))
    assert events[-2:] == pytest.approx([1 / 11] * 2)
    assert (events[piles.BALLOON], events[piles.ELEPHANT]) == pytest.approx((0, 9 / 11 * 2 / 11))
    assert (sum(cards), sum(events)) == pytest.approx((1, 1))


@pytest.mark.parametrize("move", [m.Buy("travel"), m.Buy("event"), way("", "elephant")])
def test_luck_at_random_follows_the_odds(move):
    state = position(seat("bombay", "elephant", gold=2))
    random, met = Random(0), []

    def outcome(model):
        return model[p.PIPS], model[p.DECK], model[p.EVENT_DECK], model[p.seat_at(0) + p.DAYS]

    for _ in range(600):
        model = after(as_dealt(state, random), step_of(move))
        chance.settle_at_random(model)
        met.append(outcome(model))
    unknown = after(modelled(state), step_of(move))
    for number, share in enumerate(chance.odds(unknown)):
        if share:
            chance.settle(model := unknown.copy(), number)
            assert met.count(outcome(model)) / len(met) == pytest.approx(share, abs=0.045)
