"""Logging an exception under a reference, with a bundle that replays it."""

import logging
import traceback
from collections.abc import Sequence

from bot.tables import reports
from bot.tables.host import Host
from rules.contract import Move

log = logging.getLogger(__name__)


async def record(
    host: Host, error: Exception, table: int | None, person: int | None = None, moves: Sequence[Move] = ()
) -> str:
    """Returns the reference. It never raises, since it runs where something has already gone wrong."""
    reference = reports.new_reference()
    log.error("Fault %s", reference, exc_info=error, extra={"table": table, "reference": reference})
    if table:
        try:
            await reports.save_fault(
                host, table, reference, person, moves, "".join(traceback.format_exception(error))
            )
        except Exception as failure:  # noqa: BLE001
            log.warning("The bundle for fault %s could not be saved: %s", reference, type(failure).__name__)
    return reference
