"""Positions with one plainly right move, and whole games."""

import subprocess
import sys
from random import Random
from string import Formatter

import pytest

from bot.ai import PLAYERS, choose
from bot.ai.baselines import RandomPlayer
from bot.ai.match import Entrant, Lineup, match
from bot.ai.player import Brief
from render import PRESENTERS
from render.eighty_days.motives import SENTENCES
from render.motive import Motive
from render.text.language import language
from rules.eighty_days import moves as m
from rules.eighty_days.position import Roll
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.eighty_days.positions import BALLOON, GAME, card, play, position, seat, stop, way

PLAYER = PLAYERS["80days"]
SEARCHING = 2000
#: By stop.
DAYS = (0, 8, 11, 16, 23, 35, 42, 49, 56, 61)
both_ways = pytest.mark.parametrize("budget", [1, SEARCHING])


def advice(state, budget=1, level="strong", seed=0):
    return choose("80days", GAME.view(state, state.position.current), seed, level, budget)


def level_with(city, hand, gold=1, **more):
    """Four players in one city, on the round and the day that are usual there, so the game is open."""
    days = DAYS[stop(city)]
    rivals = [seat(city, cards, days) for cards in ("s5 s6 t4", "s6 s7 t5", "s6 s7 t4")]
    more = {"detective": "paris", "round": stop(city) + 3} | more
    return position(seat(city, hand, days, gold), *rivals, **more)


@both_ways
def test_it_takes_the_card_that_makes_a_pair(budget):
    given = advice(level_with("suez", "s4 t3", row="s8 t6 s4 t5"), budget)
    assert given.move == m.Take(2)
    assert given.reason == "This 🚢4 makes a pair with yours, and a pair on one leg counts once."


@both_ways
def test_it_pays_with_a_pair(budget):
    given = advice(level_with("suez", "s4 s4 s7 s8", gold=0, detective="suez"), budget)
    assert (given.move, given.reason) == (way("s4 s4"), "This is your quickest way to Bombay.")


def test_it_flies_its_slowest_card():
    state = level_with("calcutta", "t2 s5 s5 t3", row="t6 s8 t6 t6")
    play(state, m.Take(BALLOON))
    assert advice(state).move == way("s8:balloon t2")


def test_it_rides_an_elephant_across_india_and_sells_one_beyond_it():
    assert advice(level_with("bombay", "elephant s5 s5 s4 t3", detective="bombay")).move == way(
        "", "elephant"
    )
    assert advice(level_with("new_york", "elephant s5 t3")).move == m.SellElephant()


@pytest.mark.parametrize(("pips", "move"), [(6, m.Reroll()), (2, m.KeepRoll())])
def test_it_pays_to_roll_a_six_again_but_not_a_two(pips, move):
    assert advice(level_with("suez", "s5 t3", phase="roll", roll=Roll(4, pips))).move == move


def test_it_sells_an_elephant_to_roll_a_six_again():
    state = level_with("yokohama", "elephant t3 t3 s5", gold=0, phase="roll", roll=Roll(4, 6))
    assert advice(state).move == m.SellElephant()


def test_it_distracts_the_detective():
    state = level_with("yokohama", "distraction s5 s5 t3", gold=0, legs=1, detective="yokohama")
    assert advice(state).move == m.Distract()


def test_it_puts_the_detective_in_the_way_of_the_leader():
    own, rivals = seat("calcutta", "s5 s5 t3", 33), (seat("suez", "s6", 30), seat("yokohama", "s4 s4 t2", 45))
    given = advice(position(own, *rivals, phase="detective", detective="paris", round=8))
    assert given.move == m.MoveDetective(stop("san_francisco"))
    assert given.reason == "Player 3 goes to San Francisco next, and must wait or lose 2 days there."


def test_it_discards_a_slow_card_and_keeps_its_pair():
    state = level_with("yokohama", "s4 s4 s5 s5 s8 t2 t2", phase="discard")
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
        round=10,
    )
    state.position.players[1].seen = (card("s5"), card("t3"))
    assert advice(state, 5 * SEARCHING).move == m.Take(0)


def test_only_the_casual_level_sets_out_with_its_slowest_cards_at_the_first_chance():
    state = level_with("suez", "s7 s8 t3", gold=0)
    assert advice(state).move == m.EndTurn()
    assert {advice(state, level="casual", seed=seed).move for seed in range(3)} == {way("s7 s8")}


def test_it_grows_impatient_when_the_game_drags_on():
    early, late = (level_with("san_francisco", "s5 s5 t5 t6 t4", gold=0, round=number) for number in (9, 30))
    for state in (early, late):
        for rival in state.position.players[1:]:
            rival.stop, rival.days = stop("calcutta"), DAYS[stop("calcutta")]
    assert advice(early).move == m.EndTurn()
    assert isinstance(advice(late).move, m.Travel)


def weighed(state, moves, budget=SEARCHING):
    return PLAYER.weigh(GAME.view(state, state.position.current), moves, Brief("strong", budget, Random(0)))


@both_ways
def test_a_slower_way_to_pay_weighs_less_by_more_than_the_tolerance(budget):
    state = level_with("suez", "s4 s4 s7 s8")
    pair, slowest = weighed(state, [way("s4 s4"), way("s7 s8")], budget)
    assert 1 > pair > slowest + PLAYER.tolerance > 0


@both_ways
def test_two_orders_of_one_plan_weigh_the_same(budget):
    state = level_with("san_francisco", "s4 s4 t2 t2 t3 connection", gold=0, late=True, arrivals=[1, 2, 3])
    for rival in state.position.players[1:]:
        rival.stop, rival.days = stop("home"), 70
    state.position.to_play = []
    connecting, travelling = weighed(state, [m.Connect(), way("t2 t2")], budget)
    assert connecting == travelling > 0.5


def test_every_legal_move_can_be_weighed():
    steps = [step for players in (2, 6) for one in played("80days", players) for step in one.steps]
    for step in varied(steps, 2):
        moves = GAME.moves(step.before, step.seat)
        worths = weighed(step.before, moves, 1)
        assert len(worths) == len(moves)
        assert all(0 < worth < 1 for worth in worths)
    assert PLAYER.weigh(GAME.view(GAME.setup(2, 0), None), [], Brief("strong", 1, Random(0))) is None


def test_the_bots_main_process_does_not_load_the_search():
    program = "import sys, bot.ai; print([name for name in sys.modules if 'ai.eighty_days.' in name])"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert loaded.stdout.strip() == "[]"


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
