"""Handing a seat to another person or to a computer, and taking it back."""

import secrets
from datetime import timedelta
from hashlib import blake2b

from bot.store.schema import HandoverRow, SeatRow, TableRow
from bot.tables import ending, league_guards, limits, offers, tokens, tried, votes, waiting
from bot.tables.change import Change, name_of, require_seat, seat_numbered
from bot.tables.errors import NOT_SEATED, Refusal, require_status
from bot.tables.quiet_hours import first_reachable
from bot.tables.types import Person, Successor
from bot.tables.vacancies import has_left_server
from bot.types import EVERYONE, Level
from render.text.language import N_
from render.text.markup import one_line

ABSENT_AFTER = timedelta(days=2)
_OFFER_GONE = N_("That offer no longer stands.")


async def propose(change: Change, person: Person, number: int, to: Successor, *, moderator: bool) -> None:
    """A moderator needs no vote. Nor does one's own seat, a computer's, or that of someone who has left."""
    table = change.table
    require_status(table.status, "playing")
    seat = seat_numbered(table, number)
    moderator = league_guards.moderates(table.league_id, table.people, person.id, moderator=moderator)
    if not (moderator and to.computer):
        league_guards.forbid(table.league_id, league_guards.SEATS)
    own = person.id in (seat.person_id, seat.kept_for)
    if not (own or moderator or person.id in table.people):
        raise Refusal(NOT_SEATED)
    _require_not_imposed(seat, moderator=moderator)
    if not to.computer and table.place == "dm":
        raise Refusal(N_("Nobody else can reach a practice game. To share a game, start it in a server."))
    if not to.computer and (post := await change.repository.post(table.id, EVERYONE)) and post.trouble:
        raise Refusal(
            N_("An offer is made in the table's channel, where I cannot post. Use `/game move` first.")
        )
    if to.person is not None:
        _require_no_other_hand(
            table, seat, to.person, N_("That person has held a seat in this game already.")
        )
        await _require_not_resigned(change, to.person, N_("That person has resigned from this game."))
    if to.computer and to.computer == seat.computer:
        raise Refusal(N_("A computer of that level has that seat already."))
    if own or moderator or (seat.computer and seat.kept_for is None):
        offers.make(change, seat, to, imposed=moderator and not own)
        # A player whom a moderator has put out must not be able to take the seat back.
        await carry_out(change, seat, keep=own)
    elif has_left_server(seat):
        offers.make(change, seat, to, by_vote=True)
        await carry_out(change, seat, keep=True)
    else:
        await _put_to_vote(change, person, seat, to)


async def _put_to_vote(change: Change, person: Person, seat: SeatRow, to: Successor) -> None:
    table = change.table
    if seat.offer_open:
        raise Refusal(N_("That seat is on offer already. The offer has to be withdrawn before another vote."))
    if not any([await is_absent(change, own) for own in table.seats_of(seat.person_id or 0) or [seat]]):
        raise Refusal(
            N_(
                "{name} is not absent. The table can refill a seat once the game has waited two days for it, "
                "its clock has run out, or it is waited for while its player is away."
            ),
            name=name_of(seat),
        )
    if not (seat.offer and offers.successor(seat) == to):
        offers.make(change, seat, to, by_vote=True)
        asked = [other for other in table.humans if other.person_id not in (seat.person_id, person.id)]
        change.schedule("vote", first_reachable(asked, change.now), seat.number)
    votes.to_replace(seat).cast(table, person.id)


async def vote(change: Change, person: Person, number: int, offer: str) -> None:
    table = change.table
    require_status(table.status, "playing")
    seat = _offered(table, number, offer)
    require_seat(table, person)
    if seat.person_id == person.id:
        raise Refusal(N_("That is your own seat. Make a move to keep it."))
    if not seat.offer_open:
        votes.to_replace(seat).cast(table, person.id)


async def withdraw(change: Change, person: Person, number: int, offer: str, *, moderator: bool) -> None:
    """By the seat's player, its invitee, a voter or a moderator. By any player once that seat's is absent."""
    table = change.table
    require_status(table.status, "playing")
    seat = _offered(table, number, offer)
    declining = seat.offer_open and person.id == seat.offer_to
    _require_not_imposed(seat, moderator=moderator or declining)
    if not (moderator or declining or person.id in (seat.person_id, seat.kept_for)):
        voted = votes.to_replace(seat).key in require_seat(table, person).votes
        if not (voted or seat.computer or (seat.offer_open and await is_absent(change, seat))):
            raise Refusal(N_("Only that seat's player, a voter or a moderator can withdraw the offer."))
    offers.withdraw(change, seat)


async def accept(change: Change, person: Person, number: int, offer: str) -> None:
    table = change.table
    require_status(table.status, "playing")
    seat = _offered(table, number, offer)
    if not seat.offer_open:
        raise Refusal(_OFFER_GONE)
    if seat.offer_to not in (None, person.id):
        raise Refusal(N_("That seat has been offered to someone else."))
    await sit(change, person, seat)


async def sit(change: Change, person: Person, seat: SeatRow) -> None:
    repository, table = change.repository, change.table
    await _require_not_resigned(change, person.id, N_("You have resigned from this game, and cannot return."))
    _require_no_other_hand(
        table,
        seat,
        person.id,
        N_("You have held a seat in this game, and nobody may see a second one's cards."),
    )
    if person.id not in table.people:
        await limits.require_room_for(repository, change.limits, person.id)
    if seat.kept_for == person.id:
        # They may be pressing in a DM, where they do not have their name from the table's server.
        name = seat.name
        (await change.save_person(person)).dms_closed_at = None
    else:
        name = one_line(person.name)
        await change.admit(person)
        _tell_of_loss(change, seat)
    returning = _holder(table, person.id) in seat.holders
    seat.newcomer = not (returning or await repository.has_played(person.id, table.game))
    await _vacate(change, seat)
    seat.person_id, seat.name, seat.computer, seat.mind = person.id, name, None, None
    await repository.load_occupant(seat)
    await _seated(change, seat)


async def give_up(change: Change, person: Person) -> None:
    """For someone who is to be forgotten: a computer plays on, and anybody may take over from it."""
    table = change.table
    for seat in (*table.seats_of(person.id), *table.seats_kept_for(person.id)):
        await seat_computer(change, seat, "strong", keep=False)
        if table.status == "playing":
            offers.make(change, seat, Successor())
            change.cancel("seated", seat=seat.number)
            await carry_out(change, seat, keep=False)


async def carry_out(change: Change, seat: SeatRow, *, keep: bool) -> None:
    """The seat's proposal is decided. With `keep`, its player can take it back from a computer."""
    change.cancel("vote", seat=seat.number)
    if level := seat.offer_computer:
        if not keep:
            _tell_of_loss(change, seat)
        await seat_computer(change, seat, level, keep=keep)
    else:
        seat.offer_open = True
        change.schedule("offer", seat=seat.number)
        if seat.offer_to:
            await change.invite_later(seat.offer_to)


def new_computer_seed() -> str:
    return secrets.token_hex(8)


def _tell_of_loss(change: Change, seat: SeatRow) -> None:
    """A player who offered their own seat expects to lose it, and needs no ping."""
    if loser := seat.kept_for or ((seat.offer_imposed or seat.offer_by_vote) and seat.person_id):
        change.notify(loser, "unseated", seat.number)


async def seat_computer(
    change: Change, seat: SeatRow, level: Level, *, keep: bool, resigned: bool = False
) -> None:
    table = change.table
    owner, name = seat.person_id or seat.kept_for, seat.name
    await _vacate(change, seat, resigned=resigned)
    seat.computer, seat.mind = level, new_computer_seed()
    if keep:
        seat.kept_for, seat.name = owner, name
    await _seated(change, seat)
    if not table.humans:
        await ending.close(change, "shelved" if any(other.kept_for for other in table.seats) else "abandoned")


async def _vacate(change: Change, seat: SeatRow, *, resigned: bool = False) -> None:
    table = change.table
    if seat.person_id is not None:
        seat.holders = sorted({*seat.holders, _holder(table, seat.person_id)})
    await change.repository.upsert(
        HandoverRow(
            table_id=table.id,
            version=table.version,
            seat=seat.number,
            step=table.steps,
            person_id=seat.person_id or seat.kept_for,
            name=seat.name,
            computer=bool(seat.computer),
            resigned=resigned,
        )
    )
    offers.withdraw(change, seat)
    tried.vacate(table, seat)
    seat.person_id = seat.kept_for = seat.motive = seat.nudged_at = seat.found_gone_at = None
    seat.name, seat.plan, seat.votes, seat.hinted, seat.call = "", "", [], [], 0


async def _seated(change: Change, seat: SeatRow) -> None:
    table = change.table
    tokens.revoke(change, [seat])
    seat.taken = table.version
    await change.repository.bar_undo(table.id)
    if table.status != "playing":
        return
    change.schedule("seated", seat=seat.number)
    if seat.waiting_since:
        waiting.start_wait(change, seat)
        if seat.person_id:
            change.new_board()


async def is_absent(change: Change, seat: SeatRow) -> bool:
    if seat.computer or seat.overdue or has_left_server(seat):
        return True
    if seat.waiting_since is None or change.table.paused_at or change.table.league_id:
        return False
    away = seat.person and seat.person.away_until
    waited = change.now - seat.waiting_since - await change.downtime(seat.waiting_since)
    return waited >= ABSENT_AFTER or bool(away and away > change.now)


async def _require_not_resigned(change: Change, person: int, message: str) -> None:
    if any(
        row.resigned and row.person_id == person for row in await change.repository.handovers(change.table.id)
    ):
        raise Refusal(message)


def _require_not_imposed(seat: SeatRow, *, moderator: bool) -> None:
    if seat.offer_imposed and not moderator:
        raise Refusal(N_("A moderator has offered that seat, so only a moderator can change the offer."))


def _require_no_other_hand(table: TableRow, seat: SeatRow, person: int, message: str) -> None:
    """Nobody comes to know a second seat's cards in mid-game. Returning to one's own shows nothing new."""
    holder = _holder(table, person)
    known = [other for other in table.seats if other.person_id == person or holder in other.holders]
    if seat.person_id == person or (known and seat not in known):
        raise Refusal(message)


def _holder(table: TableRow, person: int) -> str:
    """A keyed hash of the id, since it has to outlast `/settings forget` until the game ends."""
    assert table.seed is not None
    return blake2b(str(person).encode(), key=table.seed.encode(), digest_size=8).hexdigest()


def _offered(table: TableRow, number: int, offer: str) -> SeatRow:
    seat = seat_numbered(table, number)
    if seat.offer != offer:
        raise Refusal(_OFFER_GONE)
    return seat
