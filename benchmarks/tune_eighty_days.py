"""Tunes the weights of the 80 Days computer player by self-play.

    python -m benchmarks.tune_eighty_days [--two-players] [--generations 30] [--games 300] [--seed 0]

An evolution strategy. Each generation seats mirrored variations of the weights at random tables, where they
play by the evaluator alone, and moves the weights towards those that did better. It starts from the present
weights, and prints the mean of its later generations for bot/ai/eighty_days/weights.py, with how that fares
against the start. Its games have seeds below 1,000,000; those from there up are kept for measuring.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from math import tanh
from random import Random
from statistics import fmean, stdev

from msgspec.structs import asdict

from bot.ai.eighty_days.evaluation import Evaluator
from bot.ai.eighty_days.route_cost import RouteCost
from bot.ai.eighty_days.weights import Weights, weights_for
from rules import GAMES
from rules.contract import Outcome
from rules.eighty_days.components import components
from rules.eighty_days.position import Position

GAME = GAMES["80days"]
TUNING_SEEDS = 1_000_000
PLAYER_COUNTS = (3, 4, 4, 5, 6)
PAIRS = 10
#: How far a generation moves, in spreads for a weight that alone decided who did well.
RATE = 1.0
SHARES = {
    "short_decay",
    "slow_card_saving",
    "carry",
    "time_to_match",
    "end_spread",
    "end_delay",
    "chip",
    "marker",
}


def spread(name: str, value: float) -> float:
    return 0.12 if name in SHARES else 0.25 * value if name == "not_home" else 0.3 + 0.07 * abs(value)


def play(routes: Sequence[RouteCost], seed: int) -> tuple[Position, Outcome]:
    state = GAME.setup(len(routes), seed)
    while (outcome := GAME.result(state)) is None:
        seat = state.position.current
        GAME.apply(state, seat, Evaluator(state.position, state.hands[seat], routes[seat]).ranked()[0][1])
    return state.position, outcome


def reward(position: Position, outcome: Outcome, seat: int) -> float:
    """A win, softened by the margin where days decided it, since that tells more for each game."""
    rivals = [position.players[rival].days for rival in position.arrivals if rival != seat]
    if seat not in position.arrivals or not rivals or outcome.reason == "all_late":
        return seat in outcome.winners
    return (1 + tanh((min(rivals) - position.players[seat].days) / 8)) / 2


def generation(
    centre: dict[str, float], counts: Sequence[int], games: int, random: Random
) -> dict[str, float]:
    shifts = [{name: random.gauss() for name in centre} for _ in range(PAIRS)]
    shifts += [{name: -by for name, by in shift.items()} for shift in shifts]
    routes = [
        RouteCost(
            components(),
            Weights(**{name: at + spread(name, at) * shift[name] for name, at in centre.items()}),
        )
        for shift in shifts
    ]
    rewards: list[list[float]] = [[] for _ in routes]
    for _ in range(games):
        # Those that have played least, so that all play alike.
        order = sorted(range(len(routes)), key=lambda variant: (len(rewards[variant]), random.random()))
        seated = order[: random.choice(counts)]
        ending = play([routes[variant] for variant in seated], random.randrange(TUNING_SEEDS))
        scores = [reward(*ending, seat) for seat in range(len(seated))]
        for variant, score in zip(seated, scores, strict=True):
            rewards[variant].append(score - fmean(scores))
    fitness = [fmean(scores or [0]) for scores in rewards]
    pull = [RATE * fit / stdev(fitness) / len(fitness) for fit in fitness]
    return {
        name: at + spread(name, at) * sum(by * shift[name] for by, shift in zip(pull, shifts, strict=True))
        for name, at in centre.items()
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--two-players", action="store_true", help="the weights for two players")
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--games", type=int, default=300, help="in each generation")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    players, random = 2 if arguments.two_players else 4, Random(arguments.seed)
    history = [asdict(weights_for(players))]
    for _ in range(arguments.generations):
        history.append(
            generation(history[-1], (2,) if arguments.two_players else PLAYER_COUNTS, arguments.games, random)
        )
    later = history[len(history) * 2 // 3 :]
    tuned = Weights(**{name: round(fmean(centre[name] for centre in later), 2) for name in history[0]})
    print(tuned)

    new, old = RouteCost(components(), tuned), RouteCost(components(), weights_for(players))
    games, wins = 2 * arguments.games, 0.0
    for number in range(games):
        routes = [new if seat == number % players else old for seat in range(players)]
        winners = play(routes, random.randrange(TUNING_SEEDS))[1].winners
        wins += (number % players in winners) / len(winners)
    print(f"One seat of {players} wins {wins / games:.1%} of {games} games against the starting weights.")


if __name__ == "__main__":
    main()
