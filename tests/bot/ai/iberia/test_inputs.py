"""What the network is told."""

from itertools import count, permutations
from random import Random

from bot.ai.iberia.action_choices import actions_worth_trying
from bot.ai.iberia.boards import board_of
from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.errands import meeting
from bot.ai.iberia.inputs.places import disease
from bot.ai.iberia.inputs.surveying import revise, survey_of
from bot.ai.iberia.model import actions as a
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model.bitboard import RED, SIZE
from bot.ai.iberia.model.travel import from_pawn
from rules.iberia.components import ACTIONS
from tests.bot.ai.iberia.real_positions import with_an_action
from tests.rules.iberia.positions import cards, position, seat


def test_a_survey_revised_from_any_other_plan_is_the_one_made_afresh():
    random, kinds = Random(0), set()
    for state in random.sample(with_an_action(), 60):
        boards = [board_of(state.position)]
        survey = survey_of(boards[0])
        for _ in range(8):
            board = random.choice(boards)
            revise(survey, board)
            by_kind = {one.kind: one for one in actions_worth_trying(survey, board)}
            if by_kind and not board[b.ENDING]:
                action = by_kind[random.choice(sorted(by_kind))]
                boards.append(a.after(board, action, from_pawn(board, board[b.CURRENT])[action.city]))
                revise(survey, boards[-1])
                assert survey.amounts == survey_of(boards[-1]).amounts
                kinds.add(action.kind)
    assert kinds >= {a.SHIP, a.RAILWAY, a.HOSPITAL, a.TREAT, a.TAKE, a.PURIFY, a.LOOK}


def first_handover(board, walks, remote):
    """Both walk to the card's city in their turns, and whoever can first spends an action there."""
    for turn in count(1):
        mover = (board[b.CURRENT] + turn) % board[b.PLAYERS]
        if mover in walks:
            spare, walks[mover] = walks[mover] < ACTIONS, max(0, walks[mover] - ACTIONS)
            if spare and (mover == remote or (remote is None and not any(walks.values()))):
                return turn, mover
    raise AssertionError


def test_a_meeting_comes_in_the_first_turn_that_both_can_walk_to_it():
    random, turns = Random(0), set()
    for state in with_an_action()[::20]:
        board = board_of(state.position)
        survey = survey_of(board)
        for receiver, holder in permutations(range(board[b.PLAYERS]), 2):
            card = random.choice([random.randrange(SIZE), board[b.PAWNS + holder], board[b.PAWNS + receiver]])
            walks = {one: from_pawn(board, one)[card] for one in (receiver, holder)}
            turn, actor = first_handover(
                board, walks, holder if board[b.ROLES + holder] == b.POLITICIAN else None
            )
            assert meeting(survey, board, receiver, holder, card)[1:] == (turn, actor == receiver)
            turns.add(turn)
    assert turns >= set(range(1, 9))


def researched_next_turn(*seats, **table):
    board = board_of(position(seat("vigo"), *seats, **table).position)
    return survey_of(board).amounts[at.of_disease(RED) + disease.NEXT_TURN] == 1


def test_research_is_expected_next_turn_only_if_four_actions_do_it():
    """Toledo is three routes from Burgos, by Madrid and Valladolid. Badajoz is four."""
    red = cards("red", 5, but=["madrid"])
    assert researched_next_turn(seat("toledo", *red), hospitals=["burgos"])
    assert not researched_next_turn(seat("badajoz", *red), hospitals=["burgos"])
    assert researched_next_turn(seat("toledo", *red[:4]), seat("madrid", "madrid"), hospitals=["valladolid"])
    assert not researched_next_turn(seat("toledo", *red[:4]), seat("madrid", "madrid"), hospitals=["burgos"])
    assert not researched_next_turn(seat("madrid", *red[:4]), seat("toledo", "madrid"), hospitals=["madrid"])
