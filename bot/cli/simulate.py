"""Computers playing each other."""

# The command imports its own machinery, so that --help is quick.
# ruff: noqa: PLC0415

import json
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.terminal import Failure, tell

if TYPE_CHECKING:
    from bot.ai.match import MatchResult
    from rules.contract import Game

commands = typer.Typer()

_MOST_GAMES = 1_000_000


def _whole(name: str, purpose: str, least: int | None = None, most: int | None = None) -> Any:
    """An option that fails in one line, where Typer's own check would print the usage in a box."""

    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise Failure(f"{name} takes a whole number, not {text!r}.") from None
        if least is not None and number < least:
            raise Failure(f"{name} must be at least {least}, not {number}.")
        if most is not None and number > most:
            raise Failure(f"{name} must be at most {most}, not {number}.")
        return number

    return typer.Option(name, parser=parse, metavar="N", help=purpose)


@commands.command()
def simulate(
    key: Annotated[str, typer.Argument(metavar="GAME", help="The game, as its slash command names it.")],
    *,
    players: Annotated[int, _whole("--players", "Seats at the table.")] = 4,
    games: Annotated[int, _whole("--games", "How many games to play.", 1, _MOST_GAMES)] = 20,
    seed: Annotated[int, _whole("--seed", "The first game's seed. Each later game takes the next.")] = 0,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="random|flat",
            show_default="random",
            help="The other seats: random, or flat Monte Carlo with the same budget. Not for a team.",
        ),
    ] = None,
    level: Annotated[str, typer.Option(metavar="casual|strong", help="The computer's level.")] = "strong",
    budget: Annotated[
        int | None, _whole("--budget", "Engine steps for one decision, in place of the level's own.", 1)
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A rule option, such as difficulty=heroic. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Report as one JSON object.")] = False,
) -> None:
    """Measure a computer player: in each seat in turn against others, or as the whole of a team."""
    from rich.console import Console
    from rich.progress import track

    from bot.ai import LEVELS, PLAYERS
    from bot.ai.baselines import BASELINES
    from bot.ai.match import Entrant, match
    from rules import GAMES

    _check("game", key, GAMES)
    if key not in PLAYERS:
        raise Failure(f"{key} has no computer player to measure.")
    game = GAMES[key]
    _check("level", level, LEVELS)
    if not game.team:
        against = "random" if against is None else against
        _check("opponent", against, BASELINES)
    elif against is not None:
        raise Failure(f"--against does not apply to {key}: it is a team game, so every seat is a computer.")
    options = rule_options(game, players, option or ())

    chosen = next(known for known in LEVELS if known == level)
    entrant = Entrant(PLAYERS[key], chosen, budget or PLAYERS[key].budgets[chosen])
    opponent = Entrant(BASELINES[against](game), chosen, entrant.budget) if against else None
    played = match(game, players, range(seed, seed + games), entrant, opponent, options)
    *_, result = track(played, "Playing", total=games, console=Console(stderr=True))
    if not as_json:
        tell(in_words(result, against))
        return
    report = {
        "game": key,
        "players": players,
        "options": options,
        "seed": seed,
        "level": level,
        "budget": entrant.budget,
        "against": against,
        "games": result.games,
        "wins": result.wins,
        "win_rate": result.win_rate,
        "interval": result.interval,
        "seconds_per_turn": result.own.seconds_a_turn,
        "opponent_seconds_per_turn": result.opponents.seconds_a_turn if against else None,
    }
    typer.echo(json.dumps(report))


def _check(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        choices = f"choose from {', '.join(known)}" if known else "this game has none"
        raise Failure(f"There is no {what} {name!r}; {choices}.")


def rule_options(game: "Game[Any, Any]", players: int, given: Sequence[str]) -> dict[str, object]:
    """From texts of NAME=VALUE. Raises Failure unless the game can be set up with them."""
    from msgspec.structs import fields

    known = [field.name for field in fields(game.options)]
    options: dict[str, object] = {}
    for text in given:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise Failure(f"--option takes NAME=VALUE, not {text!r}.")
        _check("option", name, known)
        if name in options:
            raise Failure(f"The option {name} is given twice.")
        try:
            options[name] = int(value)
        except ValueError:
            options[name] = {"true": True, "false": False}.get(value.lower(), value)
    try:
        game.setup(players, 0, **options)
    except ValueError as error:
        raise Failure(str(error)) from None
    return options


def in_words(result: "MatchResult", against: str | None) -> str:
    low, high = result.interval
    others = f" ({against} opponents: {result.opponents.seconds_a_turn:.3f})" if against else ""
    return (
        f"Games: {result.games}\n"
        f"Win rate: {result.win_rate:.1%} (95% interval: {low:.1%} to {high:.1%})\n"
        f"CPU seconds a turn: {result.own.seconds_a_turn:.3f}{others}"
    )
