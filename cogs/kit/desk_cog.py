"""The base of every cog."""

from discord.ext import commands

from cogs.kit.desk import Desk


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
