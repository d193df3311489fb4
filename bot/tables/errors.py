"""How a table says no."""

from collections.abc import Callable
from datetime import datetime

from bot.types import Status
from render.refusals import GAME_OVER
from render.scene import TableInfo
from render.text.language import N_, Language
from render.text.markup import moment, plain

#: A value that has to be put in the reader's language.
Translatable = Callable[[Language], str]

NOT_SEATED = N_(
    "You are not playing at this table. You can watch here, or start your own in another channel."
)
SEAT_KEPT = N_("A computer is keeping your seat. `/game replace` takes it back.")
PRIVATE = N_("This table is only for its players and the people whom they invite.")
NO_SUCH_SEAT = N_("This table has no such seat.")
NO_SUCH_TABLE = N_("I no longer have that table. `/games` lists the ones you are at.")
CLOSED = N_("This table has been closed.")
_WRONG_STATUS: dict[Status, str] = {
    "lobby": N_("This game has not begun yet."),
    "playing": N_("This game has already begun."),
    "shelved": N_("This game is shelved. `/game resume` brings it back."),
    "finished": GAME_OVER,
    "abandoned": CLOSED,
}


class Refusal(Exception):
    """Nothing was changed. `message` is a catalogue message, and its values are shown as plain text."""

    def __init__(self, message: str, **values: object | Translatable) -> None:
        super().__init__(message)
        self.message = message
        self.values = values

    def text(self, say: Language) -> str:
        def shown(value: object) -> str:
            if isinstance(value, datetime):
                return moment(value)
            return plain(str(value(say) if callable(value) else value))

        return say(self.message, **{name: shown(value) for name, value in self.values.items()})


class Occupied(Refusal):
    """The channel has an open table already, whose board is at `url`."""

    def __init__(self, url: str, *, in_dm: bool = False) -> None:
        super().__init__(
            N_(
                "A DM holds one practice game at a time, and `/game board` shows yours. Finish it or end it "
                "with `/game abandon`, or start the other in a server channel."
            )
            if in_dm
            else N_("This channel already has a table: {url}. For a second one, start with `thread: True`.")
        )
        self.url = url

    def text(self, say: Language) -> str:
        return say(self.message, url=self.url)


class Unreadable(Refusal):
    """The table's game is not installed, or its rows are damaged. `table` is the little that is known."""

    def __init__(self, table: TableInfo) -> None:
        super().__init__(
            CLOSED
            if table.status == "abandoned"
            else N_(
                "I cannot open this table: its game is not installed here, or its record is damaged. The "
                "bot's operator may be able to mend that, or `/game abandon` closes it."
            )
        )
        self.table = table


class Stale(Exception):
    """The control was made for a position that has since changed."""


def require_status(status: Status, *allowed: Status) -> None:
    if status not in allowed:
        raise Refusal(_WRONG_STATUS[status])
