"""The one failure of the database that every layer has to answer for."""


class Unavailable(Exception):
    """The disk, a lock or the connection is at fault, and it will work again once that is put right.

    Nothing was written, unless `uncertain`: then the commit was under way, and may have been made.
    """

    def __init__(self, cause: object, *, uncertain: bool = False) -> None:
        self.cause = " ".join(str(cause).split()).rstrip(".")
        self.uncertain = uncertain
        super().__init__(f"The database is unavailable: {self.cause}.")
