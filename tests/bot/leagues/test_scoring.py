"""Points and places, worked out by hand from the rules that players are told."""

from types import SimpleNamespace

from bot.leagues.scoring import Match, Result, standings
from rules.contract import Outcome

RIVALS = SimpleNamespace(team=False)


def rivals(number, entrants, ranks, dropped=()):
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    held = tuple(bool(one) and one not in dropped for one in entrants)
    return Match(number, entrants, Result(held, Outcome(winners, ranks, ranks, "")))


def team(entrant, won, score):
    return Match(1, [entrant, 0], Result((True, False), Outcome((0, 1) * won, (1, 1), (score, score), "")))


def points(game, matches):
    entrants = sorted({one for match in matches for one in match.entrants} - {0})
    return {score.entrant: score.points for score in standings(game, entrants, matches)}


def test_rivals_score_the_share_of_the_table_that_they_beat():
    matches = [
        rivals(1, [1, 2, 3, 4], (1, 2, 2, 4)),
        rivals(1, [5, 6, 7], (1, 2, 3), dropped=[5]),
        rivals(1, [8, 0], (2, 1)),
        Match(1, [9, 10], Result((True, False))),
        Match(1, [11, 12], None),
    ]
    expected = [100, 50, 50, 0, 0, 100, 50, 0, 50, 0, 0, 0]
    assert points(RIVALS, matches) == dict(enumerate(expected, 1))


def test_rounding_makes_no_winner():
    matches = [rivals(1, [1, 2, 3, 4], (1, 2, 3, 4)), rivals(2, [1, 2, 3, 4], (3, 2, 4, 1))]
    assert points(RIVALS, matches) == {1: 133, 2: 133, 3: 33, 4: 100}


def test_ties_go_to_wins_then_fewer_drops_then_opposition_and_are_otherwise_shared():
    matches = [
        rivals(1, [1, 2, 3], (1, 2, 3)),
        rivals(1, [4, 5, 6], (1, 2, 3), dropped=[6]),
        rivals(2, [7, 2, 8], (1, 2, 3)),
    ]
    places = {score.entrant: score.place for score in standings(RIVALS, range(1, 9), matches)}
    # 1, 2, 4 and 7 have 100 points; 2 has no win, and 4's opponents average 25 against 50.
    assert places == {1: 1, 7: 1, 4: 3, 2: 4, 5: 5, 3: 6, 8: 6, 6: 8}


def test_teams_are_compared_once_the_round_is_over():
    game = SimpleNamespace(team=True, low_score_wins=False)
    matches = [team(1, True, 1), team(2, False, 3), team(3, False, 3), team(4, False, 0), team(5, True, 4)]
    assert points(game, matches) == {5: 100, 1: 75, 2: 38, 3: 38, 4: 0}
    assert set(points(game, [*matches, Match(1, [6, 0], None)]).values()) == {0}
    game.low_score_wins = True
    assert points(game, matches) == {1: 100, 5: 75, 2: 25, 3: 25, 4: 25}
