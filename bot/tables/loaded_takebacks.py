"""A loaded table's takebacks, given out one viewer's share at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from bot.store.schema import HandoverRow, StepRow, TableRow, TakebackRow
from bot.tables import takeback_points
from bot.takebacks import PastNames, TakenBack, placed
from render.takeback import Point, Standing, Takeback, TakebackRequest
from rules import GAMES
from rules.contract import Event


@dataclass(frozen=True)
class Preview:
    """What a player is shown before they ask. The other fields are those of a `Proposal`."""

    takeback: Takeback
    token: str
    only_undo: bool


@dataclass(frozen=True)
class LoadedTakebacks:
    _table: TableRow
    _rows: Sequence[TakebackRow]
    _steps: Sequence[StepRow]
    _handovers: Sequence[HandoverRow]

    def request(self, number: int | None = None) -> TakebackRequest | None:
        """By default the latest."""
        row = next((row for row in reversed(self._rows) if number in (None, row.number)), None)
        if row is None:
            return None
        return TakebackRequest(row.number, cast(Standing, row.standing), row.seat, row.declined_by)

    def asked(self, viewer: int | None, names: PastNames) -> Takeback:
        """What the open request would undo."""
        return TakenBack.load(self._rows[-1].record or b"").told(GAMES[self._table.game], viewer, names)

    def done(
        self,
        viewer: int | None,
        names: PastNames,
        told: Sequence[tuple[int, Sequence[Event]]],
        *,
        in_full: bool,
    ) -> list[Takeback]:
        """Those that have a place among the steps that are `told`, each given by its number and events."""
        records = [TakenBack.load(row.record or b"") for row in self._rows if row.standing == "done"]
        game, first = GAMES[self._table.game], told[0][0] if told else self._table.steps + 1
        return [
            replace(
                record.told(game, viewer, names, in_full=in_full),
                since=sum(len(events) for number, events in told if number > step),
            )
            for step, record in placed(records)
            if step >= first - 1
        ]

    def points(self, person: int) -> list[Point]:
        """This and `preview` need the whole history."""
        return list(takeback_points.points(self._table, self._steps, person))

    def preview(self, person: int, key: str, viewer: int, names: PastNames) -> Preview:
        proposal = takeback_points.proposal(self._table, self._steps, self._handovers, person, key)
        told = proposal.record.told(GAMES[self._table.game], viewer, names)
        return Preview(told, proposal.token, proposal.only_undo)
