"""What a control carries: `format:table:token:verb:argument`. Old messages keep theirs for ever."""

import re
from dataclasses import dataclass

from render.screen import Act, Verb

_FORMAT = "1"
#: A list's own verb. Each of its options holds a whole custom id as its value.
_LIST = "list"
_SHAPE = re.compile(rf"{_FORMAT}:([0-9]{{1,9}}):([0-9a-f]*):([a-z]+):([a-z0-9_/@]{{0,100}})")


@dataclass(frozen=True)
class Press:
    table: int
    act: Act

    @property
    def number(self) -> int | None:
        """The argument, or its first part, if that is a number."""
        head = self.act.argument.partition("/")[0]
        return int(head) if head.isdecimal() else None


def encode(table: int, act: Act) -> str:
    return f"{_FORMAT}:{table}:{act.token}:{act.verb}:{act.argument}"


def for_list(table: int, row: int) -> str:
    return f"{_FORMAT}:{table}::{_LIST}:{row}"


def decode(custom_id: str, values: list[str]) -> Press | None:
    """None for anything that this version did not write."""
    found = _SHAPE.fullmatch(custom_id)
    if found is None:
        return None
    table, token, verb, argument = found.groups()
    if verb == _LIST:
        return decode(values[0], []) if len(values) == 1 else None
    return Press(int(table), Act(Verb(verb), argument, token)) if verb in set(Verb) else None
