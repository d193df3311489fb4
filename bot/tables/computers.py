"""Asks the computer players for their moves, for hints, and what they make of a suggestion."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2b
from typing import TypeVar

from bot import ai
from bot.ai.judging import Judge, Verdict
from bot.ai.turn import suggest_turn
from bot.ai.worker import Workers
from bot.tables import answers, play
from bot.tables.errors import Refusal, Stale
from bot.tables.loaded import LoadedTable
from bot.tables.reports import Reports
from bot.tables.service import Table
from bot.tables.tried import Tried
from bot.tables.tried_scenes import Checked
from bot.types import Level
from render.motive import Motive
from render.text.language import N_
from rules.contract import Move
from rules.trial import flattened

T = TypeVar("T")
log = logging.getLogger(__name__)

NO_HINTS = N_("This game has no computer player, so I have no hint to give.")

#: Far more than any run of turns between two people's. It ends a loop that a fault might start.
_MOST_DECISIONS = 2000
#: Seconds that work which can wait gives way to tables, so that a busy bot still does some.
_GIVE_WAY = 10


class Computers:
    def __init__(self, reports: Reports, effort: float) -> None:
        self._reports = reports
        self._effort = effort
        self._hinting: set[int] = set()
        self._playing = 0
        self._idle = asyncio.Event()
        self._idle.set()
        self.workers = Workers()

    async def play(self, table: Table) -> AsyncIterator[LoadedTable]:
        """Saves one move at a time until none is left. Yields the table before each, and at the end."""
        passed: set[tuple[int, int]] = set()
        with self._busy():
            for _ in range(_MOST_DECISIONS):
                yield (loaded := await table.load_position())
                seat = _next_to_ask(loaded, passed)
                if seat is None:
                    return
                with suppress(Stale):
                    if suggested := loaded.suggested_to(seat):
                        await self._answer(table, loaded, seat, suggested)
                    elif not await self._move(table, loaded, seat):
                        passed.add((seat, loaded.steps))
        raise RuntimeError(f"The computers at table {table.id} do not come to an end.")

    async def in_spare_time(self, work: Callable[[], T]) -> T:
        """Does the work in a worker once no table's computers are playing, or after waiting a while."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GIVE_WAY):
                await self._idle.wait()
        return await self.workers.run(work)

    def budget(self, game: str, level: Level) -> int:
        return max(1, round(ai.PLAYERS[game].budgets[level] * self._effort))

    async def suggest(self, loaded: LoadedTable, asked: Tried, person: int) -> tuple[list[Move], Motive]:
        """A turn, with its reason. One at a time for each person, so that nobody can queue up the workers."""
        if person in self._hinting:
            raise Refusal(N_("I am still working out your last hint."))
        self._hinting.add(person)
        seed, budget = _seed(f"hint {loaded.id}", loaded.steps), self.budget(loaded.game, "strong")
        try:
            return await self.workers.run(
                partial(suggest_turn, loaded.game, asked.origin, asked.seat, seed, budget, _humans(loaded))
            )
        finally:
            self._hinting.remove(person)

    async def _move(self, table: Table, loaded: LoadedTable, seat: int) -> bool:
        """False if it chooses to do nothing."""
        move, motive = await self._decide(loaded, seat)
        if move is not None:
            await table.change_as_bot(play.play_for_computer, seat, move, motive, loaded.seats[seat].token)
        return move is not None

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
        view, number, budget = loaded.view(seat), _seed(seed, loaded.steps), self.budget(loaded.game, level)
        return await self.workers.run(
            partial(ai.choose, loaded.game, view, number, level, budget, humans=_humans(loaded))
        )

    async def _answer(
        self, table: Table, loaded: LoadedTable, seat: int, suggested: Sequence[Checked]
    ) -> None:
        """Makes the next move of the best suggestion, if that is about as good as its own plan."""
        token, player = loaded.seats[seat].token, ai.PLAYERS.get(loaded.game)
        verdicts = [await self._judge(loaded, seat, one) for one in suggested]
        best, refused = answers.choose(suggested, verdicts, player.tolerance if player else 0)
        if refused:
            await table.change_as_bot(answers.give, seat, token, refused)
        if best:
            move = answers.next_move(best, _humans(loaded))
            await table.change_as_bot(answers.follow, seat, token, best.stored.key, move)

    async def _judge(self, loaded: LoadedTable, seat: int, suggestion: Checked) -> Verdict:
        """Its loss is None if no step can be played. A computer that has no opinion goes along with it."""
        row, trial = loaded.seats[seat], suggestion.now
        assert row.computer is not None
        # One that it is following is judged again only if somebody else has moved since.
        agreed = suggestion.stored.answer is not None and suggestion.stored.answer.step == loaded.steps
        if agreed or not trial.steps or loaded.game not in ai.PLAYERS:
            return Verdict(0 if trial.steps else None)
        seed, budget = _seed(row.mind, loaded.steps), self.budget(loaded.game, row.computer)
        judge = Judge(loaded.game, seed, row.computer, budget, _humans(loaded))
        try:
            origin, moves = trial.game.dump(trial.origin), flattened(trial.pressed)
            return await self.workers.run(partial(judge.turn, origin, seat, moves))
        except Exception as error:  # noqa: BLE001 - the table must go on
            await self._reports.record_fault(error, loaded.id)
            return Verdict(0)

    @contextmanager
    def _busy(self) -> Iterator[None]:
        self._playing += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._playing -= 1
            if not self._playing:
                self._idle.set()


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
