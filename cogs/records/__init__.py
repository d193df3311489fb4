"""`/game replay`, `/game export` and `/stats`."""

from cogs.records.commands import RecordCommands
from cogs.records.stats import Stats

__all__ = ["RecordCommands", "Stats"]
