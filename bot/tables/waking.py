"""What tables need when the bot comes back."""

from datetime import UTC, datetime

from bot.store.database import Database
from bot.store.schema import OPEN
from bot.tables.change import Change, new_token


async def after_restore(database: Database) -> None:
    """Old messages show a later position, so their controls must die and each open table be shown again."""
    now = datetime.now(UTC)
    async with database.write() as ledger:
        connection = await ledger.session.connection()
        for (number,) in await connection.exec_driver_sql("SELECT id FROM tables"):
            table = await ledger.table(number)
            assert table is not None
            for seat in table.seats:
                seat.token = new_token()
            if table.status in OPEN:
                table.version += 1
                table.changed = table.version
                Change(ledger, table, now).new_board()
                await ledger.schedule(table.id, "deliver", now)
