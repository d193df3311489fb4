"""Who asks the host for something, from where, and how it says no."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from render.language import Language
from render.markup import moment, plain
from render.scene import Level


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    locale: str = "en"


@dataclass(frozen=True)
class Place:
    """A channel or thread of a server."""

    guild_id: int
    guild_name: str
    channel_id: int
    channel_name: str
    locale: str = "en"


@dataclass(frozen=True)
class House:
    """How a table is run, whatever its game."""

    #: In hours: the time for a turn, and the wait before the first reminder. 0 is none.
    clock: int = 0
    reminders: int = 24
    hints: bool = False
    computers: tuple[Level, ...] = ()


@dataclass(frozen=True)
class Limits:
    """The most open tables."""

    per_server: int = 100
    per_person: int = 25


#: A value that has to be put in the reader's language.
Worded = Callable[[Language], str]


class Refusal(Exception):
    """Nothing was changed. `message` is a catalogue message, and its values are shown as plain text."""

    def __init__(self, message: str, **values: object | Worded) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def text(self, say: Language) -> str:
        def shown(value: object) -> str:
            if isinstance(value, datetime):
                return moment(value)
            return plain(str(value(say) if callable(value) else value))

        return say(self.message, **{name: shown(value) for name, value in self.values.items()})


class Stale(Exception):
    """The control was made for a position that has since changed."""


class Occupied(Exception):
    """The channel has an open table already."""

    def __init__(self, table: int) -> None:
        super().__init__(table)
        self.table = table
