import pytest
from msgspec.structs import replace

from bot.ai import match as matches
from bot.ai.baselines import RandomPlayer
from bot.ai.match import Entrant, Lineup, MatchResult, match
from render.motive import Motive
from tests.toy.rules import Pick, Toy


class Rigged(Toy):
    def __init__(self, winners, scores=(0, 0, 0)):
        self.ending, self.seeds = {"winners": winners, "scores": scores}, []

    def setup(self, players, seed):
        self.seeds.append(seed)
        return super().setup(players, seed)

    def result(self, state):
        return replace(super().result(state), **self.ending) if state.over else None


class SecondThoughts(RandomPlayer):
    """Out of turn, changes its pick to the first card in its hand, or with `restless` to any other."""

    def __init__(self, *, restless=False):
        super().__init__(Toy())
        self.restless = restless

    def may_interject(self, view):
        return self.restless or view.pick != view.hand[0]

    def decide(self, view, brief):
        if view.pick is None:
            return super().decide(view, brief)
        return Pick(next(card for card in view.hand if card != view.pick)), Motive("")


def entrant(player=None):
    return Entrant(player or RandomPlayer(Toy()), "strong", 1)


def tally(game, seeds, opponent):
    *_, last = match(game, 3, seeds, entrant(), opponent)
    return last


def test_games_take_successive_seeds_and_the_entrant_successive_seats():
    game = Rigged(winners=(1,))
    assert [so_far.wins for so_far in match(game, 3, range(7, 12), entrant(), entrant())] == [0, 1, 1, 1, 2]
    assert game.seeds == [7, 8, 9, 10, 11]


def test_a_win_shared_with_an_opponent_counts_half():
    assert tally(Rigged(winners=(0, 1)), range(3), entrant()).wins == 0.5 + 0.5 + 0


@pytest.mark.parametrize(("winners", "rate"), [((0, 1, 2), 1), ((), 0)])
def test_a_team_wins_or_loses_whole(winners, rate):
    assert tally(Rigged(winners), range(2), None).win_rate == rate


def test_scores_are_kept_by_side_as_the_entrant_changes_seats():
    played = tally(Rigged(winners=(), scores=(1, 2, 6)), range(3), entrant())
    assert (played.own_scores, played.opponent_scores) == ([1, 2, 6], [4, 3.5, 1.5])


def test_time_is_read_from_the_entrants_own_clock():
    *_, played = match(Toy(), 3, range(1), entrant(), Entrant(RandomPlayer(Toy()), "strong", 1, lambda: 7))
    assert played.own.seconds > played.opponents.seconds == 0


def test_each_seat_has_its_own_turns_and_those_that_all_play_at_once():
    played = tally(Toy(), range(1), entrant())
    assert (played.own.turns, played.opponents.turns) == (4, 8)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    # Worked from Wilson's formula with z = 1.96.
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (81, 263, (0.2553, 0.3662))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert MatchResult(games, wins).interval == pytest.approx(interval, abs=1e-4)


def test_a_seat_that_may_interject_is_asked_before_the_game_goes_on():
    game = Toy()
    state = game.setup(2, 0)
    game.apply(state, 0, Pick(state.hands[0][1]))
    table = Lineup(game, [entrant(SecondThoughts()), entrant()], 0)
    assert table.next_move(state) == (0, Pick(state.hands[0][0]))
    game.apply(state, *table.next_move(state))
    assert table.next_move(state)[0] == 1


def test_players_who_go_round_in_circles_fail_the_match(monkeypatch):
    monkeypatch.setattr(matches, "LONGEST_GAME", 50)
    with pytest.raises(RuntimeError, match="not ended"):
        Lineup(Toy(), [entrant(SecondThoughts(restless=True)), entrant()], 0).play(Toy().setup(2, 0))
