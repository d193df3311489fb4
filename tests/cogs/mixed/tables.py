"""All that the mixes read from the database."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules import GAMES

UNFINISHED = ("lobby", "playing", "shelved")


class Seat(NamedTuple):
    number: int
    person: int | None
    computer: str | None
    kept_for: int | None
    waited: bool
    overdue: bool

    @property
    def owner(self):
        return self.person or self.kept_for

    @property
    def occupant(self):
        return self.person, self.computer, self.kept_for


@dataclass(frozen=True)
class Table:
    id: int = 0
    status: str = "none"
    game: str = ""
    saved: bytes | None = None
    seats: tuple[Seat, ...] = ()

    @cached_property
    def state(self):
        return self.saved and GAMES[self.game].load(self.saved)

    @cached_property
    def waiting(self):
        """The seats that the rules wait for."""
        playing = self.status == "playing"
        return [self.seats[number] for number in GAMES[self.game].waiting(self.state)] if playing else []

    @property
    def people(self):
        return {seat.person for seat in self.seats if seat.person}

    @property
    def computers(self):
        return [seat for seat in self.seats if seat.computer]

    def seat_of(self, person):
        """Of several, the one that is due."""
        return next((seat for seat in (*self.waiting, *self.seats) if seat.person == person.id), None)


def newest(room):
    found = room.query(
        "SELECT id, status, game, state FROM tables WHERE place != 'dm' ORDER BY id DESC LIMIT 1"
    )
    if not found:
        return Table()
    seats = room.query(
        "SELECT number, person_id, computer, kept_for, waiting_since IS NOT NULL, overdue "
        "FROM seats WHERE table_id = ? ORDER BY number",
        found[0][0],
    )
    return Table(*found[0], tuple(Seat(*seat) for seat in seats))


def has_any_seat(room, person):
    return bool(room.query("SELECT 1 FROM seats WHERE ? IN (person_id, kept_for)", person.id))
