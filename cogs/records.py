"""`/game replay`, `/game export` and `/stats`."""

from cogs.kit.desk_cog import DeskCog


class RecordCommands(DeskCog):
    """A part of `/game`."""


class Stats(DeskCog):
    pass
