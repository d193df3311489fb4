"""What people do. Importing a module registers its actions."""

from tests.cogs.mixed.actions import (
    league_signup,
    lobby,
    moves,
    seats,
    time_passing,
    user_settings,
    wandering,
)
from tests.cogs.mixed.actions.runner import ACTIONS, run

__all__ = [
    "ACTIONS",
    "league_signup",
    "lobby",
    "moves",
    "run",
    "seats",
    "time_passing",
    "user_settings",
    "wandering",
]
