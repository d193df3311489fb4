"""Brings a database up to this version's schema, after copying it."""

import logging
from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

log = logging.getLogger(__name__)
SCRIPTS = str(files(__package__) / "migrations")


class StoreError(Exception):
    """The database cannot be used. The text is one line for the operator."""


def migrate(connection: Connection, scripts: str = SCRIPTS) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    path = connection.engine.url.database
    with connection.begin():
        current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    if current is not None:
        if current not in known:
            raise StoreError(
                f"The database {path} is from a newer Parlour (format {current}); upgrade Parlour."
            )
        _back_up(connection, Path(f"{path}.format-{current}.bak"))
    with connection.begin():
        command.upgrade(config, "head")


def _back_up(connection: Connection, target: Path) -> None:
    # An earlier copy is from a migration that failed and was rolled back, so it holds nothing more.
    target.unlink(missing_ok=True)
    # VACUUM refuses to run in a transaction, so it goes around SQLAlchemy.
    cursor = connection.connection.cursor()
    try:
        cursor.execute("VACUUM INTO ?", (str(target),))
    except connection.dialect.loaded_dbapi.Error as error:
        raise StoreError(
            f"The database could not be copied to {target} before migrating: {error}."
        ) from error
    finally:
        cursor.close()
    log.info("Copied the database to %s before migrating it", target)
