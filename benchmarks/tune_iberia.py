"""Measure and tune Iberia's computer player by self-play, at two, three and four players in turn.

    python -m benchmarks.tune_iberia measure --games 300 --seed 1000000 --budget 600
    python -m benchmarks.tune_iberia tune --games 2000 --budget 400 [--only rail shortcut]

`tune` is SPSA: each deal is played twice, with every weight nudged up or down at random and then the other
way, and the weights move towards the side that did better. It prints lines for bot/ai/iberia/weights.py.
All the weights together need tens of thousands of games; a few named with `--only` need far fewer.
Seeds from 1,000,000 up are for measuring alone.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import asdict, replace
from math import exp, log
from random import Random
from time import process_time
from typing import Any

import msgspec

from bot.ai.iberia import IberiaPlayer
from bot.ai.iberia.weights import Weights
from bot.ai.match import MatchResult
from bot.ai.player import Brief
from rules.iberia.game import Iberia
from rules.iberia.position import Position

GAME = Iberia()
HELD_OUT = 1_000_000
NUDGE = 0.2
RATE = 0.009
#: The weights with these endings are shares, which must stay below one.
SHARES = ("_decay", "_fade", "_far", "cover_wait", "wait_step")


def play(weights: Weights, players: int, seed: int, budget: int, options: dict[str, Any]) -> Position:
    """The computers' own chance plays no part, since this player uses none."""
    player, brief = IberiaPlayer(weights), Brief("strong", budget, Random(0))
    state = GAME.setup(players, seed, **options)
    while waiting := GAME.waiting(state):
        move, _ = player.decide(GAME.view(state, waiting[0]), brief)
        assert move is not None
        GAME.apply(state, waiting[0], move)
    return state.position


def measure(weights: Weights, given: Namespace, options: dict[str, Any]) -> None:
    began = process_time()
    ends = [
        play(weights, given.players[game % len(given.players)], given.seed + game, given.budget, options)
        for game in range(given.games)
    ]
    seconds = (process_time() - began) / sum(end.turn for end in ends)
    tally = MatchResult(len(ends), sum(end.ending == "researched" for end in ends))
    low, high = tally.interval
    print(f"Won {tally.wins} of {tally.games}, {tally.win_rate:.1%} ({low:.1%} to {high:.1%}).")
    print(f"{seconds:.3f} s a turn.")
    for players in given.players:
        endings = Counter(end.ending for end in ends if len(end.players) == players)
        print(
            f"{players} players: {', '.join(f'{ending} {count}' for ending, count in endings.most_common())}"
        )


def score(end: Position) -> float:
    """Smoother than the win alone, so that fewer games tell two sides apart."""
    won = 0.95 - 0.015 * end.turn if end.ending == "researched" else 0
    return won + 0.15 * len(end.researched) - 0.025 * end.outbreaks


def tune(weights: Weights, given: Namespace, options: dict[str, Any]) -> None:
    random = Random(given.seed)
    place = {
        name: log(value / (1 - value) if name.endswith(SHARES) else value)
        for name, value in asdict(weights).items()
        if not given.only or name in given.only
    }

    def at(point: dict[str, float]) -> Weights:
        values = {name: 1 / (1 + exp(-x)) if name.endswith(SHARES) else exp(x) for name, x in point.items()}
        return replace(weights, **values)

    for deal in range(given.games // 2):
        signs = {name: random.choice((-1, 1)) for name in place}
        players = given.players[deal % len(given.players)]
        sides = (at({name: x + side * signs[name] for name, x in place.items()}) for side in (NUDGE, -NUDGE))
        up, down = (score(play(side, players, given.seed + deal, given.budget, options)) for side in sides)
        place = {name: x + RATE * (up - down) * signs[name] for name, x in place.items()}
    for name in place:
        print(f"    {name}: float = {getattr(at(place), name):.3g}")


def main() -> None:
    names = list(asdict(Weights()))
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("measure", "tune"))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--budget", type=int, default=600, help="steps for each decision")
    parser.add_argument("--players", type=int, nargs="+", choices=GAME.players, default=[2, 3, 4])
    parser.add_argument("--options", default="{}", help='as JSON, such as {"difficulty": "heroic"}')
    parser.add_argument("--weights", default="{}", help='changes to start from, as JSON, such as {"rail": 1}')
    parser.add_argument("--only", nargs="+", choices=names, metavar="WEIGHT", help="the weights to tune")
    given = parser.parse_args()
    if given.games < 1 or given.budget < 1:
        parser.error("--games and --budget must be at least 1")
    if given.task == "tune" and given.seed + given.games > HELD_OUT:
        parser.error(f"seeds from {HELD_OUT:,} up are kept for measuring")
    try:
        options = msgspec.json.decode(given.options, type=dict[str, Any])
        GAME.setup(given.players[0], given.seed, **options)
        weights = replace(Weights(), **msgspec.json.decode(given.weights, type=dict[str, float]))
    except (ValueError, TypeError, msgspec.DecodeError) as error:
        parser.error(str(error))
    (measure if given.task == "measure" else tune)(weights, given, options)


if __name__ == "__main__":
    main()
