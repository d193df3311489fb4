"""Keeps posted notices true: a vote's count, a lobby's seats, and the end of whatever a notice asks."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import get_args

import discord

from bot.jobs.outbox import Outbox
from bot.tables.loaded import LoadedTable, language_of
from bot.tables.people import People
from bot.types import EVERYONE, UNFINISHED, NoticeKind, OpenNotice, ReminderKind
from cogs.api import errors
from cogs.delivery import takeback_notices
from cogs.delivery.notice_wording import word_notice
from cogs.delivery.table_messages import TableMessages
from render.scene import TableInfo
from render.screen import Link, Screen, Select
from render.screens import lobby_notices, notices, reminders, seats
from render.text.language import Language

_REMINDERS: tuple[NoticeKind, ...] = get_args(ReminderKind)
_ABOUT_A_LOBBY: tuple[NoticeKind, ...] = ("lobby_full", "all_answered", "may_begin", "lobby_idle")
_REVISED: tuple[NoticeKind, ...] = (
    "advert",
    "vote",
    "offer",
    "overdue",
    "seated",
    "unseated",
    "pause_asked",
    "takeback",
    *_ABOUT_A_LOBBY,
    *_REMINDERS,
)


async def track(
    outbox: Outbox,
    table: LoadedTable,
    kind: NoticeKind,
    about: Sequence[int],
    screen: Screen,
    channel: int,
    message: int,
    reader: int | None = None,
) -> None:
    """Remembers a notice about those seats that has just been written, if its controls can go out of date."""
    if kind in _REVISED and screen.rows:
        seat = about[0]
        offer = None if seat == EVERYONE else table.info().occupants[seat].offer
        taken = 0 if seat == EVERYONE else table.seats[seat].taken
        token = offer.token if offer else None
        if kind == "takeback" and (request := table.takebacks.request()):
            token = str(request.number)
        calls = {str(one): table.seats[one].call for one in about if kind in _REMINDERS}
        await outbox.save_notice(
            OpenNotice(message, table.id, channel, reader, kind, seat, token, taken, calls, _digest(screen))
        )


async def revise(messages: TableMessages, people: People, notice: OpenNotice) -> None:
    table = messages.table
    reader = await people.profile(notice.person_id) if notice.person_id else None
    say = language_of(reader) if reader else table.say
    moved = notice.seat != EVERYONE and table.seats[notice.seat].taken != notice.taken
    if notice.kind in (*_REMINDERS, *_ABOUT_A_LOBBY):
        screen = _present_reminder(notice, table, say)
    elif notice.kind == "takeback":
        screen = takeback_notices.wording(table, say, int(notice.offer or 0))
    else:
        screen = _present_wording(notice, table.info(say), say, moved=moved)
    if _digest(screen) == notice.shown or (table.post().trouble == "barred" and reader is None):
        return
    try:
        await messages.edit(notice.channel_id, notice.message_id, screen, public=reader is None)
    except discord.HTTPException as error:
        if error.code in (errors.NO_MESSAGE, errors.NO_CHANNEL):
            await messages.outbox.remove_notice(notice)
        # Where Discord refuses the edit for now, the table's next change tries it again.
        elif not (error.code in errors.EDIT_REFUSED or errors.trouble_of(error)):
            raise
        return
    if screen.rows:
        await messages.outbox.save_notice(replace(notice, shown=_digest(screen)))
    else:
        await messages.outbox.remove_notice(notice)


def _present_reminder(notice: OpenNotice, table: LoadedTable, say: Language) -> Screen:
    about = [int(seat) for seat, call in notice.calls.items() if table.seats[int(seat)].call == call]
    present = word_notice(notice.kind, table, about, say, notice.person_id, in_dm=bool(notice.person_id))
    return present.screen if present else reminders.answered(table.info(say), say)


def _present_wording(notice: OpenNotice, table: TableInfo, say: Language, *, moved: bool) -> Screen:
    """A screen with no controls is the notice's last. `moved` is whether its seat has changed hands."""
    seat = notice.seat
    if notice.kind == "advert":
        return lobby_notices.advert(table, say)
    if notice.kind == "overdue":
        late = any(occupant.overdue for occupant in table.occupants)
        return notices.overdue(table, say) if late else notices.no_longer_overdue(table, say)
    if notice.kind == "pause_asked":
        return notices.pause_asked(table, seat, say)
    if notice.kind == "unseated":
        return seats.unseated(table, seat, notice.person_id, say)
    occupant = table.occupants[seat]
    if notice.kind == "seated":
        kept = occupant.kept_for and table.status in UNFINISHED and not moved
        return seats.seated(table, seat, say) if kept else seats.no_longer_kept(table, seat, say)
    offer = occupant.offer if occupant.offer and occupant.offer.token == notice.offer else None
    if notice.kind == "offer":
        return (
            seats.offered(table, seat, offer, say)
            if offer
            else seats.offer_over(table, seat, say, taken=moved)
        )
    if offer and offer.vote:
        return seats.vote(table, seat, offer, say)
    return seats.vote_over(table, seat, say, offered=offer is not None, moved=moved)


def _digest(screen: Screen) -> str:
    """Without links, since a new board does not make the link to an older one worth an edit."""
    rows = [
        row if isinstance(row, Select) else [c for c in row if not isinstance(c, Link)] for row in screen.rows
    ]
    return blake2b(repr((screen.text, rows)).encode(), digest_size=8).hexdigest()
