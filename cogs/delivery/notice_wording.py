"""Words each kind of notice from the table as it stands, and says whom it is for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.tables.loaded import LoadedTable
from bot.types import EVERYONE, OPEN, NoticeKind, ReminderKind
from cogs.delivery import takeback_notices
from render.scene import TableInfo
from render.screen import Screen
from render.screens import notices, reminders, seats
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
        case "ended" | "ended_by_moderator":
            return Notice(notices.ended(table, say, by_moderator=kind == "ended_by_moderator"), {})
        case "unseated" if reader not in everyone:
            return Notice(seats.unseated(table, about[0], reader, say), {})
        case "invited" if reader in (*table.invited, *(o.offer.person for o in table.occupants if o.offer)):
            return Notice(notices.invited(table, say), {})
        case "stranded" if trouble and table.status in OPEN:
            return Notice(notices.stranded(table, say, gone=trouble == "gone"), everyone)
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


def _about_an_offer(kind: NoticeKind, table: TableInfo, seat: int, say: Language) -> Notice | None:
    occupant = table.occupants[seat]
    offer = occupant.offer
    if offer and offer.vote and kind == "vote":
        screen = seats.vote(table, seat, offer, say)
        people = [*_people(table, [*offer.vote.undecided, seat]), occupant.kept_for]
    elif offer and not offer.vote and kind == "offer":
        screen, people = seats.offered(table, seat, offer, say), [offer.person, occupant.kept_for]
    else:
        return None
    return Notice(screen, {person: seat for person in people if person})


def _people(table: TableInfo, among: Iterable[int]) -> list[int]:
    return [person for seat in among if (person := table.occupants[seat].person)]
