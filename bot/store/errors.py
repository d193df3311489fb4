"""How the store fails."""

from sqlalchemy import exc

from bot.errors import OperatorError, Unavailable

#: What reading a value raises when it is not of its column's type. SQLite stores any value in any column.
UNREADABLE = (ValueError, TypeError, exc.OperationalError)


class StoreError(OperatorError):
    """The database cannot be used. The text is one line for the operator."""


class Unsupported(StoreError):
    """This installation cannot use the database, however often it tries."""


class Conflict(Exception):
    """Another writer got there first. Nothing was written: read again and check again."""


class Damaged(Exception):
    """A value in the rows of that table cannot be read."""


class Interrupted(Unavailable):
    """No answer came, so whatever had been asked may have been done."""
