"""The operator's log of games that begin, stall and end. Its lines name no person and no card."""

import logging
from collections.abc import Iterable

from bot.types import Status

log = logging.getLogger(__name__)

ENDINGS: dict[Status, str] = {
    "finished": "has ended: it was played to its end",
    "abandoned": "has ended: it was abandoned",
    "shelved": "has stalled: it is shelved",
}


def write(table: int, game: str, lines: Iterable[str]) -> None:
    """Call it after the commit, since a change can be made several times or not at all."""
    for line in lines:
        log.info("Table %d (%s) %s", table, game, line, extra={"table": table})
