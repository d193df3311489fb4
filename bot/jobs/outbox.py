"""What the channel and each seat are owed, and the record of what they were shown."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from hashlib import blake2b
from typing import Literal

from bot.store.jobs import new_job
from bot.store.repository import Repository
from bot.store.schema import NoticeRow, PostRow
from bot.store.transactions import Transactions
from bot.tables.loaded import LoadedTable
from bot.tables.quiet_hours import reachable_from
from bot.types import EVERYONE, OPEN, OpenNotice, Owner, Post, Profile, Trouble
from render import PRESENTERS

Owed = Literal["new", "edit", "nothing"]

#: A move made elsewhere outdates the controls of its maker's DM. The DM is edited once they have stopped
#: pressing for this long, so that a run of moves costs one edit and not one each.
REFRESH_DM_AFTER = timedelta(minutes=1)


def may_ping(table: LoadedTable, seat: int) -> bool:
    return reachable_from(table.profile(seat), table.now) <= table.now


def _unanswered(table: LoadedTable) -> list[int]:
    """A seat that has moved in the meantime needs no ping."""
    return [
        seat.number
        for seat in table.seats
        if seat.call > table.post(seat.number).pinged and (seat.waiting_since or table.status != "playing")
    ]


def unanswered_calls(table: LoadedTable) -> list[int]:
    """The seats due a ping that may have it now. A practice game's is never held for later."""
    return [seat for seat in _unanswered(table) if may_ping(table, seat) or table.place.kind == "dm"]


def held_until(table: LoadedTable) -> datetime | None:
    """When the first ping that waits for someone's morning or return can go."""
    if table.status != "playing":
        return None
    held = set(_unanswered(table)) - set(unanswered_calls(table))
    return min((reachable_from(table.profile(seat), table.now) for seat in held), default=None)


def board_owed(table: LoadedTable) -> Owed:
    post = table.post()
    if post.message_id is None or post.sent < table.board or post.trouble:
        return "new"
    return "edit" if post.written < table.changed else "nothing"


def dm_post(table: LoadedTable, seat: int) -> Post:
    """A person has one DM for all their seats. It is kept under the seat that it was first sent for."""
    posts = [table.post(own) for own in table.seats_like(seat)]
    sent = (post for post in posts if post.message_id and post.taken == table.seats[post.audience].taken)
    return next(sent, posts[0])


@dataclass(frozen=True)
class DmSubject:
    """What a seat's DM should be about. The fields are those of its `Post`."""

    hand: str
    decision: str
    waited: bool
    token: str
    settings: str

    @classmethod
    def of(cls, table: LoadedTable, seat: int) -> "DmSubject":
        holdings = {own: PRESENTERS[table.game].holding(table.view(own)) for own in table.seats_like(seat)}
        hands = "\n".join(holding.hand for holding in holdings.values())
        waited, token = seat in table.waiting, table.seats[seat].token
        shown = _settings_shown(table, seat, holdings[seat].optional)
        return cls(hands, holdings[seat].decision, waited, token, shown)

    def is_new_decision(self, post: Post) -> bool:
        return self.decision not in ("", post.decision)

    def differs_from(self, post: Post) -> bool:
        """In anything but its token."""
        same = (self.hand, self.decision, self.waited) == (post.hand, post.decision, post.waited)
        return not same or post.settings not in (None, self.settings)

    def write_on(self, post: Post) -> None:
        vars(post).update(vars(self))


def _settings_shown(table: LoadedTable, seat: int, optional: str) -> str:
    info, profile = table.info(), table.profile(seat) or Profile(0)
    own = info.occupants[seat]
    shown = (profile.language, profile.text_only, info.name, info.paused, own.deadline, own.overdue)
    which = [seat] if len(table.seats_like(seat)) > 1 else []
    parts = [repr((*shown, *which)).encode(), *table.tried_for(seat), optional.encode()]
    return blake2b(b"".join(parts), digest_size=8).hexdigest()


def has_dead_controls(table: LoadedTable, seat: int) -> bool:
    """Whether the seat's DM carries a token that no longer works."""
    token, seats = dm_post(table, seat).token, [table.seats[own] for own in table.seats_like(seat)]
    dead = all(token not in (None, own.token, *own.older_tokens) for own in seats)
    return table.status == "playing" and dead


def dm_owed(table: LoadedTable, seat: int, *, in_use: bool, pressed: bool, by_owner: bool) -> Owed:
    """A new decision is a new DM, and so is a changed hand, unless the seat is in the middle of using it.

    `in_use` is whether this DM was pressed, `pressed` whether any press is being answered, and `by_owner`
    whether that is the seat's own.
    """
    post, subject = dm_post(table, seat), DmSubject.of(table, seat)
    practice = table.place.kind == "dm"
    if practice and table.status == "finished" and post.sent < table.board:
        return "new"
    if table.status != "playing":
        return "edit" if post.message_id and post.written < table.board else "nothing"
    if practice:
        return _practice_owed(table, seat, post, in_use=in_use)
    news = _latest_call(table, seat) > post.sent if subject.waited else subject.hand != post.hand
    if post.message_id is None or news:
        return "new"
    if post.written < table.taken_back:
        return "edit"
    if by_owner and not in_use and subject.waited and post.waited and has_dead_controls(table, seat):
        # They are taking their turn somewhere else. See REFRESH_DM_AFTER.
        return "nothing"
    if subject.is_new_decision(post) and not in_use and not (subject.waited and post.waited):
        return "new"
    stale = subject.differs_from(post) or (has_dead_controls(table, seat) and not pressed)
    return "edit" if stale or in_use else "nothing"


def _practice_owed(table: LoadedTable, seat: int, post: Post, *, in_use: bool) -> Owed:
    """One message a turn. It is the game's only board, so it follows every change."""
    called = [own for own in table.seats_like(seat) if own in _unanswered(table)]
    afresh = post.sent < table.taken_back or not all(map(table.is_called_mid_turn, called))
    if post.message_id is None or afresh:
        return "new"
    stale = DmSubject.of(table, seat).differs_from(post) or has_dead_controls(table, seat)
    return "edit" if stale or in_use or post.written < table.changed else "nothing"


def _latest_call(table: LoadedTable, seat: int) -> int:
    return max(table.seats[own].call for own in table.seats_like(seat))


def nonce(table: LoadedTable, audience: int, purpose: str = "") -> str:
    """Made only of what is committed, so a send repeated after a crash is recognised by Discord.

    It includes the message being replaced, so a replacement is never taken for a repeat.
    """
    seat = None if audience == EVERYONE else table.seats[audience]
    # A board sent before a later call did not ping that seat, so it must not count as this one.
    latest = max([table.board, *(other.call for other in table.seats)])
    occasion = (_latest_call(table, audience), seat.taken) if seat else latest
    return repr((table.id, audience, occasion, table.post(audience).message_id, purpose))


class Outbox:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def save_posts(self, table: LoadedTable, audiences: Collection[int]) -> None:
        """Saves what delivery has written on the table's posts."""
        async with self._transactions.write() as repository:
            await _save(repository, table, audiences)

    async def save_notice(self, notice: OpenNotice) -> None:
        async with self._transactions.write() as repository:
            if notice.person_id is None or await repository.people.hold(notice.person_id):
                await repository.upsert(NoticeRow(**asdict(notice)))

    async def remove_notice(self, notice: OpenNotice) -> None:
        async with self._transactions.write() as repository:
            await repository.remove_notice(notice.message_id)

    async def save_trouble(self, table: LoadedTable, trouble: Trouble, *, retry: bool = False) -> None:
        """The players are told once, when it begins. `retry` schedules a delivery."""
        post, now, owner = table.post(), self._transactions.now(), Owner(table.id)
        if post.trouble == trouble:
            return
        post.trouble = trouble
        async with self._transactions.write() as repository:
            await repository.lock(table.id)
            saved = await repository.outline(table.id)
            if saved is None or saved.channel_id != table.place.channel_id:
                # It has been moved meanwhile, and "gone" would keep its board out of the new channel.
                return
            await _save(repository, table, [EVERYONE])
            if table.status in OPEN:
                await repository.jobs.put(new_job(owner, "stranded", now, now))
            if retry:
                await repository.jobs.put_unless_sooner(new_job(owner, "deliver", now, now))

    async def may_restore(self, table: LoadedTable) -> bool:
        """False if a deleted board has been put back once already since the table last changed."""
        post = table.post()
        first, post.restored = post.restored < table.changed, table.changed
        if first:
            await self.save_posts(table, [EVERYONE])
        return first

    async def delivered(
        self, table: LoadedTable, audiences: Collection[int], *, pressed: bool = False
    ) -> None:
        """Ends the delivery job, unless the table has changed since it was loaded or something is put off."""
        dead = pressed and any(has_dead_controls(table, seat.number) for seat in table.seats)
        put_off = (held_until(table), table.now + REFRESH_DM_AFTER if dead else None)
        async with self._transactions.write() as repository:
            await repository.lock(table.id)
            await _save(repository, table, audiences)
            await repository.jobs.end_at_version(table.id, "deliver", table.version)
            if later := min(filter(None, put_off), default=None):
                job = new_job(Owner(table.id), "deliver", later, self._transactions.now())
                await repository.jobs.put_unless_sooner(job)


async def _save(repository: Repository, table: LoadedTable, audiences: Collection[int]) -> None:
    await repository.upsert(*(PostRow(**vars(table.post(audience))) for audience in audiences))
