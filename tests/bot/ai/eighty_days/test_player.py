"""Positions with one plainly right move, and whole games."""

from random import Random
from string import Formatter

import pytest

from bot.ai import PLAYERS, choose
from bot.ai.baselines import RandomPlayer
from bot.ai.match import Entrant, Lineup, match
from render import PRESENTERS
from render.eighty_days.motives import SENTENCES
from render.motive import Motive
from render.text.language import language
from rules.eighty_days import fares
from rules.eighty_days import moves as m
from rules.eighty_days.position import Roll
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.eighty_days.positions import BALLOON, GAME, card, play, position, seat, stop, way

PLAYER = PLAYERS["80days"]
SEARCHING = 2000
both_ways = pytest.mark.parametrize("budget", [1, SEARCHING])


def advice(state, budget=1, level="strong", seed=0):
    return choose("80days", GAME.view(state, state.position.current), seed, level, budget)


@both_ways
def test_it_takes_the_card_that_makes_a_pair(budget):
    state = position(seat("suez", "s4"), seat("suez"), seat("suez"), row="s8 t6 s4 t5", detective="paris")
    given = advice(state, budget)
    assert given.move == m.Take(2)
    assert given.reason == "This 🚢4 makes a pair with yours, and a pair on one leg counts once."


@both_ways
def test_it_pays_with_a_pair(budget):
    state = position(seat("suez", "s4 s4 s7 s8", gold=0), seat("bombay"), seat("bombay"), detective="suez")
    given = advice(state, budget)
    assert (given.move, given.reason) == (way("s4 s4"), "This is your quickest way to Bombay.")


def test_it_flies_its_slowest_card():
    state = position(seat("calcutta", "t2", gold=0), seat("yokohama"), seat("yokohama"), row="t6 s8 t6 t6")
    play(state, m.Take(BALLOON))
    assert advice(state).move == way("s8:balloon t2")


def test_it_rides_an_elephant_across_india_and_sells_one_beyond_it():
    others = seat("calcutta"), seat("calcutta")
    assert advice(position(seat("bombay", "elephant s5 t3"), *others)).move == way("", "elephant")
    assert advice(position(seat("calcutta", "elephant", gold=0), *others)).move == m.SellElephant()


@pytest.mark.parametrize(("pips", "move"), [(6, m.Reroll()), (2, m.KeepRoll())])
def test_it_pays_to_roll_a_six_again_but_not_a_two(pips, move):
    assert advice(position(seat("suez"), phase="roll", roll=Roll(4, pips))).move == move


def test_it_sells_an_elephant_to_roll_a_six_again():
    state = position(seat("yokohama", "elephant", gold=0), phase="roll", roll=Roll(4, 6))
    assert advice(state).move == m.SellElephant()


def test_it_distracts_the_detective():
    assert advice(position(seat("brindisi", "distraction", gold=0), legs=1)).move == m.Distract()


def test_it_puts_the_detective_in_the_way_of_the_leader():
    rivals = seat("calcutta", days=50), seat("yokohama", days=45)
    given = advice(position(seat("suez", days=20), *rivals, phase="detective", detective="paris"))
    assert given.move == m.MoveDetective(stop("san_francisco"))
    assert given.reason == "Player 3 goes to San Francisco next, and must wait or lose 2 days there."


def test_it_discards_a_slow_card_and_keeps_its_pair():
    state = position(seat("yokohama", "s4 s4 s5 s5 s8 t2 t2"), phase="discard")
    assert advice(state).move == m.Discard(card("s8"))


@both_ways
def test_in_the_last_round_it_goes_home_however_slowly(budget):
    home = seat("home", days=79)
    given = advice(position(seat("new_york", "s7 s8 t6", days=55, gold=0), home, home, late=True), budget)
    assert (given.move, given.reason) == (way("s7 s8 t6"), "It brings you home on day 76.")


def test_in_the_last_round_it_buys_the_card_that_may_take_it_home():
    home = seat("home", days=79)
    state = position(seat("new_york", "s7 t6", days=55, gold=2), home, home, late=True)
    assert advice(state).move == m.Buy("travel")


def test_with_rollouts_it_takes_the_card_that_would_bring_the_rival_home():
    """The rival's ship and train were seen, the row has one more ship, and nobody else can go home yet."""
    state = position(
        seat("new_york", "s4", days=50, gold=0),
        seat("new_york", "s5 t3", days=60, gold=0),
        players=2,
        row="s8 t2 t2",
    )
    state.position.players[1].seen = (card("s5"), card("t3"))
    assert advice(state, 5 * SEARCHING).move == m.Take(0)


def test_evaluating_a_purchase_leaves_no_imagined_card_among_the_real_moves():
    """The average train takes 4.0 days, and a state that held such a number could not be loaded."""
    fares._ways_with.cache_clear()
    advice(position(seat("paris", gold=2)))
    state = position(seat("paris", "t4"))
    moves = GAME.moves(state, 0)
    assert GAME.move_codec.load(GAME.move_codec.dump(moves)) == moves


def test_the_casual_level_varies_its_card():
    state = position(seat("london", "s5 t3"), row="t4 t4 t4 t4")
    moves = {advice(state, level="casual", seed=seed).move for seed in range(12)}
    assert len(moves) > 1
    assert all(move.action for move in moves)


@pytest.mark.parametrize("players", GAME.players)
def test_a_table_of_computers_gets_on_with_the_game(players):
    """The longest route that corrections allow takes 21 cards, so a card a turn would do it in 18 rounds."""
    long = ["ship", "ship", "train"]
    legs = dict.fromkeys(("suez_bombay", "calcutta_hong_kong", "yokohama_san_francisco"), long)
    legs["hong_kong_yokohama"] = [long, ["ship", "train", "train"]]
    state = GAME.setup(players, players, corrections={"legs": legs})
    Lineup(GAME, [Entrant(PLAYER, "casual", 1)] * players, 0).play(state)
    assert state.position.round <= 24


def test_even_the_casual_level_beats_random_players():
    opponent = Entrant(RandomPlayer(GAME), "casual", 1)
    *_, tally = match(GAME, 4, range(8), Entrant(PLAYER, "casual", 1), opponent)
    assert tally.wins >= 6


def test_every_motive_met_in_play_has_its_sentence():
    steps = [step for players in GAME.players for one in played("80days", players) for step in one.steps]
    for step in [*varied(steps, 6), *Random(0).sample(steps, 100)]:
        assert advice(step.before).motive.code in SENTENCES


@pytest.mark.parametrize("code", SENTENCES)
def test_each_sentence_is_short_and_is_given_all_that_it_names(code):
    sentence, subjects = SENTENCES[code]
    examples = {"kind": "train", "days": 3, "stop": 8, "seat": 1, "pips": 5, "fewest": 71, "most": 76}
    motive = Motive(code, tuple(examples[name] for name in subjects.split()))
    words = PRESENTERS["80days"].motive(motive, ["Ana", "Ben"], language("en"))
    assert len(words) <= 90
    shown = {"card": "🚂3", "city": "San Francisco", "name": "Ben"} | examples
    assert all(str(shown[name]) in words for _, name, _, _ in Formatter().parse(sentence) if name)


def test_a_motive_from_another_version_is_worded_as_nothing():
    assert PRESENTERS["80days"].motive(Motive("retired", (1,)), [], language("en")) == ""
