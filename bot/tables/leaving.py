"""Players who go in mid-game: those who resign, and those who are found to have left the server."""

from collections.abc import Collection
from datetime import timedelta

from bot.store.schema import SeatRow
from bot.tables import league_rules, offers, seats
from bot.tables.beginning import CHECK_MEMBERS_EVERY
from bot.tables.change import Change
from bot.tables.errors import NOT_SEATED, Refusal, require_status
from bot.tables.loaded import LoadedTable
from bot.tables.quiet_hours import first_reachable
from bot.tables.types import Successor
from bot.tables.vacancies import has_left_server
from bot.types import Owner

#: Discord is asked only about a player who has been waited for this long, so a brisk game costs no request.
_ASK_AFTER = timedelta(hours=6)
#: With the two times above, this keeps the news of a leaver within two days.
_LONGEST_QUIET = timedelta(hours=16)


async def resign(change: Change, person: int) -> None:
    """Gives all their seats to computers, and places them last. With nobody left, the table closes."""
    table = change.table
    require_status(table.status, "playing", "shelved")
    own = [*table.seats_of(person), *table.seats_kept_for(person)]
    if not own:
        raise Refusal(NOT_SEATED)
    for seat in own:
        await seats.seat_computer(change, seat, "strong", keep=False, resigned=True)
    for seat in own if table.status == "playing" else ():
        await _seek_player(change, seat)


def worth_asking_about(table: LoadedTable) -> set[int]:
    """The people who may have left its server."""
    return {
        seat.person_id
        for seat in (table.seats if table.place.guild_id else ())
        if seat.person_id and seat.waiting_since and table.now - seat.waiting_since >= _ASK_AFTER
    }


async def note_leavers(change: Change, gone: Collection[int]) -> None:
    """The daily check. `gone` are those of the people waited for who are not in the server."""
    table = change.table
    change.nothing_to_deliver = True
    if table.status != "playing":
        return
    if table.place != "dm":
        await _note_stall(change)
    change.schedule("check_members", change.now + CHECK_MEMBERS_EVERY)
    for seat in table.humans:
        known, left = has_left_server(seat), bool(seat.waiting_since and seat.person_id in gone)
        if known == left:
            continue
        seat.found_gone_at, change.nothing_to_deliver = change.now if left else None, False
        if left:
            change.logged.append(f"has stalled: the player in seat {seat.number + 1} has left the server")
            await _seek_player(change, seat)
        elif seat.offer_by_vote:
            offers.withdraw(change, seat)


async def _note_stall(change: Change) -> None:
    """Once for each wait, at the first check that finds it too long."""
    table = change.table
    last = await change.repository.jobs.get(Owner(table.id), "check_members")
    since = min((seat.waiting_since for seat in table.seats if seat.waiting_since), default=None)
    if last and since and not table.paused_at and last.set_at < since + seats.ABSENT_AFTER <= change.now:
        change.logged.append(f"has stalled: it has waited {(change.now - since).days} days for a move")


async def _seek_player(change: Change, seat: SeatRow) -> None:
    """Tells the others, and offers the seat to anybody if the table is open to them."""
    others = [other for other in change.table.humans if other.person_id != seat.person_id]
    due = min(first_reachable(others, change.now), change.now + _LONGEST_QUIET)
    change.cancel("seated", seat=seat.number)
    if change.table.league_id and seat.person_id:
        await league_rules.take_out(change, seat)
    elif change.table.public and not (seat.offer_open or change.table.league_id):
        # An offer that counts as voted on lapses if its player moves after all.
        offers.make(change, seat, Successor(), by_vote=seat.person_id is not None)
        await seats.carry_out(change, seat, keep=False)
        change.schedule("offer", due if seat.person_id else change.now, seat.number)
    else:
        change.schedule("vacant", due, seat.number)
