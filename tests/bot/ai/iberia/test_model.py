"""What the search expects of an action or an event card is what the engine makes of it."""

from random import Random

from bot.ai.iberia.action_choices import actions_worth_trying
from bot.ai.iberia.boards import board_of, move_of
from bot.ai.iberia.evaluation import value
from bot.ai.iberia.event_choices import parts_worth_trying, plays
from bot.ai.iberia.inputs.surveying import survey_of
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import ALL_EVENTS, CARDS, NOWHERE, NUMBER, members
from bot.ai.iberia.model.travel import from_pawn
from bot.ai.iberia.model.turns import drawer
from bot.ai.iberia.network import trained
from bot.ai.iberia.search import plan_of, search
from rules.iberia import event_play
from rules.iberia import moves as m
from rules.iberia.components import EVENT_CARDS, ROLES
from rules.iberia.pending import Discarding, PlacingNurse, Requesting
from tests.bot.ai.iberia.real_positions import with_an_action
from tests.rules.iberia.positions import BOX, IBERIA, cards, play, position, seat

ACTIONS = {
    m.Train, m.Ship, m.BuildRailway, m.BuildHospital, m.Treat, m.Give, m.Take, m.Research, m.Purify,
    m.Irrigate, m.Exchange, m.Look,
}  # fmt: skip
#: The search offers these only where they further a plan.
PRUNED = {m.Train, m.Ship, m.Exchange, m.BuildRailway, m.Look}
#: And these only for a disease that is still to be researched.
FOR_RESEARCH = {m.BuildHospital, m.Give, m.Take}


def sample():
    """For each role, with and without each challenge, a position for each kind of move that it can make."""
    found = {}
    for state in Random(0).sample(with_an_action(), len(with_an_action())):
        table = state.position
        rules = table.players[table.current].role, table.options.patients, bool(table.diseases)
        for kind in ACTIONS & set(map(type, IBERIA.moves(state, table.current))):
            found.setdefault((*rules, kind), state)
    assert {role for role, *_ in found} == set(ROLES)
    return [unmarked(state) for state in {id(state): state for state in found.values()}.values()]


def unmarked(state):
    """The search takes a team-mate to discard the best card, whichever they have marked."""
    state = IBERIA.copy(state)
    for player in state.position.players:
        player.spare = None
    return state


def offered(board):
    if board[b.EFFECT] == a.WHEN_THE_PLANS_WERE_GOOD:
        return plays(board)
    if board[b.EFFECT] != NOWHERE:
        return parts_worth_trying(survey_of(board), board)
    return actions_worth_trying(survey_of(board), board)


def make(state, move, expected):
    """With the questions that it raises answered: consent is given, and discards are those expected."""
    IBERIA.apply(state, IBERIA.waiting(state)[0], move)
    table = state.position
    while not table.ending and isinstance(step := table.pending[-1], Discarding | PlacingNurse | Requesting):
        (who, *_) = IBERIA.waiting(state)
        answers = IBERIA.moves(state, who)
        if isinstance(step, Discarding):
            hand = table.players[who].hand
            answers = [m.Discard(card) for card in hand if not expected[b.HANDS + who] >> NUMBER[card] & 1]
        IBERIA.apply(state, who, answers[0])


def comparable(board, expected):
    """The model leaves the Nurse's token off once she has moved, and the engine knows no manners."""
    board = board.copy()
    board[b.PLAYABLE :] = expected[b.PLAYABLE :]
    if expected[b.NURSE_REGION] == NOWHERE:
        board[b.NURSE_REGION] = NOWHERE
    if expected[b.ENDING]:
        board[b.STAGE] = expected[b.STAGE]
    return board


def taken(state, action):
    """By the moves that the computer would make, and checked against the model."""
    state, board = IBERIA.copy(state), board_of(state.position)
    walk = from_pawn(board, board[b.CURRENT])[action.city]
    expected = a.after(board, action, walk)
    for _ in range(walk + 1):
        make(state, move_of(board_of(state.position), action), expected)
    assert comparable(board_of(state.position), expected) == expected
    return state


def test_each_action_is_legal_and_gives_what_the_engine_gives():
    random, kinds = Random(0), set()
    for state in sample():
        actions = offered(board_of(state.position))
        one_of_each = {action.kind: action for action in random.sample(actions, len(actions))}
        for action in one_of_each.values():
            taken(state, action)
        kinds |= one_of_each.keys()
    assert kinds == set(range(a.SHIP, a.PLAY))


def test_no_kind_of_action_that_is_legal_here_is_overlooked():
    for state in sample():
        table, board = state.position, board_of(state.position)
        here = table.players[table.current].city
        modelled = {type(move_of(board, one)) for one in offered(board) if one.city == NUMBER[here]}
        useful = ACTIONS - PRUNED - (FOR_RESEARCH if BOX.cities[here].colour in table.researched else set())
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
            built = IBERIA.copy(state)
            play(built, m.BuildHospital())
            for now in (state, built):
                board = board_of(now.position)
                here = [action for action in offered(board) if action.city == NUMBER["madrid"]]
                for action in here:
                    taken(now, action)
                modelled = {type(move_of(board, action)) for action in here}
                assert modelled == set(map(type, IBERIA.moves(now, 0))) & ACTIONS - {m.Train}


def test_every_treatment_gives_what_the_engine_gives():
    random, tried = Random(0), 0
    for _ in range(80):
        cities = ("madrid", *random.sample(BOX.nearby["madrid"], 2))
        cubes = {city: {"red": random.randrange(4), "blue": random.randrange(2)} for city in cities}
        role, diseases = random.choice(["rural_doctor", "sailor"]), random.choice([0, "typhus"])
        state = position(
            seat("madrid", role=role), actions=random.randint(1, 2), cubes=cubes, diseases=diseases
        )
        for action in offered(board_of(state.position)):
            if action.kind == a.TREAT:
                taken(state, action)
                tried += 1
    assert tried > 80


def test_the_doctor_weighs_a_free_second_cube_against_one_that_typhus_makes_costly():
    cubes = {"madrid": 1, "valladolid": 3, "salamanca": {"red": 1}}
    board = board_of(position(seat("madrid", role="rural_doctor"), cubes=cubes, diseases="typhus").position)
    treatments = [one for one in offered(board) if (one.kind, one.city) == (a.TREAT, NUMBER["madrid"])]
    left = {move_of(board, one).also: a.after(board, one, 0)[b.ACTIONS_LEFT] for one in treatments}
    assert left == {("salamanca", "red"): 3, ("valladolid", "red"): 2}


def with_event_card(state, card):
    """In the current player's hand, in place of any other."""
    state = unmarked(state)
    table = state.position
    table.discards = [other for other in table.discards if other != card]
    for player in table.players:
        player.hand, player.offered = [other for other in player.hand if other not in EVENT_CARDS][:6], ()
    table.players[table.current].hand.append(card)
    return state


def play_event_card(state, steps, expected):
    """A part takes one choice or several, and the rules make forced ones by themselves."""
    opening, *parts = steps
    make(state, move_of(board_of(state.position), opening), expected)
    while (board := board_of(state.position))[b.EFFECT] != NOWHERE:
        naming = board[b.EFFECT] == a.WHEN_THE_PLANS_WERE_GOOD
        part = opening if naming else parts[min(board[b.PARTS_DONE], len(parts) - 1)]
        if part.kind == a.BRING:
            seats = [one for one in members(part.first) if board[b.PAWNS + one] != part.second]
            part = part._replace(first=1 << seats[0]) if seats else part._replace(kind=a.DONE)
        make(state, move_of(board, part._replace(city=board[b.PAWNS + board[b.CURRENT]])), expected)


def test_each_use_of_an_event_card_is_legal_and_gives_what_the_engine_gives():
    random, used = Random(0), set()
    for card in EVENT_CARDS * 14:
        state = with_event_card(random.choice(with_an_action()), card)
        board = board_of(state.position)
        board[b.PLAYABLE] = 1 << NUMBER[card]
        if not (actions := plays(board)):
            continue
        steps = [random.choice(actions)]
        expected = a.after(board, steps[0], 0)
        while expected[b.EFFECT] != NOWHERE and (parts := offered(expected)):
            steps.append(random.choice(parts))
            expected = a.after(expected, steps[-1], 0)
        if expected[b.EFFECT] != NOWHERE:
            continue
        assert card in event_play.playable(state.position, state.position.current)
        play_event_card(state, steps, expected)
        assert comparable(board_of(state.position), expected) == expected, (card, steps)
        used.add(card)
    assert used == set(EVENT_CARDS)


def test_a_plan_is_worth_what_its_board_is_when_surveyed_afresh():
    """The search keeps the inputs that it takes an action not to change."""
    network, random = trained(), Random(0)
    for card, state in zip(EVENT_CARDS, random.sample(with_an_action(), len(EVENT_CARDS)), strict=True):
        board = board_of(with_event_card(state, card).position)
        board[b.PLAYABLE] = ALL_EVENTS
        tree = search(network, survey_of(board), board, 0)
        for leaf in tree.leaves:
            after = plan_of(tree, leaf).board
            assert leaf.value == value(network, survey_of(after), after)


def test_the_scientists_cards_are_expected_in_the_hands_that_draw_them():
    order = tuple(cards("red", 3))
    state = position(seat("madrid", role="scientist"), seat("lisboa"), seat("girona"), draws=order[::-1])
    play(state, m.Look(), m.Reorder(order))
    board = board_of(state.position)
    play(state, m.EndTurn(), m.EndTurn())
    assert [CARDS[card] for card in board[b.FORESEEN :][:3]] == list(order)
    assert [drawer(board, place) for place in range(3)] == [state.position.holder(card) for card in order]
