"""What people do. Importing a module registers its actions."""

from tests.cogs.mixed.actions import leaving, lobby, moves, seats, time_passing, user_settings, wandering
from tests.cogs.mixed.actions.runner import ACTIONS, run

__all__ = [
    "ACTIONS",
    "leaving",
    "lobby",
    "moves",
    "run",
    "seats",
    "time_passing",
    "user_settings",
    "wandering",
]
