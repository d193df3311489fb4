"""Points and places, from the results of a league's matches."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct

from bot.leagues.seating import COMPUTER
from rules.contract import Game, Outcome

#: For beating everyone, and where there is nobody to compare with.
TOP, PAR = 100, Fraction(50)


class Result(Struct, frozen=True):
    """It is stored, so its fields do not change."""

    #: By seat, whether its entrant still held it at the end. The others have dropped the game.
    held: tuple[bool, ...]
    #: None for a table that was closed unfinished.
    outcome: Outcome | None = None


class Match(NamedTuple):
    round: int
    #: By seat.
    entrants: Sequence[int]
    #: None while it is being played.
    result: Result | None


@dataclass
class Score:
    entrant: int
    exact_points: Fraction = Fraction()
    wins: int = 0
    #: For each game, in order, whether they dropped it.
    dropped: list[bool] = field(default_factory=list)
    opponents: list[int] = field(default_factory=list)
    #: The mean of their opponents' points. It stays 0 in a team game.
    opposition: int = 0
    place: int = 0

    @property
    def points(self) -> int:
        """Only the total is rounded, or two thirds twice would beat a third and a whole."""
        return int(self.exact_points + Fraction(1, 2))

    @property
    def rank_key(self) -> tuple[int, ...]:
        return -self.points, -self.wins, sum(self.dropped), -self.opposition


def standings(game: Game[Any, Any], entrants: Iterable[int], matches: Sequence[Match]) -> list[Score]:
    """The best first. A round of duplicate counts only when it is over, since a result tells of the deal."""
    scores = {entrant: Score(entrant) for entrant in entrants}
    for _, group in groupby(matches, lambda match: match.round):
        in_round = list(group)
        ended = [(match.entrants, match.result) for match in in_round if match.result]
        if game.team and len(ended) < len(in_round):
            continue
        outcomes = [result.outcome for _, result in ended if result.outcome]
        for seated, result in ended:
            for seat, points in _points(game, seated, result, outcomes):
                score, held = scores[seated[seat]], result.held[seat]
                score.exact_points += points
                score.wins += held and result.outcome is not None and seat in result.outcome.winners
                score.dropped.append(not held)
                score.opponents += [other for other in seated if other not in (COMPUTER, score.entrant)]
    for score in scores.values():
        if score.opponents and not game.team:
            total = sum(scores[other].points for other in score.opponents)
            score.opposition = round(total / len(score.opponents))
    ranked = sorted(scores.values(), key=lambda score: score.rank_key)
    places: dict[tuple[int, ...], int] = {}
    for place, score in enumerate(ranked, 1):
        score.place = places.setdefault(score.rank_key, place)
    return ranked


def _points(
    game: Game[Any, Any], seated: Sequence[int], result: Result, in_round: Sequence[Outcome]
) -> Iterator[tuple[int, Fraction]]:
    """For each entrant's seat."""
    outcome = result.outcome
    for seat, entrant in enumerate(seated):
        if entrant == COMPUTER:
            continue
        if not result.held[seat]:
            yield seat, Fraction()
        elif outcome is None:
            yield seat, PAR
        elif game.team:
            yield seat, _share(_team_merit(game, outcome), [_team_merit(game, each) for each in in_round])
        else:
            # A dropped seat comes last, however well its computer went on to play.
            merits = [
                (held or other == COMPUTER, -rank)
                for other, held, rank in zip(seated, result.held, outcome.ranks, strict=True)
            ]
            yield seat, _share(merits[seat], merits)


def _team_merit(game: Game[Any, Any], outcome: Outcome) -> tuple[bool, int]:
    won, score = bool(outcome.winners), outcome.scores[0]
    # Where a low score is good, a loser's may be low only because they stopped early.
    return won, -score * won if game.low_score_wins else score


def _share(own: tuple[bool, int], everyone: Sequence[tuple[bool, int]]) -> Fraction:
    """The percentage of the others that did worse, with a tie as half."""
    if len(everyone) == 1:
        return PAR
    beaten = sum(other < own for other in everyone) + Fraction(everyone.count(own) - 1, 2)
    return TOP * beaten / (len(everyone) - 1)
