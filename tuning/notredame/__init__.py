"""Tunes Notre Dame's computer player: `python -m tuning.notredame`."""

from numba import njit

import tuning.notredame.vectors  # noqa: F401
from bot.ai.notredame import borough, cards, carriage, evaluation, hires, inputs, rivals, search
from tuning.compiler import allow

allow(borough, cards, carriage, evaluation, hires, inputs, rivals, search)


def compile_player() -> None:
    """From now on the player's longer searches run as machine code, and give what they gave before."""
    for module, names in ((evaluation, ["evaluator_of"]), (search, ["one_card", "two_cards", "rollout"])):
        for name in names:
            setattr(module, name, njit(getattr(module, name)))
