"""Discord: slash commands in, messages out. No rule and no SQL."""

from cogs.controls import Controls
from cogs.eighty_days import EightyDaysCommands
from cogs.game import GameCommands
from cogs.iberia import IberiaCommands
from cogs.notredame import NotreDameCommands
from cogs.overview import Overview

COGS = (Controls, GameCommands, Overview, IberiaCommands, NotreDameCommands, EightyDaysCommands)
