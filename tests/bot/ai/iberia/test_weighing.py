"""What the computer says that moves are worth."""

from random import Random

from bot.ai import PLAYERS, choose
from bot.ai.player import Brief
from rules.iberia import moves as m
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.iberia.positions import IBERIA, cards, position, seat

PLAYER = PLAYERS["iberia"]
RED = cards("red", 5, but=["madrid"])


def weigh(state, moves, who=0, budget=300):
    return PLAYER.weigh(IBERIA.view(state, who), moves, Brief("strong", budget, Random(0)))


def test_it_weighs_any_legal_move_at_every_kind_of_stop_but_a_role_or_a_question():
    random, kinds = Random(0), set()
    for step in varied([step for one in played("iberia", 2) for step in one.steps], 1):
        moves = [step.move, random.choice(IBERIA.moves(step.before, step.seat))]
        worths = weigh(step.before, moves, step.seat, budget=1)
        if any(isinstance(move, m.ChooseRole | m.Ask) for move in moves):
            assert worths is None
        else:
            assert all(abs(worth) < 20 for worth in worths)
            kinds |= set(map(type, moves))
    assert len(kinds) > 25


def test_two_orders_of_one_plan_are_worth_the_same():
    state = position(seat("madrid", role="sailor"), cubes={"madrid": {"red": 1, "blue": 1}}, actions=2)
    state.position.token_supply, state.position.railways = 0, list(state.position.box.solid[:20])
    red, blue = weigh(state, [m.Treat("red"), m.Treat("blue")], budget=PLAYER.budgets["strong"])
    assert abs(red - blue) < PLAYER.tolerance


def test_walking_away_from_the_last_research_is_far_beyond_the_tolerance():
    others = ("blue", "black", "yellow")
    state = position(seat("toledo", *RED), hospitals=["madrid"], researched=others, actions=2, cards_left=2)
    towards, away, idle = weigh(state, [m.Carriage("madrid"), m.Carriage("caceres"), m.EndTurn()])
    assert towards - max(away, idle) > 10 * PLAYER.tolerance


def test_its_own_move_is_worth_more_than_wasting_the_turn():
    state = position(seat("madrid", "soria"), cubes={"madrid": 3, "toledo": 3, "cuenca": 2})
    own = choose("iberia", IBERIA.view(state, 0), 0, budget=300).move
    best, idle = weigh(state, [own, m.EndTurn()])
    assert best - idle > PLAYER.tolerance


def test_a_move_that_ends_the_game_is_weighed_with_an_event_card_in_hand():
    others = ("blue", "black", "yellow")
    state = position(seat("madrid", "one_more_day", *RED), hospitals=["madrid"], researched=others)
    win, idle = weigh(state, [m.Research(tuple(RED)), m.EndTurn()])
    assert win > idle
