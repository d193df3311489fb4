"""The containers that are quickest in Python. Compiled code has arrays in their place."""

from array import array
from typing import TYPE_CHECKING, TypeVar

T = TypeVar("T")
if TYPE_CHECKING:
    Amounts = array[float]
else:
    Amounts = array


def no_amounts(size: int) -> Amounts:
    """NumPy reads them without a copy."""
    return array("f", bytes(4 * size))


def clear(amounts: Amounts, first: int, end: int) -> None:
    amounts[first:end] = array("f", bytes(4 * (end - first)))


def packed(items: list[T]) -> list[T]:
    """A list that will not grow."""
    return items


def overwrite(target: list[int], source: list[int]) -> None:
    target[:] = source
