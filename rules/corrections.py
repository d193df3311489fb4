"""What every game's corrections to its stand-in components have in common."""

from collections.abc import Collection, Mapping
from typing import Any


def table(key: str, value: object, known: Collection[str]) -> dict[str, Any]:
    """Raises ValueError, naming the dotted key, unless the value is a table with none but these keys."""
    if not isinstance(value, Mapping):
        raise ValueError(f"{key}: expected a table, not {value!r}.")
    for name in value:
        if name not in known:
            raise ValueError(f"{key}.{name}: unknown key; the keys are {', '.join(known)}.")
    return dict(value)
