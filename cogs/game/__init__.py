"""`/game`: commands for the table in this channel, whatever its game."""

from discord.ext import commands

from cogs.game.ending import Ending
from cogs.game.going_back import GoingBack
from cogs.game.history import HistoryCommands
from cogs.game.own_seats import OwnSeats
from cogs.game.pace import Pace
from cogs.game.playing import Playing
from cogs.game.seats import Seats
from cogs.game.trying import Trying
from cogs.records import RecordCommands
from cogs.records.reviews import ReviewCommands
from render.text.language import N_


class GameCommands(
    RecordCommands,
    ReviewCommands,
    Ending,
    Seats,
    Pace,
    HistoryCommands,
    GoingBack,
    OwnSeats,
    Trying,
    Playing,
    commands.GroupCog,
    name="game",
    description=N_("The table in this channel"),
):
    pass
