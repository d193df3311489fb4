"""Measures the Burgundy computer player's wins, score and time, in each seat in turn.

    python -m benchmarks.burgundy_strength random|flat|casual|strong [--players 4] [--games 200]

Unlike `parlour simulate`, it reports scores, and flat Monte Carlo has a budget of its own so that it can be
given the same time. Every other game has Trade Routes and the advanced estates.
"""

from argparse import ArgumentParser
from math import sqrt
from statistics import fmean, stdev

from bot.ai import LEVELS, PLAYERS
from bot.ai.baselines import FlatMonteCarlo, RandomPlayer
from bot.ai.match import Entrant, Lineup, MatchResult
from rules import GAMES

GAME, PLAYER = GAMES["burgundy"], PLAYERS["burgundy"]
VARIANTS = ({}, {"trade_routes": True, "estates": "advanced"})


def mean(scores: list[float]) -> str:
    return f"{fmean(scores):.1f} ± {1.96 * stdev(scores) / sqrt(len(scores)):.1f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("against", choices=("random", "flat", *LEVELS))
    parser.add_argument("--level", choices=LEVELS, default="strong")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--flat-budget", type=int, default=1_000, help="engine steps for one decision")
    parser.add_argument(
        "--base-game", action="store_true", help="no game has Trade Routes or advanced estates"
    )
    arguments = parser.parse_args()
    entrants = {level: Entrant(PLAYER, level, PLAYER.budgets[level]) for level in LEVELS}
    entrant, players = entrants[arguments.level], arguments.players
    entrants |= {
        "random": Entrant(RandomPlayer(GAME), "strong", 1),
        "flat": Entrant(FlatMonteCarlo(GAME), "strong", arguments.flat_budget),
    }
    result, own_scores, other_scores = MatchResult(), [], []
    for number in range(arguments.games):
        seed, own = arguments.seed + number, number // 2 % players
        seated = [entrant if seat == own else entrants[arguments.against] for seat in range(players)]
        lineup = Lineup(GAME, seated, seed)
        outcome = lineup.play(GAME.setup(players, seed, **VARIANTS[0 if arguments.base_game else number % 2]))
        result.games += 1
        result.wins += own in outcome.winners
        own_scores.append(outcome.scores[own])
        other_scores.append((sum(outcome.scores) - outcome.scores[own]) / (players - 1))
        for seat, effort in enumerate(lineup.efforts):
            side = result.own if seat == own else result.opponents
            side.seconds += effort.seconds
            side.turns += effort.turns
        if number:
            report(result, own_scores, other_scores, players)


def report(result: MatchResult, own: list[float], others: list[float], players: int) -> None:
    low, high = result.interval
    everyone = [(mine + (players - 1) * theirs) / players for mine, theirs in zip(own, others, strict=True)]
    print(
        f"Won {result.wins:.0f} of {result.games} ({low:.1%} to {high:.1%}).",
        f"Score {mean(own)}, others {mean(others)}, all {mean(everyone)}.",
        f"CPU seconds a turn {result.own.seconds_a_turn:.3f}, others {result.opponents.seconds_a_turn:.3f}.",
        flush=True,
    )


if __name__ == "__main__":
    main()
