"""A review as it is stored, at any stage of being worked out."""

import msgspec

from bot.tables.tried import Tried


class Finding(msgspec.Struct, frozen=True):
    """What a computer made of one decision."""

    #: None if it could not judge it.
    loss: float | None
    #: Its own move, as the game's codec wrote it.
    better: bytes = b""


class Moment(msgspec.Struct, frozen=True):
    """A decision that is shown. Both turns start from one state, which is imagined from the seat's view."""

    played: Tried
    advised: Tried
    #: These are the `Decision`'s.
    step: int
    turn: int
    ready: bool


class Review(msgspec.Struct):
    #: Of the rules that it was worked out under.
    revision: int
    #: The quick look at each decision so far, and by their places in that list, the proper looks.
    screened: list[Finding] = []
    examined: dict[int, Finding] = {}
    #: The largest difference first.
    moments: list[Moment] = []
    #: The presses that could not be played again.
    lost: int = 0
    done: bool = False

    @property
    def findings(self) -> list[Finding]:
        return [self.examined.get(at, quick) for at, quick in enumerate(self.screened)]

    def dump(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def load(data: bytes, revision: int) -> "Review":
        """One that is damaged, or of other rules, is begun again."""
        try:
            review = msgspec.msgpack.decode(data, type=Review)
        except msgspec.DecodeError:
            return Review(revision)
        return review if review.revision == revision else Review(revision)
