"""Bundles that let the operator replay a fault. Each holds a game's whole secret state."""

import logging
import secrets
import traceback
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from importlib.metadata import version
from typing import Any

import msgspec

from bot.store.repository import Repository
from bot.store.schema import ReportRow, TableRow
from bot.store.transactions import Transactions
from bot.tables.errors import Refusal
from bot.tables.scenes import scene_of
from bot.tables.types import Person
from bot.types import UNFINISHED
from render.records.narration import anonymous_table
from render.screens import play
from render.text.language import N_, language
from render.text.markup import one_line
from rules import GAMES
from rules.contract import Event, Move

log = logging.getLogger(__name__)

WORDS_LENGTH = 500
#: For each table, of faults and of players' own reports, so that neither can fill the disk.
MOST_REPORTS = 20
#: A report this soon after a fault of the same person's is about that fault.
_ABOUT_THE_FAULT = timedelta(hours=1)


class Bundle(msgspec.Struct):
    """States, moves and events are text in the game's own codecs, so that damaged ones can be kept too."""

    format: int
    parlour: str
    game: str
    revision: int
    options: dict[str, Any]
    players: int
    seed: str | None
    state: str | None
    #: The steps that the board tells of: the seat, its moves and their events.
    steps: list[tuple[int, str, str]]
    #: Whose press it was, the moves that it tried to make, and what was raised.
    seat: int | None
    moves: str
    traceback: str


def new_reference() -> str:
    return secrets.token_hex(4)


class Reports:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def record_fault(
        self, error: Exception, table: int | None, person: int | None = None, moves: Sequence[Move] = ()
    ) -> str:
        """Logs it, saves a bundle that replays it, and returns its reference. It never raises."""
        reference = new_reference()
        log.error("Fault %s", reference, exc_info=error, extra={"table": table, "reference": reference})
        if table:
            try:
                trace = "".join(traceback.format_exception(error))
                await self._save_fault(table, reference, person, moves, trace)
            except Exception as failure:  # noqa: BLE001 - the caller is handling an error already
                log.warning(
                    "The bundle for fault %s could not be saved: %s", reference, type(failure).__name__
                )
        return reference

    async def _save_fault(
        self, table: int, reference: str, person: int | None, moves: Sequence[Move], trace: str
    ) -> None:
        async with self._transactions.write() as repository:
            row, earlier = await repository.table(table), await repository.reports(table)
            if row and row.game in GAMES and sum(not report.words for report in earlier) < MOST_REPORTS:
                now = self._transactions.now()
                repository.add(await _report(repository, now, row, reference, person, moves, trace))

    async def save_words(self, table: int, person: Person, words: str) -> str:
        """Returns the report's reference."""
        words, now = one_line(words)[:WORDS_LENGTH] or "…", self._transactions.now()
        async with self._transactions.write() as repository:
            row, earlier = await repository.table(table), await repository.reports(table)
            assert row is not None
            if sum(bool(report.words) for report in earlier) >= MOST_REPORTS:
                raise Refusal(
                    N_(
                        "This table has {most} reports, which is the most I keep. Please tell the bot's "
                        "operator."
                    ),
                    most=MOST_REPORTS,
                )
            recent = now - _ABOUT_THE_FAULT
            faults = [r for r in earlier if r.person_id == person.id and not r.words and r.made_at > recent]
            report = faults[-1] if faults else await _report(repository, now, row, new_reference(), person.id)
            report.words = words
            repository.add(report)
            return report.reference

    async def listed(self) -> list[tuple[ReportRow, bool]]:
        """Each with whether its game has ended, after which it gives nothing away."""
        async with self._transactions.read() as repository:
            reports = await repository.reports()
            tables = [await repository.outline(report.table_id) for report in reports]
            sealed = await repository.leagues.sealed_among([report.table_id for report in reports])
        return [
            (report, table is None or (table.status not in UNFINISHED and report.table_id not in sealed))
            for report, table in zip(reports, tables, strict=True)
        ]


def replay(bundle: Bundle) -> None:
    """Shows every seat the position, makes the moves and shows it again. Raises whatever that raises."""
    if bundle.state is None:
        return
    game = GAMES[bundle.game]
    state = game.load(bundle.state.encode())
    told = [event for _, _, events in bundle.steps for event in game.event_codec.load(events.encode())]
    _show(bundle, state, told)
    if bundle.seat is not None and (moves := game.move_codec.load(bundle.moves.encode())):
        told += [event for move in moves for event in game.apply(state, bundle.seat, move)]
        _show(bundle, state, told)


def _show(bundle: Bundle, state: Any, told: Sequence[Event]) -> None:
    say = language("en")
    table = anonymous_table(bundle.game, bundle.players, say)
    if GAMES[bundle.game].waiting(state):
        table = replace(table, status="playing", options=bundle.options)
    for viewer in (None, *range(bundle.players)):
        seen = [event for event in told if event.seen_by(viewer)]
        if picture := play.board(replace(scene_of(table, state, viewer, say), recap=seen)).picture:
            picture.draw()


async def _report(
    repository: Repository,
    now: datetime,
    table: TableRow,
    reference: str,
    person: int | None,
    moves: Sequence[Move] = (),
    trace: str = "",
) -> ReportRow:
    game, seats = GAMES[table.game], table.seats_of(person or 0)
    seat = next((seat for seat in seats if seat.waiting_since), seats[0] if seats else None)
    steps = await repository.steps(table.id, min(table.recap_from, table.steps))
    bundle = Bundle(
        format=1,
        parlour=version("parlour"),
        game=table.game,
        revision=game.revision,
        options=table.options,
        players=len(table.seats),
        seed=table.seed,
        state=_text(table.state) if table.state else None,
        steps=[(step.seat, _text(step.moves), _text(step.events)) for step in steps],
        seat=seat.number if seat else None,
        moves=_text(game.move_codec.dump(moves)),
        traceback=trace,
    )
    return ReportRow(
        reference=reference,
        table_id=table.id,
        person_id=person if person and await repository.people.hold(person) else None,
        made_at=now,
        words="",
        bundle=msgspec.json.encode(bundle),
    )


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
