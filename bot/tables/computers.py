"""Asks the computer players for their moves, and for hints."""

import logging
from collections.abc import AsyncIterator
from functools import partial
from hashlib import blake2b

from bot import ai
from bot.ai.turn import suggest_turn
from bot.ai.worker import Workers
from bot.tables import play
from bot.tables.errors import Refusal, Stale
from bot.tables.loaded import LoadedTable
from bot.tables.reports import Reports
from bot.tables.service import Table
from bot.tables.tried import Tried
from bot.types import Level
from render.motive import Motive
from render.text.language import N_
from rules.contract import Move

log = logging.getLogger(__name__)

NO_HINTS = N_("This game has no computer player, so I have no hint to give.")

#: Far more than any run of turns between two people's. It ends a loop that a fault might start.
_MOST_DECISIONS = 2000


class Computers:
    def __init__(self, reports: Reports, effort: float) -> None:
        self._reports = reports
        self._effort = effort
        self._hinting: set[int] = set()
        self.workers = Workers()

    async def play(self, table: Table) -> AsyncIterator[LoadedTable]:
        """Saves one move at a time until none is left. Yields the table before each, and at the end."""
        passed: set[tuple[int, int]] = set()
        for _ in range(_MOST_DECISIONS):
            yield (loaded := await table.load_position())
            seat = _next_to_ask(loaded, passed)
            if seat is None:
                return
            move, motive = await self._decide(loaded, seat)
            if move is None:
                passed.add((seat, loaded.steps))
                continue
            try:
                await table.change_as_bot(
                    play.play_for_computer, seat, move, motive, loaded.seats[seat].token
                )
            except Stale:
                continue
        raise RuntimeError(f"The computers at table {table.id} do not come to an end.")

    async def suggest(self, loaded: LoadedTable, asked: Tried, person: int) -> tuple[list[Move], Motive]:
        """A turn, with its reason. One at a time for each person, so that nobody can queue up the workers."""
        if person in self._hinting:
            raise Refusal(N_("I am still working out your last hint."))
        self._hinting.add(person)
        seed, budget = _seed(f"hint {loaded.id}", loaded.steps), self._budget(loaded, "strong")
        try:
            return await self.workers.run(
                partial(suggest_turn, loaded.game, asked.origin, asked.seat, seed, budget, _humans(loaded))
            )
        finally:
            self._hinting.remove(person)

    async def _decide(self, loaded: LoadedTable, seat: int) -> tuple[Move | None, Motive]:
        """Moves at random if the game has no computer player or it fails, so that no table stalls."""
        row, moves = loaded.seats[seat], loaded.moves(seat)
        assert row.computer is not None
        if loaded.game not in ai.PLAYERS:
            return _random_move(loaded, seat), Motive("")
        try:
            advice = await self._advise(loaded, seat, row.computer, row.mind)
            if advice.move in moves or (advice.move is None and seat not in loaded.waiting):
                return advice.move, advice.motive
            log.error("A computer chose no legal move", extra={"table": loaded.id})
        except Exception as error:  # noqa: BLE001 - the table must go on
            await self._reports.record_fault(error, loaded.id)
        return _random_move(loaded, seat), Motive("")

    async def _advise(self, loaded: LoadedTable, seat: int, level: Level, seed: str | None) -> ai.Advice:
        view, number, budget = loaded.view(seat), _seed(seed, loaded.steps), self._budget(loaded, level)
        return await self.workers.run(
            partial(ai.choose, loaded.game, view, number, level, budget, humans=_humans(loaded))
        )

    def _budget(self, loaded: LoadedTable, level: Level) -> int:
        return max(1, round(ai.PLAYERS[loaded.game].budgets[level] * self._effort))


def _humans(loaded: LoadedTable) -> list[int]:
    return [row.number for row in loaded.seats if row.person_id]


def _next_to_ask(loaded: LoadedTable, passed: set[tuple[int, int]]) -> int | None:
    """Those who might cut in come first, or the turn would go on without them."""
    if loaded.status != "playing":
        return None
    player = ai.PLAYERS.get(loaded.game)
    seats = [row.number for row in loaded.seats if row.computer]
    for seat in seats:
        asked = seat in loaded.waiting or (seat, loaded.steps) in passed
        if player and not asked and player.may_interject(loaded.view(seat)):
            return seat
    return next((seat for seat in seats if seat in loaded.waiting), None)


def _random_move(loaded: LoadedTable, seat: int) -> Move | None:
    if seat not in loaded.waiting:
        return None
    proper = [move for move in loaded.moves(seat) if not move.aside]
    return proper[_seed(loaded.seats[seat].mind, loaded.steps) % len(proper)]


def _seed(seed: str | None, steps: int) -> int:
    return int.from_bytes(blake2b(f"{seed} {steps}".encode(), digest_size=8).digest())
