"""A whole turn as a computer would play it, as far as it can be known beforehand."""

from collections.abc import Collection

from bot.ai import choose
from render.motive import Motive
from rules import GAMES
from rules.contract import Move
from rules.trial import Trial, flattened


def suggest_turn(
    key: str, imagined: bytes, seat: int, seed: int, budget: int, humans: Collection[int]
) -> tuple[list[Move], Motive]:
    """From a dumped state that was imagined from a view. The reason is that of the first move."""
    game = GAMES[key]
    trial, motives = Trial(game, game.load(imagined), seat, seat), []
    while not trial.end:
        advice = choose(key, game.view(trial.state, seat), seed, "strong", budget, humans=humans)
        motives.append(advice.motive)
        if advice.move is None or trial.follow([(advice.move,)]):
            break
    return flattened(trial.pressed), motives[0]
