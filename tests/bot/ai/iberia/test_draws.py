"""The cards, cubes and patients of the model on which the computer is tuned, against the engine."""

from collections import Counter
from random import Random

import pytest

from bot.ai.iberia.boards import board_of
from bot.ai.iberia.model import board as b
from bot.ai.iberia.model import decks, infection
from bot.ai.iberia.model.bitboard import CARDS, CITIES, NUMBER, members
from rules.iberia import flow, pending
from rules.iberia.components import EPIDEMIC, EVENT_CARDS
from rules.iberia.decks import foresee
from rules.iberia.events import Outbreak
from rules.iberia.phase import GameOver
from rules.iberia.position import Options
from tests.bot.ai.iberia.real_positions import with_an_action
from tests.rules.iberia.positions import IBERIA, position, seat


def pieces(board):
    return b.LOST if board[b.ENDING] else tuple(board[b.OUTBREAKS : b.NURSE_REGION])


def outcomes(state, step):
    """The pieces after this step under every answer, and whether a city broke out under any."""
    state = IBERIA.copy(state)
    for player in state.position.players:
        player.hand = []
    state.position.pending.append(step)
    log = []
    try:
        flow.run_forced_steps(state, log)
    except GameOver:
        return {b.LOST}, True
    found, seen, open_states = set(), set(), [state]
    while open_states:
        one = open_states.pop()
        board = board_of(one.position)
        if one.position.ending or one.position.pending == [pending.Acting()]:
            found.add(pieces(board))
        elif (key := (pieces(board), *one.position.pending)) not in seen:
            seen.add(key)
            for move in IBERIA.moves(one, one.position.current):
                open_states.append(IBERIA.copy(one))
                log += IBERIA.apply(open_states[-1], one.position.current, move)
    return found, any(isinstance(event, Outbreak) for event in log)


def test_cubes_spread_as_the_engine_can_spread_them():
    random, outbreaks = Random(0), Counter()
    for state in with_an_action()[::6]:
        table = state.position
        full = [city for city in CITIES if table.cubes[table.box.cities[city].colour].get(city, 0) > 1]
        city, cubes = random.choice(full or CITIES), random.choice([1, 3])
        board = board_of(table)
        infection.infect(board, NUMBER[city], cubes)
        possible, broke = outcomes(state, pending.Spreading(table.box.cities[city].colour, (city,) * cubes))
        assert pieces(board) in possible
        outbreaks[table.options.patients, bool(table.diseases)] += broke
    assert min(outbreaks.values()) > 3


def test_patients_move_as_the_engine_can_move_them():
    moved = 0
    for state in [state for state in with_an_action() if state.position.options.patients][::3]:
        board = board_of(state.position)
        infection.move_patients(board)
        assert pieces(board) in outcomes(state, pending.MovingPatients(state.position.outbreaks))[0]
        moved += pieces(board) != pieces(board_of(state.position))
    assert moved > 20


def test_a_turn_ends_as_in_the_engine_given_the_same_cards():
    """The engine's decks are stacked with what the model drew. Tokens and patients would leave choices."""
    compared = Counter()
    for seed, start in enumerate(with_an_action(), 1):
        state, board = IBERIA.copy(start), board_of(start.position)
        table = state.position
        if (
            table.tokens
            or table.good_season
            or table.options.patients
            or len(table.players[table.current].hand) > 5
        ):
            continue
        board[b.CHANCE], board[b.PLAYER_CHANCE] = seed * 7919, seed * 104729
        decks.foresee(board)
        top = [CARDS[card] for card in board[b.FORESEEN :][:3] if card >= 0]
        if len(top) < 3 or top[:2] == [EPIDEMIC] * 2:
            continue
        before = board.copy()
        decks.draw_cards(board)
        struck = members(before[b.LAYERS] & ~board[b.LAYERS]) if EPIDEMIC in top[:2] else ()
        before = board.copy()
        decks.infect_cities(board)
        turned = members(board[b.INFECTION_DISCARDS] & ~before[b.INFECTION_DISCARDS])
        if board[b.OUTBREAKS] > before[b.OUTBREAKS] or board[b.ENDING]:
            # The order of the cards would matter.
            continue
        decks.begin_next_turn(board)
        state.player_deck[:3] = top
        foresee(table, top)
        stack_and_end_turn(state, [CITIES[city] for city in struck], [CITIES[city] for city in turned])
        real = board_of(table)
        board[b.CHANCE] = board[b.PLAYER_CHANCE] = 0
        assert board == real
        compared[bool(struck)] += 1
    assert min(compared[True], compared[False]) > 3


def stack_and_end_turn(state, struck, turned):
    table = state.position
    table.options = Options()
    table.pending[:] = [pending.Acting(), pending.Drawing()]
    state.infection_deck += struck
    flow.run_forced_steps(state, [])
    table.pending[:] = [pending.PassingTurn(), pending.Infecting()]
    state.infection_deck = [city for layer in table.layers for city in layer if city in turned]
    flow.run_forced_steps(state, [])


def test_each_card_comes_as_often_as_in_the_real_deck():
    state = position(seat("madrid"), draws=["soria", EPIDEMIC, "vigo", "new_rails"], cards_left=4)
    state.position.discards = [card for card in state.position.discards if card not in EVENT_CARDS]
    start, first = board_of(state.position), Counter()
    random = Random(0)
    for _ in range(2000):
        board = start.copy()
        board[b.PLAYER_CHANCE] = random.randrange(1, decks.MODULUS)
        decks.foresee(board)
        card = CARDS[board[b.FORESEEN]]
        first["event" if card in EVENT_CARDS else card] += 1 / 2000
    assert first == pytest.approx(dict.fromkeys(["soria", EPIDEMIC, "vigo", "event"], 1 / 4), abs=0.035)
