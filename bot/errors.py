"""The base of the errors that are written for the operator."""


class OperatorError(Exception):
    """Its text names a cause that the operator can put right. It holds no secret, so it may be logged."""
