"""Brings a database up to this version's schema, after copying it if it is a file."""

import logging
from importlib.resources import files
from pathlib import Path

from sqlalchemy import Connection, func, select

from bot.store.address import Address
from bot.store.errors import StoreError
from bot.store.formats import format_of, newest
from bot.store.sqlite import create_privately

log = logging.getLogger(__name__)
SCRIPTS = str(files(__package__) / "migrations")
#: The key of PostgreSQL's advisory lock. Every version must use the same.
_MIGRATING = int.from_bytes(b"parlour")


def migrate(connection: Connection, address: Address) -> None:
    with connection.begin():
        current = format_of(connection, address)
    if current == newest():
        return
    if current is not None and address.file:
        _back_up(connection, Path(f"{address.file}.format-{current}.bak"))
    with connection.begin():
        if address.file:
            _clear_broken_references(connection)
        upgrade(connection, address)


def upgrade(connection: Connection, address: Address) -> None:
    """Within the caller's transaction, until whose end any other process that would migrate waits."""
    if address.file is None:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
    # Whoever held the lock may have migrated it, even to a later format.
    if format_of(connection, address) != newest():
        from alembic import command  # noqa: PLC0415 - it takes 9 MiB, and most starts have nothing to migrate
        from alembic.config import Config  # noqa: PLC0415

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
        command.upgrade(config, "head")


def _clear_broken_references(connection: Connection) -> None:
    """A migration that copies a row whose parent is missing would fail, and so cost every other table.

    Each gets what deleting its parent would have done. The copy made before migrating keeps the rest.
    """
    broken = connection.exec_driver_sql(
        """SELECT broken."table", broken.rowid, keys."from", keys.on_delete
        FROM pragma_foreign_key_check AS broken JOIN pragma_foreign_key_list(broken."table") AS keys
        ON keys.id = broken.fkid"""
    )
    damaged = set()
    for name, row, column, action in broken.all():
        found = connection.exec_driver_sql(f'SELECT * FROM "{name}" WHERE rowid = {row}').mappings().first()
        damaged.add(found and found.get("id" if name == "tables" else "table_id"))
        change = f'UPDATE "{name}" SET "{column}" = NULL' if action == "SET NULL" else f'DELETE FROM "{name}"'
        connection.exec_driver_sql(f"{change} WHERE rowid = {row}")
    for table in filter(None, damaged):
        log.warning(
            "Table %s is damaged: it referred to a missing row, and those references are cleared", table
        )


def _back_up(connection: Connection, target: Path) -> None:
    # VACUUM refuses to run in a transaction, so it goes around SQLAlchemy.
    cursor = connection.connection.cursor()
    try:
        # An earlier copy is from a migration that failed and was rolled back, so it holds nothing more.
        target.unlink(missing_ok=True)
        create_privately(target)
        cursor.execute("VACUUM INTO ?", (str(target),))
    except (OSError, connection.dialect.loaded_dbapi.Error) as error:
        raise StoreError(
            f"The database could not be copied to {target} before migrating: {error}."
        ) from error
    finally:
        cursor.close()
    log.info("Copied the database to %s before migrating it", target)
