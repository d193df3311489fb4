"""Discord: slash commands in, messages out. No rule and no SQL."""

from cogs.controls import Controls
from cogs.eighty_days import EightyDaysCommands
from cogs.game import GameCommands
from cogs.iberia import IberiaCommands
from cogs.notredame import NotreDameCommands
from cogs.overview import Overview
from cogs.records import Stats
from cogs.reference import Reference

COGS = (
    Controls,
    GameCommands,
    Overview,
    Reference,
    Stats,
    IberiaCommands,
    NotreDameCommands,
    EightyDaysCommands,
)
