"""Checking that each stored table can be read and played on."""

from dataclasses import dataclass
from typing import get_args

import msgspec

from bot.store import damage
from bot.store.archive import Archive
from bot.store.database import Database
from bot.store.errors import Damaged
from bot.store.repository import Repository
from bot.store.schema import TableRow
from bot.tables.loaded import LoadedTable
from bot.takebacks import TakenBack
from bot.types import Status
from rules import GAMES


@dataclass(frozen=True)
class Damage:
    table: int
    #: It quotes no stored value but the game's name, since a state is secret.
    cause: str
    #: False if a value does not fit its column, which only SQLite can store.
    portable: bool = True

    def __str__(self) -> str:
        return f"Table {self.table} is damaged: {self.cause}."


async def damaged_tables(database: Database) -> list[Damage]:
    """Changes nothing. The database must be in this version's format. Raises StoreError."""
    found = []
    with database.explaining("read"):
        async with database.read() as repository:
            tables = await damage.table_ids(repository)
        for table in tables:
            async with database.read() as repository:
                found.append(await check(repository, table))
    return [one for one in found if one]


async def check(repository: Repository, table: int) -> Damage | None:
    if rows := await damage.unreadable_rows(repository, table):
        return Damage(table, f"a row in `{rows}` is not valid", portable=False)
    cause = await _cause(repository, table)
    return Damage(table, cause) if cause else None


async def _cause(repository: Repository, number: int) -> str | None:
    try:
        table = await repository.table(number)
    except Damaged:
        return "a player's row in `people` is not valid"
    assert table is not None
    game = GAMES.get(table.game)
    if game is None:
        return f"its game, {table.game!r}, is not installed"
    if table.status not in get_args(Status):
        return "its status is not valid"
    if [seat.number for seat in table.seats] != list(range(len(table.seats))):
        return "a seat is missing"
    steps, snapshots = await repository.steps(number, 1), await Archive(repository).snapshots(number)
    part = "a seat"
    try:
        LoadedTable(table, table.opened_at).check()
        part = "its options"
        msgspec.convert(table.options, game.options)
        if table.state is None and table.status in ("lobby", "abandoned"):
            return None
        part = "its state"
        game.load(table.state or b"")
        for step in steps:
            part = f"step {step.number}"
            game.event_codec.load(step.events)
            # Moves made under other rules are never read again.
            if step.revision == game.revision:
                game.move_codec.load(step.moves)
            if step.before:
                game.load(step.before)
        for after, state in snapshots.items():
            part = f"its snapshot after step {after}"
            game.load(state)
        for takeback in await repository.takebacks(number):
            part = f"takeback {takeback.number}"
            if takeback.standing in ("asked", "done"):
                TakenBack.load(takeback.record or b"").require_readable(game)
    except (ValueError, TypeError):
        return f"{part} cannot be read"
    return _seats_cause(table)


def _seats_cause(table: TableRow) -> str | None:
    assert table.state is not None
    game = GAMES[table.game]
    state = game.load(table.state)

    def in_game(seat: int) -> bool:
        try:
            game.view(state, seat)
        except ValueError:
            return False
        return True

    if in_game(len(table.seats)) or not in_game(len(table.seats) - 1):
        return "its seats are not those of its game"
    if table.status == "playing" and not all(seat.person_id or seat.computer for seat in table.seats):
        return "a seat has no player"
    return None
