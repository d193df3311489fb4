"""The one source of chance in a game."""

from collections.abc import Sequence
from hashlib import shake_128
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
#: Copying one is quicker than making one.
_EMPTY_HASH = shake_128()


class Chance(Struct):
    """A hash of the seed and a counter.

    Unlike `random`, it gives the same numbers on every Python version, is two small values to
    copy, and cannot be predicted from the cards already seen.
    """

    seed: str
    uses: int = 0

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(f"{seed:x}")

    def copy(self) -> Self:
        return type(self)(self.seed, self.uses)

    def below(self, limit: int) -> int:
        return self._number(limit.bit_length()) % limit

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def rolls(self, dice: int, sides: int = 6) -> list[int]:
        """Several dice at once, for the cost of one."""
        number = self._number(dice * sides.bit_length())
        return [number // sides**die % sides + 1 for die in range(dice)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        cards = list(items)
        number = self._number(len(cards) * len(cards).bit_length())
        for last in range(len(cards) - 1, 0, -1):
            number, other = divmod(number, last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards

    def _number(self, bits: int) -> int:
        self.uses += 1
        hashed = _EMPTY_HASH.copy()
        hashed.update(f"{self.seed}:{self.uses}".encode())
        # Sixteen spare bytes put the bias of the later division below 2**-128.
        return int.from_bytes(hashed.digest(bits // 8 + 17))
