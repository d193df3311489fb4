"""Words each kind of notice from the table as it stands, and says whom it is for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from bot.tables.loaded import LoadedTable
from bot.types import EVERYONE, OPEN, NoticeKind, ReminderKind
from cogs.delivery import takeback_notices
from render.records import review
from render.scene import TableInfo
from render.screen import Screen
from render.screens import lobby, lobby_notices, notices, reminders, seats
from render.text.language import Language


@dataclass(frozen=True)
class Notice:
    screen: Screen
    #: The people to ping, each with the seat that their copy is about if it has to go by DM.
    readers: dict[int, int]


def word_notice(
    kind: NoticeKind,
    loaded: LoadedTable,
    about: Sequence[int],
    say: Language,
    reader: int | None = None,
    *,
    in_dm: bool = False,
) -> Notice | None:
    """`about` are the seats that it concerns. None if it is no longer true."""
    table = loaded.info(say)
    everyone = dict.fromkeys(_people(table, table.humans), EVERYONE)
    trouble = loaded.post().trouble
    match kind:
        case "ended" | "ended_by_moderator" | "ended_by_operator":
            by = {"by_moderator": kind == "ended_by_moderator", "by_operator": kind == "ended_by_operator"}
            return Notice(notices.ended(table, say, **by), {})
        case "review_ready":
            return Notice(review.ready(table, say), {})
        case "removed" if reader not in everyone:
            return Notice(lobby_notices.removed(table, say), {})
        case "unseated" if reader not in everyone:
            return Notice(seats.unseated(table, about[0], reader, say), {})
        case "invited" if reader in (*table.invited, *(o.offer.person for o in table.occupants if o.offer)):
            return Notice(notices.invited(table, say), {})
        case "stranded" if trouble and table.status in OPEN:
            return Notice(notices.stranded(table, say, gone=trouble == "gone"), everyone)
        case _ if table.status == "lobby":
            return _about_a_lobby(kind, table, loaded.now, say)
        case _ if table.status != "playing":
            return None
        case "out_of_reach" if trouble and about:
            return Notice(notices.out_of_reach(table, about, say), {})
        case "idle_warning" if table.idle:
            return Notice(notices.idle_warning(table, say), everyone)
        case "overdue" if any(occupant.overdue for occupant in table.occupants):
            return Notice(notices.overdue(table, say), everyone)
        case "pause_asked" if (screen := notices.pause_asked(table, about[0], say)).rows:
            asker = table.occupants[about[0]].person
            return Notice(screen, {person: about[0] for person in everyone if person != asker})
        case "seated":
            return Notice(seats.seated(table, about[0], say), {})
        case "takeback" if table.takeback.agreed:
            asked = _people(table, table.takeback.undecided)
            if reader in (None, *asked):
                return Notice(takeback_notices.wording(loaded, say), dict.fromkeys(asked, EVERYONE))
        case "takeback_declined" if (last := loaded.takebacks.request()) and last.standing == "declined":
            return Notice(takeback_notices.wording(loaded, say), {})
        case "vacant" if text := seats.vacancy(table, about[0], say):
            return Notice(Screen(text), dict.fromkeys(_others(table, about[0]), about[0]))
        case "vote" | "offer":
            return _about_an_offer(kind, table, about[0], say)
        case _ if kind in get_args(ReminderKind) and not table.paused:
            waited = [seat for seat in about if seat in loaded.waiting]
            if kind == "clock_warning":
                waited = [s for s in waited if table.occupants[s].deadline and not table.occupants[s].overdue]
            readers = {p: seat for seat in waited for p in _people(table, [seat]) if reader in (None, p)}
            if readers:
                screen = reminders.reminder(table, kind, list(readers.values()), say, in_dm=in_dm)
                return Notice(screen, readers)
    return None


def _about_a_lobby(kind: NoticeKind, table: TableInfo, now: datetime, say: Language) -> Notice | None:
    everyone, starter = dict.fromkeys(table.people, EVERYONE), {table.starter or 0: EVERYONE}
    match kind:
        case "lobby_full" if len(table.occupants) == lobby.capacity(table):
            return Notice(lobby_notices.to_starter(table, say, full=True), starter)
        case "all_answered":
            return Notice(lobby_notices.to_starter(table, say, full=False), starter)
        case "may_begin" if len(everyone) > 1 and (when := lobby.anyone_begins_at(table)) and when <= now:
            return Notice(lobby_notices.may_begin(table, say), everyone)
        case "lobby_idle" if table.idle:
            return Notice(lobby_notices.idle(table, say), everyone)
    return None


def _about_an_offer(kind: NoticeKind, table: TableInfo, seat: int, say: Language) -> Notice | None:
    occupant = table.occupants[seat]
    offer = occupant.offer
    if offer and offer.vote and kind == "vote":
        screen = seats.vote(table, seat, offer, say)
        people = [*_people(table, [*offer.vote.undecided, seat]), occupant.kept_for]
    elif offer and not offer.vote and kind == "offer":
        screen, people = seats.offered(table, seat, offer, say), [offer.person, occupant.kept_for]
        people += _others(table, seat) if seats.vacancy(table, seat, say) else []
    else:
        return None
    return Notice(screen, {person: seat for person in people if person})


def _others(table: TableInfo, seat: int) -> list[int]:
    return sorted(table.people - {table.occupants[seat].person})


def _people(table: TableInfo, among: Iterable[int]) -> list[int]:
    return [person for seat in among if (person := table.occupants[seat].person)]
