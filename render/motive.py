"""Why a computer makes a move, as data that can be stored and later worded in any language."""

from msgspec import Struct


class Motive(Struct, frozen=True):
    #: The game's own. A code that its presenter no longer knows is worded as nothing.
    code: str
    #: Cities, cards, seats, amounts and the like, in the order that the code takes them.
    subjects: tuple[str | int, ...] = ()
