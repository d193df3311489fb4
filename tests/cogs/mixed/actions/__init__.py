"""What people do. Importing a module registers its actions."""

from importlib import import_module
from pkgutil import iter_modules

from tests.cogs.mixed.actions.runner import ACTIONS, run

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")

__all__ = ["ACTIONS", "run"]
