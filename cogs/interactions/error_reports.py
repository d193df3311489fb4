"""What a person is told when their press or command does not go through."""

import logging
from dataclasses import replace

from bot.errors import Unavailable
from bot.tables.errors import Refusal
from bot.tables.reports import Reports
from cogs.api import errors
from cogs.interactions.lookup import WhichTable
from cogs.interactions.request import Request
from render.screen import Screen
from render.screens import notices

log = logging.getLogger(__name__)


async def explain(reports: Reports, request: Request, error: Exception) -> Screen:
    """A fault of ours is logged and saved as a report on the way."""
    if isinstance(error, WhichTable):
        return error.screen
    screen = Screen(await _reason(reports, request, error))
    if request.typed and not request.claim.saved:
        return replace(screen, panels=(notices.not_saved(request.typed, request.say),))
    return screen


async def _reason(reports: Reports, request: Request, error: Exception) -> str:
    say, saved = request.say, request.claim.saved
    if isinstance(error, Refusal):
        return error.text(say)
    if isinstance(error, Unavailable):
        log.warning("A press could not be served. %s", error, extra={"table": request.table})
        if saved:
            return say(
                "That is saved, but my database has stopped answering. The board will follow when it is back."
            )
        if error.uncertain:
            return say("I lost my database while saving that. `/game hand` will show whether it was done.")
        return say(
            "I can't use my database just now, so nothing was done and nothing is lost. Try again in a "
            "minute, and tell the bot's operator if it lasts."
        )
    if errors.code_of(error) == errors.UPLOADS_LIMITED:
        return say("Discord has limited uploads in this server, so I can't attach that. Ask me in a DM.")
    if isinstance(error, errors.REQUEST_ERRORS) and not errors.is_malformed(error):
        log.warning("An answer could not be sent: %r", error)
        if saved:
            return say(
                "That is saved, but Discord did not take my answer. `/game hand` shows how things stand."
            )
        return say("Discord did not take my answer, and nothing was changed. Please try again.")
    # A saved move is in the report's state already.
    moves = () if saved else request.moves
    return notices.fault(await reports.record_fault(error, request.table, request.person.id, moves), say)
