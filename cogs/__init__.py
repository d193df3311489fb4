"""Discord: slash commands in, messages out. No rule and no SQL."""

from cogs.controls import Controls
from cogs.eighty_days import EightyDaysCommands
from cogs.game import GameCommands
from cogs.iberia import IberiaCommands
from cogs.lobby import Lobby
from cogs.notredame import NotreDameCommands
from cogs.overview import Overview
from cogs.records import Stats
from cogs.reference import Reference
from cogs.settings import Settings
from cogs.watch import Watch

COGS = (
    Controls,
    Watch,
    Lobby,
    GameCommands,
    Overview,
    Settings,
    Reference,
    Stats,
    IberiaCommands,
    NotreDameCommands,
    EightyDaysCommands,
)
