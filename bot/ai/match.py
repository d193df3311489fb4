"""Computers playing each other, to measure their strength."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from time import process_time
from typing import Any

from bot.ai.player import Brief, Level, Player
from rules.contract import Game, Move, Outcome, TurnBegan

#: Far more moves than any game takes, so that players who go round in circles fail and do not hang.
LONGEST_GAME = 20_000


@dataclass(frozen=True)
class Entrant:
    player: Player[Any]
    level: Level
    budget: int
    #: The CPU seconds so far of the process that it thinks in.
    clock: Callable[[], float] = process_time


@dataclass
class Effort:
    """CPU time spent deciding, out of turn too."""

    seconds: float = 0
    turns: int = 0

    @property
    def seconds_a_turn(self) -> float:
        return self.seconds / max(self.turns, 1)


class Lineup:
    """The entrants of one game, by seat. Each is given only its own view."""

    def __init__(self, game: Game[Any, Any], entrants: Sequence[Entrant], seed: int) -> None:
        self._game = game
        self._entrants = entrants
        # A text seed is hashed, so the players' chance has nothing in common with the game's.
        self._randoms = [Random(f"seat {seat} of {seed}") for seat in range(len(entrants))]
        self.efforts = [Effort() for _ in entrants]

    def next_move(self, state: Any) -> tuple[int, Move]:
        """Seats that the game does not wait for are asked first, since it would go on without them."""
        waiting = self._game.waiting(state)
        for seat, entrant in enumerate(self._entrants):
            if seat in waiting or not self._game.moves(state, seat):
                continue
            view = self._game.view(state, seat)
            if entrant.player.may_interject(view) and (move := self._ask(seat, view)) is not None:
                return seat, move
        move = self._ask(waiting[0], self._game.view(state, waiting[0]))
        if move is None:
            raise RuntimeError(f"The game waits for seat {waiting[0]}, whose player gave no move.")
        return waiting[0], move

    def play(self, state: Any) -> Outcome:
        """A turn in which all play at once counts for each seat that moved in it."""
        whose: int | None = None
        counted: set[int] = set()
        for _ in range(LONGEST_GAME):
            if outcome := self._game.result(state):
                return outcome
            seat, move = self.next_move(state)
            if whose in (None, seat) and seat not in counted:
                counted.add(seat)
                self.efforts[seat].turns += 1
            for event in self._game.apply(state, seat, move):
                if isinstance(event, TurnBegan):
                    whose, counted = event.seat, set()
        raise RuntimeError(f"The game has not ended after {LONGEST_GAME} moves.")

    def _ask(self, seat: int, view: Any) -> Move | None:
        entrant = self._entrants[seat]
        brief = Brief(entrant.level, entrant.budget, Random(self._randoms[seat].getrandbits(64)))
        began = entrant.clock()
        move, _ = entrant.player.decide(view, brief)
        self.efforts[seat].seconds += entrant.clock() - began
        return move


@dataclass
class MatchResult:
    games: int = 0
    #: A win shared with opponents counts as its share.
    wins: float = 0
    own: Effort = field(default_factory=Effort)
    opponents: Effort = field(default_factory=Effort)
    #: By game, the mean score of each side's seats.
    own_scores: list[float] = field(default_factory=list)
    opponent_scores: list[float] = field(default_factory=list)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which stays sound near 0 and 1."""
        spread = NormalDist().inv_cdf(0.975) ** 2 / self.games
        rate = self.win_rate
        middle, reach = rate + spread / 2, sqrt(spread * rate * (1 - rate) + spread**2 / 4)
        return max(0.0, (middle - reach) / (1 + spread)), min(1.0, (middle + reach) / (1 + spread))


def match(
    game: Game[Any, Any],
    players: int,
    seeds: range,
    entrant: Entrant,
    opponent: Entrant | None,
    options: Mapping[str, object] | None = None,
) -> Iterator[MatchResult]:
    """The running result after each game. The entrant takes each seat in turn, or all with no opponent."""
    result = MatchResult()
    for number, seed in enumerate(seeds):
        own = range(players) if opponent is None else [number % players]
        entrants = [entrant if opponent is None or seat in own else opponent for seat in range(players)]
        lineup = Lineup(game, entrants, seed)
        outcome = lineup.play(game.setup(players, seed, **(options or {})))
        result.games += 1
        result.wins += sum(seat in own for seat in outcome.winners) / max(len(outcome.winners), 1)
        result.own_scores.append(fmean(outcome.scores[seat] for seat in own))
        if others := [score for seat, score in enumerate(outcome.scores) if seat not in own]:
            result.opponent_scores.append(fmean(others))
        for seat, effort in enumerate(lineup.efforts):
            side = result.own if seat in own else result.opponents
            side.seconds += effort.seconds
            side.turns += effort.turns
        yield result
