"""Who asks the host for something, from where, and how it says no."""

from dataclasses import dataclass

from render.language import Language
from render.markup import plain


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


class Refusal(Exception):
    """Nothing was changed. `message` is a catalogue message, and its values are shown as plain text."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def text(self, say: Language) -> str:
        return say(self.message, **{name: plain(str(value)) for name, value in self.values.items()})


class Stale(Exception):
    """The control was made for a position that has since changed."""


class Occupied(Exception):
    """The channel has an open table already."""

    def __init__(self, table: int) -> None:
        super().__init__(table)
        self.table = table
