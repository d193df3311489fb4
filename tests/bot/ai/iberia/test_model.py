"""What the search expects of a move is what the engine makes of it."""

from random import Random

from msgspec.structs import replace

from bot.ai.iberia import choices
from bot.ai.iberia.actions import Actions
from bot.ai.iberia.bitboard import CITIES, NOWHERE, NUMBER
from bot.ai.iberia.evaluation import Evaluator
from bot.ai.iberia.model import model_of
from bot.ai.iberia.search import Plan, first_move
from bot.ai.iberia.weights import Weights
from rules.iberia import moves as m
from rules.iberia.components import ROLES
from rules.iberia.event_cards import mobilized
from rules.iberia.pending import Acting, Discarding, Playing
from tests.bot.ai.iberia.real_positions import stopped_at, with_an_action
from tests.rules.iberia.positions import BOX, IBERIA, cards, play, position, seat

ACTIONS = {
    m.Train, m.Ship, m.BuildRailway, m.BuildHospital, m.Treat, m.Give, m.Take, m.Research, m.Purify,
    m.Irrigate, m.Exchange, m.Look,
}  # fmt: skip
#: The search offers these only where they further a plan.
PRUNED = {m.Train, m.Ship, m.Exchange}
#: And these only for a disease that is still to be researched.
FOR_RESEARCH = {m.BuildHospital, m.Give, m.Take}


class Recording(Evaluator):
    def value(self, model):
        self.last = model
        return 0


def sample():
    """For each role, with and without each challenge, a position for each kind of move that it can make."""
    found = {}
    for state in Random(0).sample(with_an_action(), len(with_an_action())):
        table = state.position
        rules = table.players[table.current].role, table.options.patients, bool(table.diseases)
        for kind in ACTIONS & set(map(type, IBERIA.moves(state, table.current))):
            found.setdefault((*rules, kind), state)
    assert {role for role, *_ in found} == set(ROLES)
    return list({id(state): state for state in found.values()}.values())


def unmarked(state):
    """The search takes a team-mate to discard the best card, whichever they have marked."""
    state = IBERIA.copy(state)
    for player in state.position.players:
        player.spare = None
    return state


def made(state, move, expected):
    """With the questions that it raises answered: consent is given, and discards are those expected."""
    state = IBERIA.copy(state)
    IBERIA.apply(state, state.position.current, move)
    while not state.position.ending and (step := state.position.pending[-1]) != Acting():
        (who, *_) = IBERIA.waiting(state)
        answers = IBERIA.moves(state, who)
        if isinstance(step, Discarding):
            hand = state.position.players[who].hand
            answers = [m.Discard(card) for card in hand if not expected.hands[who] >> NUMBER[card] & 1]
        IBERIA.apply(state, who, answers[0])
    return state


def walked(state, action, expected):
    """To the action's city, by the moves that the computer would make."""
    while state.position.players[state.position.current].city != CITIES[action.city]:
        step = first_move(Evaluator(state.position, Weights()), Plan(0, expected, None, (action,)))
        state = made(state, step, expected)
    return state


def check(expected, before, after):
    """The Nurse's token is left off the model's board once she has moved, and only then."""
    real = model_of(after)
    moved = any(
        was.role == "nurse" and was.city != now.city
        for was, now in zip(before.players, after.players, strict=True)
    )
    assert expected == (replace(real, nurse=NOWHERE) if moved else real)


def test_each_action_of_a_plan_is_legal_and_gives_what_the_engine_gives():
    """One evaluator serves the whole turn, as in the search."""
    random, kinds = Random(0), set()
    for start in sample():
        state = unmarked(start)
        evaluator = Evaluator(state.position, Weights())
        while state.position.actions and not state.position.ending:
            offered = list(Actions(evaluator, model_of(state.position), state.position.current, ()))
            random.shuffle(offered)
            one_of_each = {type(action.move): (action, expected) for action, expected in offered}
            results = []
            for action, expected in one_of_each.values():
                after = walked(state, action, expected)
                after = made(after, action.move, expected) if action.move else after
                check(expected, state.position, after.position)
                results.append(after)
            kinds |= one_of_each.keys()
            state = random.choice(results)
    assert kinds >= ACTIONS


def test_no_kind_of_action_that_is_legal_here_is_overlooked():
    for state in sample():
        table = state.position
        here, evaluator = table.players[table.current].city, Evaluator(table, Weights())
        offered = Actions(evaluator, evaluator.root, table.current, ())
        modelled = {type(action.move) for action, _ in offered if action.city == NUMBER[here]}
        useful = ACTIONS - PRUNED - (FOR_RESEARCH if BOX.cities[here].colour in table.researched else set())
        if evaluator.root.looked or evaluator.team.turns_left <= 1:
            useful -= {m.Look}
        assert modelled & useful == set(map(type, IBERIA.moves(state, table.current))) & useful


def test_the_last_tokens_and_railways_run_out_as_in_the_engine():
    """Games seldom get this far. With patients, the hospital frees two more tokens."""
    for role in ("agronomist", "railwayman"):
        for left in range(4):
            state = position(
                seat("madrid", "madrid", *cards("red", 2, but=["madrid"]), role=role),
                tokens={BOX.regions_at["girona"][0]: BOX.tokens - 8 - left},
                railways=[route for route in BOX.solid if "madrid" not in route][: BOX.railways - left],
                patients=True,
            )
            evaluator = Evaluator(state.position, Weights())
            for now in (state, made(state, m.BuildHospital(), None)):
                offered = Actions(evaluator, model_of(now.position), 0, ())
                here = {one.move: model for one, model in offered if one.city == NUMBER["madrid"]}
                for move, expected in here.items():
                    check(expected, now.position, made(now, move, expected).position)
                assert (
                    set(map(type, here)) - PRUNED == set(map(type, IBERIA.moves(now, 0))) & ACTIONS - PRUNED
                )


def test_a_mobilized_pawn_is_expected_where_the_engine_puts_it():
    kinds = set()
    for state in stopped_at(Playing):
        table, step = state.position, state.position.pending[-1]
        # After the last pawn, the turn may go on to its cards.
        if step.effect == "government_mobilization" and step.done + 1 < len(table.players):
            (who,), evaluator = IBERIA.waiting(state), Recording(table, Weights())
            for move in (move for move in IBERIA.moves(state, who) if not move.aside):
                after = IBERIA.copy(state)
                IBERIA.apply(after, who, move)
                choices.worth(evaluator, mobilized(table, step), move)
                check(evaluator.last, table, after.position)
                kinds.add(type(move))
    assert kinds >= {m.Stay, m.Carriage, m.Ship}


def test_the_scientists_cards_are_expected_in_the_hands_that_draw_them():
    first, second, third = order = tuple(cards("red", 3))
    state = position(seat("madrid", role="scientist"), seat("lisboa"), seat("girona"), draws=order[::-1])
    play(state, m.Look())
    evaluator = Recording(state.position, Weights())
    choices.worth(evaluator, 0, m.Reorder(order))
    play(state, m.Reorder(order), m.EndTurn(), m.EndTurn())
    seen = 1 << NUMBER[first] | 1 << NUMBER[second] | 1 << NUMBER[third]
    assert list(evaluator.last.hands) == [hand & seen for hand in model_of(state.position).hands]
