"""A computer player's wins, scores and time, at the effort that tables use by default.

    python -m benchmarks.strength 80days --against casual
    python -m benchmarks.strength notredame --beside /tmp/released
    python -m benchmarks.strength iberia --option difficulty=heroic

The player takes each seat in turn against copies of one opponent, or every seat of a team. Game `i` has the
seed `--seed` + `i`, and tuning uses only seeds below 1,000,000. A line after each game gives the result so
far, with 95% intervals: Wilson's for wins, and the normal one for mean scores.

`--beside` seats the strong player of another checkout, at that checkout's own budget. `--compiled` runs our
player's source as machine code, which makes the same moves, so its seconds are not those of a table.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.checkout_player import checkout_player
from bot.ai import LEVELS, PLAYERS
from bot.ai.baselines import BASELINES
from bot.ai.match import Entrant, MatchResult, match
from bot.cli.simulate import in_words, rule_options
from bot.cli.terminal import Failure
from rules import GAMES


def mean(scores: Sequence[float]) -> str:
    reach = f" ± {1.96 * stdev(scores) / sqrt(len(scores)):.1f}" if scores[1:] else ""
    return f"{fmean(scores):.1f}{reach}"


def report(key: str, result: MatchResult, against: str | None) -> str:
    parts = [*in_words(result, against).splitlines(), f"Wins: {result.wins:g}"]
    if GAMES[key].winning_scores_vary:
        others = f" (opponents: {mean(result.opponent_scores)})" if against else ""
        parts.append(f"Mean score: {mean(result.own_scores)}{others}")
    return ". ".join(parts)


def compile_player(key: str) -> None:
    package = type(PLAYERS[key]).__module__.removeprefix("bot.ai.")
    tuning = import_module(f"tuning.{package}")
    if not hasattr(tuning, "compile_player"):
        raise SystemExit(f"{key}'s player has no compiled form, so leave out --compiled.")
    tuning.compile_player()


@contextmanager
def opponent_of(entrant: Entrant, given: Namespace) -> Iterator[Entrant | None]:
    if given.beside:
        with checkout_player(given.beside, given.game) as other:
            yield Entrant(other, "strong", other.budgets["strong"], other.clock)
    elif given.against in BASELINES:
        baseline = BASELINES[given.against](GAMES[given.game])
        yield Entrant(baseline, entrant.level, given.flat_budget or entrant.budget)
    elif given.against:
        yield Entrant(entrant.player, given.against, entrant.player.budgets[given.against])
    else:
        yield None


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=PLAYERS)
    opponents = parser.add_mutually_exclusive_group()
    opponents.add_argument("--against", choices=(*LEVELS, *BASELINES))
    opponents.add_argument("--beside", type=Path, metavar="FOLDER", help="a checkout of another version")
    parser.add_argument("--level", choices=LEVELS, default="strong")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="repeatable")
    parser.add_argument("--flat-budget", type=int, help="flat Monte Carlo's steps, if not the player's own")
    parser.add_argument("--compiled", action="store_true", help="call the game's tuning.compile_player()")
    given = parser.parse_args(arguments)
    game, player = GAMES[given.game], PLAYERS[given.game]
    against = given.beside.resolve().name if given.beside else given.against
    if game.team and against:
        parser.error(f"{game.key} is a team game, so it has no opponents")
    if not (game.team or against):
        parser.error(f"{game.key} needs opponents: give --against or --beside")
    if given.games < 1 or (given.flat_budget is not None and given.flat_budget < 1):
        parser.error("--games and --flat-budget must be at least 1")
    try:
        options = rule_options(game, given.players, given.option)
    except Failure as error:
        parser.error(str(error))

    entrant = Entrant(player, given.level, player.budgets[given.level])
    seeds = range(given.seed, given.seed + given.games)
    with opponent_of(entrant, given) as opponent:
        if given.compiled:
            compile_player(game.key)
        for result in match(game, given.players, seeds, entrant, opponent, options):
            print(report(game.key, result, against), flush=True)


if __name__ == "__main__":
    main()
