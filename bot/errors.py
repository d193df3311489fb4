"""The errors that every layer may meet."""


class OperatorError(Exception):
    """Its text names a cause that the operator can put right. It holds no secret, so it may be logged."""


class Unavailable(OperatorError):
    """The disk, a lock or the connection is at fault, and it will work again once that is put right.

    Nothing was written, unless `uncertain`: then the commit was under way, and may have been made.
    """

    def __init__(self, cause: object, *, uncertain: bool = False) -> None:
        self.cause = " ".join(str(cause).split()).rstrip(".")
        self.uncertain = uncertain
        super().__init__(f"The database is unavailable: {self.cause}.")
