"""What follows from a lobby's seats after each change: it has enough players, or it begins by itself."""

from bot.corrections import Corrections
from bot.tables import lobby
from bot.tables.change import Change


async def settle(change: Change, corrections: Corrections) -> Change:
    table = change.table
    if table.status != "lobby":
        return change
    enough = len(table.seats) >= change.game.players[0]
    table.ready_at = (table.ready_at or change.now) if enough else None
    if table.players and len(table.seats) >= table.players:
        await lobby.start_game(change, corrections)
    return change
