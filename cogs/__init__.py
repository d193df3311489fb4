"""Discord: slash commands in, messages out. No rule and no SQL."""

from cogs.burgundy import BurgundyCommands
from cogs.eighty_days import EightyDaysCommands
from cogs.game import GameCommands
from cogs.gateway_events import GatewayEvents
from cogs.iberia import IberiaCommands
from cogs.leagues import LeagueCommands
from cogs.lobby import Lobby
from cogs.notredame import NotreDameCommands
from cogs.overview import Overview
from cogs.records import Stats
from cogs.reference import Reference
from cogs.server import ServerCommands
from cogs.server_tables import ServerTables
from cogs.settings import SettingsCommands

COGS = (
    GatewayEvents,
    Lobby,
    GameCommands,
    Overview,
    ServerTables,
    ServerCommands,
    SettingsCommands,
    Reference,
    Stats,
    LeagueCommands,
    IberiaCommands,
    NotreDameCommands,
    EightyDaysCommands,
    BurgundyCommands,
)
