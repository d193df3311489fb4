"""What tables need when the bot comes back."""

from datetime import UTC, datetime

from bot.store.database import Database
from bot.store.restore import every_table
from bot.store.schema import OPEN
from bot.tables.change import Change, new_token


async def after_restore(database: Database) -> None:
    """Old messages show a later position, so their controls must die and each open table be shown again."""
    now = datetime.now(UTC)
    async with database.write() as ledger:
        for table in await every_table(ledger):
            for seat in table.seats:
                seat.token = new_token()
            if table.status in OPEN:
                table.version += 1
                table.changed = table.version
                Change(ledger, table, now).new_board()
                await ledger.schedule(table.id, "deliver", now)
