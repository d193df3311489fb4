"""Named places in a flat list, and empty lists that Numba can type."""

from typing import TypeVar

T = TypeVar("T")


class Layout:
    def __init__(self) -> None:
        self.size = 0

    def add(self, places: int = 1) -> int:
        """The first of so many new places."""
        self.size += places
        return self.size - places


def none_like(example: T) -> list[T]:
    """An empty list for other functions to fill."""
    return [example] * 0
