"""The way in to tables: finds and loads them, and saves each change with the jobs that follow from it."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Concatenate, ParamSpec, TypeVar

from bot.corrections import Corrections
from bot.store.errors import UNREADABLE, Damaged
from bot.store.jobs import new_job
from bot.store.repository import Repository
from bot.store.schema import TableRow
from bot.store.transactions import Transactions
from bot.tables import beginning, integrity, league_rules, limits, milestones, motions, opening, play
from bot.tables.change import Change
from bot.tables.errors import NO_SUCH_TABLE, NOT_SEATED, Refusal, Unreadable, require_status
from bot.tables.loaded import Extras, LoadedTable, outline_info
from bot.tables.types import Limits, Person, Place, TableOptions
from bot.types import UNFINISHED, DeliveryClaim, Owner, Status
from render.scene import TableInfo
from rules import GAMES
from rules.contract import Move

P = ParamSpec("P")
T = TypeVar("T")
Action = Callable[Concatenate[Change, P], Awaitable[T]]


class Tables:
    """Keeps no table in memory, so an idle table costs nothing and a restart loses nothing."""

    def __init__(
        self,
        transactions: Transactions,
        corrections: Corrections | None = None,
        table_limits: Limits | None = None,
    ) -> None:
        self._transactions = transactions
        self.corrections = corrections or {}
        self.limits = table_limits or Limits()

    def get(self, table: int, claim: DeliveryClaim | None = None) -> "Table":
        """Its changes are delivered by the scheduler at once, unless the caller has a claim to do that."""
        return Table(self._transactions, self.corrections, self.limits, table, claim)

    async def open(
        self,
        game: str,
        place: Place,
        starter: Person,
        rule_options: Mapping[str, object],
        options: TableOptions | None = None,
        claim: DeliveryClaim | None = None,
    ) -> "Table":
        """Raises Occupied if the channel has an open table."""
        transactions, chosen = self._transactions, options or TableOptions()

        async def make(repository: Repository) -> Change:
            now = transactions.now()
            change = await opening.open_table(
                repository, now, self.limits, game, place, starter, rule_options, chosen
            )
            return await beginning.settle(change, self.corrections)

        return self.get(await _commit(transactions, make, claim), claim)

    async def require_room(self, guild: int, person: int) -> None:
        """Raises what `open` would if a limit has been reached, or if the database takes no writes."""
        async with self._transactions.write() as repository:
            await limits.require_room_in(repository, self.limits, guild)
            await limits.require_room_for(repository, self.limits, person)

    async def in_channel(self, channel: int, *, shelved_first: bool = False) -> int | None:
        """The channel's open table, or else its latest."""
        async with self._transactions.read() as repository:
            return await repository.open_table_in(channel) or await repository.latest_table_in(
                channel, shelved_first=shelved_first
            )

    async def with_board(self, channel: int, messages: Collection[int]) -> int | None:
        async with self._transactions.read() as repository:
            return await repository.table_with_board(channel, messages)

    async def ids_of(
        self, person: int, statuses: Collection[Status] = UNFINISHED, game: str | None = None
    ) -> Sequence[int]:
        """The last played comes first."""
        async with self._transactions.read() as repository:
            return await repository.tables_of(person, statuses, game)

    async def longest_waiting_for(self, person: int, but: int = 0) -> int | None:
        async with self._transactions.read() as repository:
            return await repository.longest_waiting_for(person, but)

    async def to_remind(self, person: int, within: timedelta) -> Sequence[int]:
        """Those at which a reminder of theirs is due by then."""
        async with self._transactions.read() as repository:
            return await repository.tables_to_remind(person, self._transactions.now() + within)

    async def of_person(self, person: int) -> tuple[list[LoadedTable], list[TableInfo]]:
        """Their unfinished tables without their history, and what is known of any that cannot be loaded."""
        loaded, unreadable = [], []
        async with self._transactions.read() as repository:
            for table in sorted(await repository.tables_of(person)):
                try:
                    extras = Extras(posts=await repository.posts(table))
                    one = LoadedTable(await _row(repository, table), self._transactions.now(), extras)
                    one.check()
                except (Unreadable, *UNREADABLE):
                    outline = await repository.outline(table)
                    unreadable += [outline_info(table, outline)] if outline else []
                else:
                    loaded.append(one)
        return loaded, unreadable


class Table:
    """Each change is on disk when its call returns, or raises and has changed nothing."""

    def __init__(
        self,
        transactions: Transactions,
        corrections: Corrections,
        table_limits: Limits,
        table: int,
        claim: DeliveryClaim | None,
    ) -> None:
        self._transactions = transactions
        self._corrections = corrections
        self._limits = table_limits
        self._claim = claim
        self.id = table

    async def load(self, *, whole_history: bool = False) -> LoadedTable:
        """With its messages, and the steps that its board tells of."""
        async with self._transactions.read() as repository:
            row = await _row(repository, self.id)
            return await self._loaded(repository, row, 1 if whole_history else min(row.recap_from, row.steps))

    async def load_since_move_of(self, person: int) -> LoadedTable:
        """With the history from that person's last move, or all of it if they have made none."""
        async with self._transactions.read() as repository:
            row = await _row(repository, self.id)
            lasts = [await repository.last_step(self.id, seat, asides=False) for seat in row.seats_of(person)]
            return await self._loaded(repository, row, max((s.recap_from for s in lasts if s), default=1))

    async def set_up_view(self) -> object:
        """A spectator's view of the game as it was set up; None before it has begun."""
        async with self._transactions.read() as repository:
            game = GAMES[(await _row(repository, self.id)).game]
            snapshot = await repository.last_snapshot(self.id, 0)
            return snapshot and game.view(game.load(snapshot.state), None)

    async def load_position(self) -> LoadedTable:
        """Without its history or its messages: enough to tell a seat's choices."""
        async with self._transactions.read() as repository:
            return LoadedTable(await _row(repository, self.id), self._transactions.now())

    async def info(self) -> TableInfo:
        """Also for a table that cannot be played on, which is then marked `unreadable`."""
        async with self._transactions.read() as repository:
            outline = await repository.outline(self.id)
            if outline is None:
                raise Refusal(NO_SUCH_TABLE)
            if await integrity.check(repository, self.id):
                return outline_info(self.id, outline)
            return LoadedTable(await _row(repository, self.id), self._transactions.now()).info()

    async def notes_of(self, person: int) -> str:
        async with self._transactions.read() as repository:
            note = await repository.note(self.id, person)
            return note.text if note else ""

    async def begin(self, person: Person, *, moderator: bool = False) -> None:
        await self.change(beginning.begin, person, self._corrections, moderator=moderator)

    async def play(
        self, person: Person, *moves: Move, seat: int | None = None, token: str | None = None
    ) -> None:
        await self.change(play.play, person, seat, moves, token)

    async def play_pressed(
        self, person: Person, token: str, find: Callable[[LoadedTable, int], Sequence[Move]]
    ) -> None:
        """`find` gives the control's moves for the seat that it addresses, inside the move's transaction."""

        async def action(change: Change) -> None:
            loaded = LoadedTable(change.table, change.now)
            seat = loaded.require_seat(person.id, token)
            await play.play(change, person, seat, find(loaded, seat), token)

        await self.change(action)

    async def rematch(self, person: Person, *, in_dm: bool = False) -> int:
        """Returns the new table."""

        async def make(repository: Repository) -> Change:
            old = await _row(repository, self.id)
            # In a DM, Discord does not give the name that they have in the table's server.
            _, name = await repository.people.language_and_name(person.id, old.guild_id)
            starter = replace(person, name=name) if in_dm and name else person
            change = await opening.rematch(repository, self._transactions.now(), self._limits, old, starter)
            return await beginning.settle(change, self._corrections)

        return await _commit(self._transactions, make, self._claim)

    async def abandon_unreadable(self, person: Person, *, moderator: bool) -> None:
        """No vote could be shown or counted at such a table, so any one of its players may close it."""
        now = self._transactions.now()
        async with self._transactions.write(self._claim) as repository:
            await repository.lock(self.id)
            outline = await repository.outline(self.id)
            if outline is None or not (moderator or person.id in outline.people):
                raise Refusal(NOT_SEATED)
            require_status(outline.status, *UNFINISHED)
            await repository.abandon_unread(self.id, now)
            others = [
                one for one in {*outline.people} - {person.id} if one and await repository.people.hold(one)
            ]
            await repository.jobs.put(
                *(new_job(Owner(self.id, other), "ended", now, now) for other in others)
            )
        milestones.write(self.id, outline.game, [milestones.ENDINGS["abandoned"]])

    async def change(self, action: Action[P, T], *args: P.args, **options: P.kwargs) -> T:
        """For what a person does, which shows that the table is in use."""

        async def as_activity(change: Change) -> T:
            status = change.table.status
            result = await action(change, *args, **options)
            if status != "shelved" or change.table.status != "shelved":
                change.table.active_at, change.table.idle = change.now, False
            return result

        return await self.change_as_bot(as_activity)

    async def change_as_bot(self, action: Action[P, T], *args: P.args, **options: P.kwargs) -> T:
        """For what the bot does, which leaves an idle table idle."""
        results: list[T] = []

        async def make(repository: Repository) -> Change:
            await repository.lock(self.id)
            row = await _row(repository, self.id)
            change = Change(repository, row, self._transactions.now(), self._limits)
            row.version += 1
            results.append(await action(change, *args, **options))
            await motions.recount(change)
            await beginning.settle(change, self._corrections)
            await league_rules.enforce(change)
            if not (change.board_unchanged or change.nothing_to_deliver):
                row.changed = row.version
            return change

        await _commit(self._transactions, make, self._claim)
        return results[-1]

    async def _loaded(self, repository: Repository, row: TableRow, first: int) -> LoadedTable:
        try:
            extras = Extras(
                posts=await repository.posts(self.id),
                notices=await repository.notices(self.id),
                steps=await repository.steps(self.id, first),
                handovers=await repository.handovers(self.id) if any(s.taken for s in row.seats) else (),
                takebacks=await repository.takebacks(self.id) if row.takebacks_asked else (),
                invited=await repository.invited(self.id) if row.status == "lobby" else (),
            )
        except UNREADABLE as error:
            raise await _unreadable(repository, self.id) from error
        return LoadedTable(row, self._transactions.now(), extras)


async def _commit(
    transactions: Transactions, make: Callable[[Repository], Awaitable[Change]], claim: DeliveryClaim | None
) -> int:
    """Saves the change and its jobs in one transaction, and returns its table."""

    async def work(repository: Repository) -> Change:
        change = await make(repository)
        await change.write_jobs(claim_delivery=claim is not None)
        return change

    change = await transactions.retrying(work, claim)
    milestones.write(change.table.id, change.table.game, change.logged)
    if claim and not change.nothing_to_deliver:
        claim.tables.add(change.table.id)
    return change.table.id


async def _row(repository: Repository, table: int) -> TableRow:
    try:
        row = await repository.table(table)
    except Damaged as error:
        raise await _unreadable(repository, table) from error
    if row is None or row.game not in GAMES:
        raise await _unreadable(repository, table)
    return row


async def _unreadable(repository: Repository, table: int) -> Refusal:
    outline = await repository.outline(table)
    return Unreadable(outline_info(table, outline)) if outline else Refusal(NO_SUCH_TABLE)
