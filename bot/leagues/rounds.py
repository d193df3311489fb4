"""Moves a league on: counts the tables that have ended, closes a round, and seats the next.

Each step starts from what is stored, so it can be repeated after a crash at any point.
"""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from random import Random

import msgspec

from bot.leagues import scoring, seating
from bot.leagues.reading import match_of
from bot.store.errors import Damaged
from bot.store.repository import Repository
from bot.store.schema import LeagueRow, MatchRow
from bot.store.transactions import Transactions
from bot.tables import ending, league_rules
from bot.tables.change import Change
from bot.tables.errors import Unreadable
from bot.tables.service import Tables
from render.leagues.info import DROPS_IN_A_ROW
from rules import GAMES
from rules.contract import Outcome

log = logging.getLogger(__name__)

#: How long a league may wait with nobody joining it, or with no thread to be had, before it ends.
SIGNUP_LASTS = timedelta(days=30)
BARRED_AT_MOST = timedelta(weeks=2)


@dataclass(frozen=True)
class _NextRound:
    number: int
    #: By standing.
    entrants: list[int]
    shapes: list[tuple[int, int]]
    earlier: list[Sequence[int]]
    keep_order: bool


class Rounds:
    def __init__(self, transactions: Transactions, tables: Tables) -> None:
        self._transactions = transactions
        self._tables = tables

    async def is_playable(self, league: int) -> bool:
        """False while its game is not installed."""
        async with self._transactions.read() as repository:
            row = await repository.leagues.get(league)
            return row is not None and row.game in GAMES

    async def advance(self, league: int, *, check_tables: bool) -> bool:
        """Returns whether the league goes on. `check_tables` also looks for tables that are damaged."""
        await self._clear_tables(league)
        settle = partial(self._settle, league=league, check_tables=check_tables)
        goes_on, wanted = await self._transactions.retrying(settle)
        while wanted:
            # The search takes up to a second, so it runs in a thread and outside any transaction.
            tables = await asyncio.to_thread(
                seating.seat_round,
                wanted.entrants,
                wanted.shapes,
                wanted.earlier,
                Random(secrets.randbits(64)),
                keep_order=wanted.keep_order,
            )
            goes_on, wanted = await self._transactions.retrying(partial(settle, seated=(wanted, tables)))
        return goes_on

    async def _clear_tables(self, league: int) -> None:
        """Unseats those who have left, and closes the tables of a round that is called off."""
        async with self._transactions.read() as repository:
            row = await repository.leagues.get(league)
            called_off = row is not None and row.round > row.rounds
            closing = await repository.leagues.uncounted_tables(league) if called_off else {}
            leavers = await repository.leagues.seats_of_leavers(league)
        for table in closing:
            with suppress(Unreadable):
                await self._tables.get(table).change_as_bot(_call_off)
        for table, person in leavers:
            with suppress(Unreadable):
                await self._tables.get(table).change_as_bot(_unseat, person)

    async def _settle(
        self,
        repository: Repository,
        league: int,
        check_tables: bool,
        seated: tuple[_NextRound, seating.Seating] | None = None,
    ) -> tuple[bool, _NextRound | None]:
        """Whether the league goes on, and the round that has to be seated now, if any."""
        row, now = await repository.leagues.locked(league), self._transactions.now()
        if row.status == "signup" and now - row.active_at >= SIGNUP_LASTS:
            row.status = "ended"
        if row.status != "running":
            return row.status == "signup", None
        matches = await repository.leagues.matches(league, row.round)
        await _count(repository, league, matches, check_tables=check_tables or row.round > row.rounds)
        if row.round > row.rounds:
            if any(match.table_id and match.result is None for match in matches):
                await repository.jobs.wake_league(league, now)
                return True, None
            for match in matches:
                await repository.remove(match)
            row.round = row.rounds
        elif any(match.result is None for match in matches):
            if row.barred_at and now - row.barred_at >= BARRED_AT_MOST:
                row.rounds = row.round - 1
                await repository.jobs.wake_league(league, now)
            return True, None
        await repository.leagues.unseal(league)
        wanted = await _next_round(repository, row)
        if wanted is None:
            row.status, row.barred_at = "ended", None
            log.info("League %d has ended after %d rounds", league, row.round)
        elif seated and seated[0] == wanted:
            _save_round(repository, row, seated[1])
            return True, None
        return wanted is not None, wanted


async def _call_off(change: Change) -> None:
    if change.table.status == "playing":
        await ending.abandon(change, "ended", by=())


async def _unseat(change: Change, person: int) -> None:
    for seat in change.table.seats_of(person) if change.table.status == "playing" else ():
        await league_rules.drop(change, seat)


async def _count(
    repository: Repository, league: int, matches: Sequence[MatchRow], *, check_tables: bool
) -> None:
    statuses = await repository.leagues.uncounted_tables(league)
    for match in matches:
        if match.table_id in statuses and (check_tables or statuses[match.table_id] != "playing"):
            result = await _result_of(repository, match.table_id, len(match.entrants))
            match.result = msgspec.to_builtins(result)


async def _result_of(repository: Repository, number: int, seats: int) -> scoring.Result | None:
    """None while it is being played. Nobody can take over a seat, so a person in one is its entrant."""
    try:
        table = await repository.table(number)
        assert table is not None
        if table.status == "playing":
            return None
        outcome = msgspec.convert(table.outcome, Outcome) if table.status == "finished" else None
        if len(table.seats) == seats:
            return scoring.Result(tuple(seat.person_id is not None for seat in table.seats), outcome)
    except (Damaged, msgspec.ValidationError):
        pass
    log.warning("A league's table is damaged, and counts as closed", extra={"table": number})
    return scoring.Result((True,) * seats)


async def _next_round(repository: Repository, league: LeagueRow) -> _NextRound | None:
    """Takes out those who keep dropping their games. None if the league is over."""
    game = GAMES[league.game]
    entrants = {entrant.number: entrant for entrant in await repository.leagues.entrants(league.id)}
    matches = list(map(match_of, await repository.leagues.matches(league.id)))
    scores = scoring.standings(game, entrants, matches)
    if league.round >= league.rounds:
        return None
    just_played = {entrant for match in matches if match.round == league.round for entrant in match.entrants}
    for score in scores:
        if score.entrant in just_played and sum(score.dropped[-DROPS_IN_A_ROW:]) == DROPS_IN_A_ROW:
            entrants[score.entrant].active = False
    playing = [score.entrant for score in scores if entrants[score.entrant].active]
    if len(playing) < 2:
        return None
    return _NextRound(
        league.round + 1,
        playing,
        seating.table_shapes(len(playing), league.seats, game.players[0], duplicate=game.team),
        [match.entrants for match in matches],
        keep_order=league.pairing == "standing" and league.round > 0,
    )


def _save_round(repository: Repository, league: LeagueRow, tables: seating.Seating) -> None:
    league.round += 1
    # Each seed is drawn afresh, since an export shows its game's, and must tell nothing of a later round's.
    deal = secrets.randbits(128)
    for number, entrants in enumerate(tables, 1):
        seed = deal if GAMES[league.game].team else secrets.randbits(128)
        repository.add(
            MatchRow(
                league_id=league.id, round=league.round, number=number, entrants=entrants, seed=f"{seed:x}"
            )
        )
    log.info("League %d has begun round %d at %d tables", league.id, league.round, len(tables))
