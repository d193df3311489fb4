"""How the store fails."""

from bot.errors import OperatorError


class StoreError(OperatorError):
    """The database cannot be used. The text is one line for the operator."""


class Unsupported(StoreError):
    """This installation cannot use the database, however often it tries."""


class Conflict(Exception):
    """Another writer got there first. Nothing was written: read again and check again."""


class Unavailable(OperatorError):
    """The disk, a lock or the connection is at fault, and it will work again once that is put right.

    Nothing was written, unless `uncertain`: then the commit was under way, and may have been made.
    """

    def __init__(self, cause: object, *, uncertain: bool = False) -> None:
        self.cause = " ".join(str(cause).split()).rstrip(".")
        self.uncertain = uncertain
        super().__init__(f"The database is unavailable: {self.cause}.")


class Interrupted(Unavailable):
    """No answer came, so whatever had been asked may have been done."""
