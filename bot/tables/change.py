"""One change to one table, inside the transaction that will save it."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.store.ledger import Ledger
from bot.store.schema import PersonRow, SeatRow, TableRow
from bot.tables.guests import Person, Refusal
from render.language import N_
from render.refusals import GAME_OVER
from render.scene import Status
from rules import GAMES
from rules.contract import Game

NOT_SEATED = N_(
    "You are not playing at this table. You can watch here, or start your own in another channel."
)
_NOT_NOW: dict[Status, str] = {
    "lobby": N_("This game has not begun yet."),
    "playing": N_("This game has already begun."),
    "finished": GAME_OVER,
    "abandoned": N_("This table has been closed."),
}


def new_token() -> str:
    return secrets.token_hex(5)


def require(table: TableRow, *statuses: Status) -> None:
    if table.status not in statuses:
        raise Refusal(_NOT_NOW[table.status])


def require_seat(table: TableRow, person: Person) -> SeatRow:
    seat = table.seat_of(person.id)
    if seat is None:
        raise Refusal(NOT_SEATED)
    return seat


@dataclass
class Change:
    ledger: Ledger
    table: TableRow
    now: datetime
    #: Nobody else may know of it, so even an edit of the board would say too much.
    secret: bool = False

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.table.game]

    def new_board(self) -> None:
        self.table.board = self.table.version

    def call(self, seat: SeatRow) -> None:
        """The seat is due one ping."""
        seat.call = self.table.version


async def meet(ledger: Ledger, person: Person) -> PersonRow:
    """Keep the person's language, for messages that answer no press of theirs."""
    row = await ledger.person(person.id)
    if row is None:
        ledger.add(row := PersonRow(id=person.id, locale=person.locale))
        await ledger.flush()
    row.locale = person.locale
    return row
