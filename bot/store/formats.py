"""Which format a database has. It is asked at every start, so it does without Alembic."""

from sqlalchemy import Connection, inspect, text

from bot.store.errors import Unsupported

#: The migrations' revisions, newest first.
FORMATS: tuple[str, ...] = ("4", "3", "2", "1")


def format_of(connection: Connection, name: object) -> str | None:
    """None for an empty database. Raises StoreError for one from a newer version."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    current: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current is not None:
        require_known(current, name)
    return current


def newest() -> str:
    return FORMATS[0]


def require_known(number: str, name: object) -> None:
    if number not in FORMATS:
        raise Unsupported(f"The database {name} is from a newer Parlour (format {number}); upgrade Parlour.")
