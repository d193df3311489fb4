"""Bundles that let the operator replay a fault. Each holds a game's whole secret state."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from importlib.metadata import version
from typing import Any

import msgspec

from bot.store.ledger import Ledger
from bot.store.schema import UNFINISHED, ReportRow, SeatRow, StepRow, TableRow
from bot.tables.guests import Person, Refusal
from bot.tables.host import Host
from bot.tables.reading import Reading
from render.language import N_
from render.markup import one_line
from render.screens import play
from rules import GAMES
from rules.contract import Move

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


async def save_fault(
    host: Host, table: int, reference: str, person: int | None, moves: Sequence[Move], traceback: str
) -> None:
    async with host.writing() as ledger:
        row, earlier = await ledger.table(table), await ledger.reports(table)
        if row and sum(not report.words for report in earlier) < MOST_REPORTS:
            ledger.add(await _report(host, ledger, row, reference, person, moves, traceback))


async def save_words(host: Host, table: int, person: Person, words: str) -> str:
    """Returns the report's reference."""
    words = one_line(words)[:WORDS_LENGTH] or "…"
    async with host.writing() as ledger:
        row, earlier = await ledger.table(table), await ledger.reports(table)
        assert row is not None
        if sum(bool(report.words) for report in earlier) >= MOST_REPORTS:
            raise Refusal(
                N_(
                    "This table has {most} reports, which is the most I keep. Please tell the bot's operator."
                ),
                most=MOST_REPORTS,
            )
        recent = host.clock() - _ABOUT_THE_FAULT
        faults = [r for r in earlier if r.person_id == person.id and not r.words and r.made_at > recent]
        report = (
            faults[-1] if faults else await _report(host, ledger, row, new_reference(), person.id, (), "")
        )
        report.words = words
        ledger.add(report)
        return report.reference


async def listed(host: Host) -> list[tuple[ReportRow, bool]]:
    """Each with whether its game has ended, after which it gives nothing away."""
    async with host.database.read() as ledger:
        reports = await ledger.reports()
        tables = [await ledger.table(report.table_id) for report in reports]
    return [
        (report, table is None or table.status not in UNFINISHED)
        for report, table in zip(reports, tables, strict=True)
    ]


def replay(bundle: Bundle, host: Host) -> None:
    """Shows every seat the position, makes the moves and shows it again. Raises whatever that raises."""
    if bundle.state is None:
        return
    game = GAMES[bundle.game]
    state = game.load(bundle.state.encode())
    told = [events.encode() for _, _, events in bundle.steps]
    _show(bundle, host, state, told)
    if bundle.seat is not None and (moves := game.move_codec.load(bundle.moves.encode())):
        events = [event for move in moves for event in game.apply(state, bundle.seat, move)]
        _show(bundle, host, state, [*told, game.event_codec.dump(events)])


def _show(bundle: Bundle, host: Host, state: Any, told: list[bytes]) -> None:
    game, now = GAMES[bundle.game], host.clock()
    waiting = game.waiting(state)
    seats = [
        SeatRow(number=number, name="", token="", plan="", waiting_since=now if number in waiting else None)
        for number in range(bundle.players)
    ]
    table = TableRow(
        id=0,
        game=bundle.game,
        status="playing" if waiting else "finished",
        options=bundle.options,
        locale="en",
        state=game.dump(state),
        recap_from=0,
        seats=seats,
    )
    reading = Reading(table, now, steps=[StepRow(number=n, events=events) for n, events in enumerate(told)])
    for viewer in (None, *range(bundle.players)):
        if picture := play.board(reading.scene(viewer, reading.say)).picture:
            picture.draw()


async def _report(
    host: Host,
    ledger: Ledger,
    table: TableRow,
    reference: str,
    person: int | None,
    moves: Sequence[Move],
    traceback: str,
) -> ReportRow:
    game, seat = GAMES[table.game], table.seat_of(person or 0)
    steps = await ledger.steps(table.id, min(table.recap_from, table.steps))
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
        traceback=traceback,
    )
    return ReportRow(
        reference=reference,
        table_id=table.id,
        person_id=person if person and await ledger.person(person) else None,
        made_at=host.clock(),
        words="",
        bundle=msgspec.json.encode(bundle),
    )


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
