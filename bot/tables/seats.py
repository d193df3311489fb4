"""Handing a seat to another person or to a computer, and taking it back."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from hashlib import blake2b

from bot.store.schema import EVERYONE, SeatRow, TableRow
from bot.tables import waits
from bot.tables.change import (
    NOT_SEATED,
    Change,
    meet,
    name_of,
    new_token,
    require,
    require_room_for,
    require_seat,
)
from bot.tables.guests import Person, Refusal
from bot.tables.hours import first_reachable
from render.language import N_
from render.markup import one_line
from render.scene import Level

ABSENT_AFTER = timedelta(days=2)
NO_SUCH_SEAT = N_("This table has no such seat.")
_OFFER_GONE = N_("That offer no longer stands.")


@dataclass(frozen=True)
class Heir:
    """Who is to have a seat: that person, a computer of that level, or with neither whoever accepts."""

    person: int | None = None
    computer: Level | None = None


async def propose(change: Change, person: Person, number: int, heir: Heir, *, moderator: bool) -> None:
    """An absent player's seat takes a vote. One's own, a computer's, or any for a moderator, does not."""
    table = change.table
    require(table.status, "playing")
    seat, mine = _seat(table, number), table.seat_of(person.id)
    own = person.id in (seat.person_id, seat.kept_for)
    if not (own or mine or moderator):
        raise Refusal(NOT_SEATED)
    _require_not_imposed(seat, moderator=moderator)
    if not heir.computer and (post := await change.ledger.post(table.id, EVERYONE)) and post.trouble:
        raise Refusal(
            N_("An offer is made in the table's channel, where I cannot post. Use `/game move` first.")
        )
    if heir.person is not None:
        _require_fresh(table, seat, heir.person, N_("That person has held a seat in this game already."))
    if heir.computer and heir.computer == seat.computer:
        raise Refusal(N_("A computer of that level has that seat already."))
    by_vote = not (own or moderator or (seat.computer and seat.kept_for is None))
    if by_vote and seat.offer_open:
        raise Refusal(N_("That seat is on offer already. The offer has to be withdrawn before another vote."))
    if by_vote and not await _absent(change, seat):
        raise Refusal(
            N_(
                "{name} is not absent. The table can refill a seat once the game has waited two days for it, "
                "its clock has run out, or it is waited for while its player is away."
            ),
            name=name_of(seat),
        )
    if not (seat.offer and seat.offer_votes and by_vote and _heir_of(seat) == heir):
        waits.withdraw_offer(seat)
        seat.offer, seat.offer_to, seat.offer_computer = new_token(), heir.person, heir.computer
        seat.offer_imposed = moderator and not own
        asked = [other for other in table.humans if other not in (seat, mine)]
        change.schedule("vote", first_reachable(asked, change.now), number)
    if by_vote:
        assert mine is not None
        await _count(change, seat, mine)
    else:
        # A player whom a moderator has put out must not be able to walk back in.
        await _carry(change, seat, keep=own)


async def vote(change: Change, person: Person, number: int, offer: str) -> None:
    table = change.table
    require(table.status, "playing")
    seat, mine = _offered(table, number, offer), require_seat(table, person)
    if seat is mine:
        raise Refusal(N_("That is your own seat. Make a move to keep it."))
    if not seat.offer_open:
        await _count(change, seat, mine)


async def withdraw(change: Change, person: Person, number: int, offer: str, *, moderator: bool) -> None:
    """By the seat's player or a moderator; and by any player if the seat is a computer's."""
    table = change.table
    require(table.status, "playing")
    seat = _offered(table, number, offer)
    _require_not_imposed(seat, moderator=moderator)
    if not (moderator or person.id in (seat.person_id, seat.kept_for)):
        mine = require_seat(table, person)
        if not seat.computer and mine.number not in seat.offer_votes:
            raise Refusal(N_("Only that seat's player, a voter or a moderator can withdraw the offer."))
    waits.withdraw_offer(seat)


async def accept(change: Change, person: Person, number: int, offer: str) -> None:
    table = change.table
    require(table.status, "playing")
    seat = _offered(table, number, offer)
    if not seat.offer_open:
        raise Refusal(_OFFER_GONE)
    if seat.offer_to not in (None, person.id):
        raise Refusal(N_("That seat has been offered to someone else."))
    await sit(change, person, seat)


async def sit(change: Change, person: Person, seat: SeatRow) -> None:
    ledger, table = change.ledger, change.table
    _require_fresh(
        table,
        seat,
        person.id,
        N_("You have held a seat in this game, and nobody may see a second one's cards."),
    )
    await require_room_for(change.ledger, change.limits, person.id)
    # Sitting down asks for DMs, so they are worth trying again.
    row = await meet(ledger, person)
    row.dms_closed_at = None
    returning = _holder(table, person.id) in seat.holders
    seat.newcomer = not (returning or await ledger.has_played(person.id, table.game))
    _vacate(change, seat)
    seat.person_id, seat.name, seat.computer, seat.mind = person.id, one_line(person.name), None, None
    await ledger.load_occupant(seat)
    await _seated(change, seat)


async def give_up(change: Change, person: Person) -> None:
    """For someone who is to be forgotten: a computer plays on, and anybody may take over from it."""
    table = change.table
    seat = table.seat_of(person.id) or table.seat_kept_for(person.id)
    if seat is None:
        return
    await _computer_sits(change, seat, "strong", keep=False)
    if table.status == "playing":
        seat.offer, seat.offer_open = new_token(), True
        change.cancel("seated", seat=seat.number)
        change.schedule("offer", seat=seat.number)


def new_mind() -> str:
    return secrets.token_hex(8)


async def _count(change: Change, seat: SeatRow, voter: SeatRow) -> None:
    seat.offer_votes = sorted({*seat.offer_votes, voter.number})
    voters = [other.number for other in change.table.humans if other is not seat]
    if not seat.offer_open and 2 * len(set(seat.offer_votes) & set(voters)) > len(voters):
        await _carry(change, seat, keep=True)


async def _carry(change: Change, seat: SeatRow, *, keep: bool) -> None:
    change.cancel("vote", seat=seat.number)
    if level := _heir_of(seat).computer:
        await _computer_sits(change, seat, level, keep=keep)
    else:
        seat.offer_open = True
        change.schedule("offer", seat=seat.number)


async def _computer_sits(change: Change, seat: SeatRow, level: Level, *, keep: bool) -> None:
    table = change.table
    owner, name = seat.person_id or seat.kept_for, seat.name
    _vacate(change, seat)
    seat.computer, seat.mind = level, new_mind()
    if keep:
        seat.kept_for, seat.name = owner, name
    await _seated(change, seat)
    if not table.humans:
        await waits.close(change, "shelved" if any(other.kept_for for other in table.seats) else "abandoned")


def _vacate(change: Change, seat: SeatRow) -> None:
    if seat.person_id is not None:
        seat.holders = sorted({*seat.holders, _holder(change.table, seat.person_id)})
    waits.withdraw_offer(seat)
    change.unname(seat)
    seat.person_id = seat.kept_for = seat.motive = seat.nudged_at = None
    seat.name, seat.plan, seat.votes_to_abandon, seat.call = "", "", False, 0
    for other in change.table.seats:
        if seat.number in other.offer_votes and not other.offer_open:
            waits.withdraw_offer(other)


async def _seated(change: Change, seat: SeatRow) -> None:
    table = change.table
    seat.token, seat.taken = new_token(), table.version
    await change.ledger.bar_undo(table.id)
    if table.status != "playing":
        return
    change.schedule("seated", seat=seat.number)
    if seat.waiting_since:
        waits.call(change, seat)
        if seat.person_id:
            change.new_board()


async def _absent(change: Change, seat: SeatRow) -> bool:
    if seat.computer or seat.overdue:
        return True
    if seat.waiting_since is None or change.table.paused_at:
        return False
    away = seat.person and seat.person.away_until
    waited = change.now - seat.waiting_since - await change.ledger.jobs.downtime(seat.waiting_since)
    return waited >= ABSENT_AFTER or bool(away and away > change.now)


def _require_not_imposed(seat: SeatRow, *, moderator: bool) -> None:
    if seat.offer_imposed and not moderator:
        raise Refusal(N_("A moderator has offered that seat, so only a moderator can change the offer."))


def _require_fresh(table: TableRow, seat: SeatRow, person: int, message: str) -> None:
    holder = _holder(table, person)
    if table.seat_of(person) or any(holder in other.holders for other in table.seats if other is not seat):
        raise Refusal(message)


def _holder(table: TableRow, person: int) -> str:
    """Not the id itself, since it has to outlast `/settings forget` until the game ends."""
    assert table.seed is not None
    return blake2b(str(person).encode(), key=table.seed.encode(), digest_size=8).hexdigest()


def _heir_of(seat: SeatRow) -> Heir:
    return Heir(seat.offer_to, seat.offer_computer)


def _seat(table: TableRow, number: int) -> SeatRow:
    if number >= len(table.seats):
        raise Refusal(NO_SUCH_SEAT)
    return table.seats[number]


def _offered(table: TableRow, number: int, offer: str) -> SeatRow:
    seat = _seat(table, number)
    if seat.offer != offer:
        raise Refusal(_OFFER_GONE)
    return seat
