"""Opens a round's tables one by one. A match gets its thread, then its table, and each is saved first."""

import sys
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

import msgspec

from bot.corrections import Corrections
from bot.leagues.scoring import Result
from bot.store.repository import Repository
from bot.store.schema import LeagueRow, MatchRow
from bot.store.transactions import Transactions
from bot.tables import beginning, league_rules, lobby, milestones, opening
from bot.tables.change import Change
from bot.tables.types import Limits, Person, Place, TableOptions
from render.leagues.info import LeagueInfo, table_name
from render.text.language import language
from rules import GAMES

#: How long the process that asks for a thread has before it may be asked for again.
_ASKING_TAKES = timedelta(minutes=2)
#: A round must not wait for other tables to end.
_NO_LIMITS = Limits(sys.maxsize, sys.maxsize)


@dataclass(frozen=True)
class PendingMatch:
    league: LeagueInfo
    round: int
    number: int
    people: list[int]
    thread: int | None
    #: Its thread has been asked for before, so Discord may have made it.
    asked: bool

    @property
    def name(self) -> str:
        return table_name(self.league, self.round, self.number, language(self.league.locale))


class Opening:
    def __init__(self, transactions: Transactions, corrections: Corrections) -> None:
        self._transactions = transactions
        self._corrections = corrections

    async def claim_next(self, league: int) -> PendingMatch | datetime | None:
        """The next match to open, or the time before which none may be, or None if all are open."""
        now = self._transactions.now()
        async with self._transactions.write() as repository:
            row = await repository.leagues.locked(league)
            matches = await repository.leagues.matches(league, row.round) if row.round <= row.rounds else ()
            match = next((m for m in matches if m.table_id is None and m.result is None), None)
            if match is None:
                return None
            asked = match.retry_at is not None
            if match.thread_id is None and match.retry_at and match.retry_at > now:
                return match.retry_at
            match.retry_at = now + _ASKING_TAKES
            people = [person.id for person in await _players(repository, row, match) if person]
            return PendingMatch(row.to(LeagueInfo), match.round, match.number, people, match.thread_id, asked)

    async def unused(self, threads: Collection[int]) -> list[int]:
        async with self._transactions.read() as repository:
            return sorted(set(threads) - await repository.leagues.threads_in_use(threads))

    async def save_thread(self, pending: PendingMatch, thread: int | None) -> None:
        """None gives up a thread that cannot be used."""
        async with self._changing(pending) as (_, league, match):
            league.barred_at = None
            if match and match.table_id is None:
                match.thread_id, match.retry_at = thread, None

    async def put_off(self, pending: PendingMatch, until: datetime, *, barred: bool) -> bool:
        """Discord has refused the thread. Returns whether that newly bars the league."""
        async with self._changing(pending) as (_, league, match):
            if match:
                match.retry_at = until
            newly = barred and league.barred_at is None
            if newly:
                league.barred_at = self._transactions.now()
            return newly

    async def open_table(self, pending: PendingMatch) -> None:
        """With its game begun, in the transaction that links it to its match. Raises Occupied."""
        begun = None
        async with self._changing(pending) as (repository, league, match):
            if match is None or match.table_id or match.result or league.round > league.rounds:
                return
            players = await _players(repository, league, match)
            if not any(players):
                match.result = msgspec.to_builtins(Result((False,) * len(players)))
                await repository.jobs.wake_league(league.id, self._transactions.now())
            elif match.thread_id:
                parent = None if pending.league.duplicate else league.channel_id
                place = Place(
                    league.guild_id, league.guild_name, match.thread_id, "", league.locale, "thread", parent
                )
                options = TableOptions(
                    pending.name,
                    league.clock,
                    reminders=min(max(league.clock // 2, 1), TableOptions.reminders),
                    own_seats=0,
                    takebacks=False,
                    seed=int(match.seed, 16),
                )
                begun = await self._begin(repository, league, place, options, players)
                match.table_id = begun.table.id
        if begun:
            milestones.write(begun.table.id, begun.table.game, begun.logged)

    async def _begin(
        self,
        repository: Repository,
        league: LeagueRow,
        place: Place,
        options: TableOptions,
        players: list[Person | None],
    ) -> Change:
        """Through the lobby's own steps, with the first person as the starter until the game has begun."""
        first, now = next(filter(None, players)), self._transactions.now()
        change = await opening.open_table(
            repository, now, _NO_LIMITS, league.game, place, first, league.options, options
        )
        table = change.table
        table.league_id, table.named_by = league.id, league.organiser_id if league.name else None
        for player in players:
            if player:
                await lobby.join(change, player)
                await repository.load_occupant(table.seats[-1])
            else:
                await lobby.add_computer(change, first, league_rules.COMPUTER)
        await beginning.begin(change, first, self._corrections)
        duplicate = GAMES[league.game].team
        table.starter_id, table.sealed, table.public = None, duplicate, not duplicate
        await change.write_jobs()
        return change

    @asynccontextmanager
    async def _changing(
        self, pending: PendingMatch
    ) -> AsyncIterator[tuple[Repository, LeagueRow, MatchRow | None]]:
        """The match is None if its round has been called off meanwhile."""
        async with self._transactions.write() as repository:
            league = await repository.leagues.locked(pending.league.id)
            yield repository, league, await repository.leagues.match(league.id, pending.round, pending.number)


async def _players(repository: Repository, league: LeagueRow, match: MatchRow) -> list[Person | None]:
    """By seat. A computer also stands in for anyone who has left since the round was seated."""
    entrants = {entrant.number: entrant for entrant in await repository.leagues.entrants(league.id)}
    names = await repository.leagues.names(league)
    players: list[Person | None] = []
    for number in match.entrants:
        entrant = entrants.get(number)
        person = entrant.person_id if entrant and entrant.active else None
        row = await repository.people.get(person) if person and await repository.people.hold(person) else None
        players.append(Person(row.id, names.get(number, ""), row.locale) if row else None)
    return players
