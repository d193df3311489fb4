"""Tunes Notre Dame's computer player: `python -m tuning.notredame`."""

from numba import njit

import tuning.notredame.vectors  # noqa: F401
from bot.ai.notredame import borough, cards, carriage, evaluation, hires, inputs, quick_play, rivals, search
from tuning.compiler import allow

allow(borough, cards, carriage, evaluation, hires, inputs, quick_play, rivals, search)


def compile_player() -> None:
    """From now on the player's longer searches run as machine code, and give what they gave before."""
    longer = {evaluation: ["evaluator_of"], search: ["one_card", "two_cards"], quick_play: ["rollout"]}
    for module, names in longer.items():
        for name in names:
            setattr(module, name, njit(getattr(module, name)))
