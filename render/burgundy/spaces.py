"""What the controls and the picture both call an estate's spaces."""

from rules.burgundy.estates import CELLS


def space_name(space: int) -> str:
    """Its row's letter from the top, then its place in the row from the left: "a1" to "g4"."""
    row, column = CELLS[space]
    return f"{chr(ord('a') + row)}{column + 1}"
