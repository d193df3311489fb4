"""What people do. Importing a module registers its actions."""

from tests.cogs.mixed.actions import (
    going_back,
    lobby,
    moves,
    practice,
    seats,
    time_passing,
    user_settings,
    wandering,
)
from tests.cogs.mixed.actions.runner import ACTIONS, run

__all__ = [
    "ACTIONS",
    "going_back",
    "lobby",
    "moves",
    "practice",
    "run",
    "seats",
    "time_passing",
    "user_settings",
    "wandering",
]
