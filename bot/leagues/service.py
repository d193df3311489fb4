"""What people do to a league. Each change wakes the league's job, which does all that follows from it."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass

from bot.leagues.reading import standings_of
from bot.store.errors import UNREADABLE
from bot.store.repository import Repository
from bot.store.schema import EntrantRow, LeagueRow
from bot.store.transactions import Transactions
from bot.tables.errors import Refusal
from bot.tables.types import Person, Place
from bot.types import Pairing
from render.leagues.info import FEWEST_PEOPLE, MOST_PEOPLE, LeagueInfo, Standings
from render.text.language import N_
from render.text.markup import one_line
from rules import GAMES

log = logging.getLogger(__name__)

#: Their tables count towards no other limit, so this bounds them.
MOST_IN_A_SERVER = 5
_LISTED = 25

NO_SUCH_LEAGUE = N_("I have no such league here. The `league` option suggests those that I have.")
ENDED = N_("That league has ended.")
NOT_ENTERED = N_("You are not in that league.")


@dataclass(frozen=True)
class LeagueOptions:
    """The fields are those of `LeagueRow`."""

    game: str
    options: Mapping[str, object]
    name: str
    pairing: Pairing
    rounds: int
    seats: int
    clock: int
    holiday: int


@dataclass(frozen=True)
class Announcement:
    """The league's latest message. The fields are those of `LeagueRow`."""

    message_id: int | None
    announced: str
    shown: str


class Leagues:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def create(self, place: Place, organiser: Person, chosen: LeagueOptions) -> LeagueInfo:
        players = GAMES[chosen.game].players
        if chosen.seats not in players:
            raise Refusal(
                N_("A table of this game has {fewest} to {most} seats."), fewest=players[0], most=players[-1]
            )
        now = self._transactions.now()
        async with self._transactions.write() as repository:
            names = await repository.leagues.unfinished_names(place.guild_id)
            if len(names) >= MOST_IN_A_SERVER:
                raise Refusal(
                    N_("This server has {most} leagues, which is the most allowed. One has to end first."),
                    most=MOST_IN_A_SERVER,
                )
            if chosen.name and chosen.name.casefold() in map(str.casefold, names):
                raise Refusal(N_("This server has a league of that name already."))
            await repository.people.get_or_add(organiser.id, organiser.locale)
            league = LeagueRow(
                **asdict(chosen),
                organiser_id=organiser.id,
                guild_id=place.guild_id,
                guild_name=place.guild_name,
                channel_id=place.channel_id,
                locale=place.locale,
                status="signup",
                active_at=now,
            )
            repository.add(league)
            await repository.flush()
            await repository.jobs.wake_league(league.id, now)
            return league.to(LeagueInfo)

    async def listed(self, guild: int | None, person: int) -> list[LeagueInfo]:
        """The server's, or in a DM the person's own. The unfinished come first, then the newest."""
        async with self._transactions.read() as repository:
            queries = repository.leagues
            ids = await (queries.ids_in(guild, _LISTED) if guild else queries.ids_of(person, _LISTED))
            rows = [await _readable(repository, league) for league in ids]
            return [row.to(LeagueInfo) for row in rows if row]

    async def standings(self, league: int) -> Standings:
        async with self._transactions.read() as repository:
            if (row := await _readable(repository, league)) is None:
                raise Refusal(NO_SUCH_LEAGUE)
            return await standings_of(repository, row)

    async def join(self, league: int, person: Person, *, in_dm: bool = False) -> None:
        """Also while it runs, and after leaving it. They are seated from the next round."""
        async with self._changing(league) as (repository, row):
            entrants = await repository.leagues.entrants(league)
            own = next((entrant for entrant in entrants if entrant.person_id == person.id), None)
            if own and own.active:
                raise Refusal(N_("You are in that league already."))
            if row.round >= row.rounds:
                raise Refusal(N_("That league's last round has begun, so it is too late to join."))
            if sum(entrant.active for entrant in entrants) >= MOST_PEOPLE:
                raise Refusal(N_("That league is full: it takes at most {most} people."), most=MOST_PEOPLE)
            (await repository.people.get_or_add(person.id, person.locale)).locale = person.locale
            # In a DM, Discord does not give the name that they have in the server.
            if not (in_dm and own):
                await repository.people.set_name(person.id, row.guild_id, one_line(person.name))
            if own:
                own.active = True
            else:
                number = max((entrant.number for entrant in entrants), default=0) + 1
                repository.add(EntrantRow(league_id=league, number=number, person_id=person.id))
            row.active_at = self._transactions.now()

    async def leave(self, league: int, person: int) -> None:
        async with self._changing(league) as (repository, row):
            entrant = await repository.leagues.entrant(league, person)
            if entrant is None or not entrant.active:
                raise Refusal(NOT_ENTERED)
            if row.round:
                entrant.active = False
            else:
                await repository.remove(entrant)

    async def start(self, league: int) -> None:
        async with self._changing(league) as (repository, row):
            if row.status != "signup":
                raise Refusal(N_("That league has begun already."))
            if (count := len(await repository.leagues.entrants(league))) < FEWEST_PEOPLE:
                raise Refusal(
                    N_("A league needs at least {fewest} people, and this one has {count}."),
                    fewest=FEWEST_PEOPLE,
                    count=count,
                )
            row.status = "running"

    async def move(self, league: int, place: Place) -> None:
        """Its further threads and announcements go to that channel."""
        async with self._changing(league) as (_, row):
            row.channel_id, row.barred_at, row.message_id, row.announced = place.channel_id, None, None, ""

    async def end(self, league: int, *, at_once: bool) -> None:
        """After the present round, or at once, which calls that round off."""
        async with self._changing(league) as (_, row):
            if row.round == 0:
                row.status = "ended"
            else:
                row.rounds = min(row.rounds, row.round - at_once)

    async def announcement(self, league: int) -> tuple[LeagueInfo, Announcement]:
        async with self._transactions.read() as repository:
            row = await repository.leagues.get(league)
            assert row is not None
            return row.to(LeagueInfo), row.to(Announcement)

    async def save_announcement(self, league: int, saved: Announcement) -> None:
        async with self._transactions.write() as repository:
            row = await repository.leagues.locked(league)
            row.message_id, row.announced, row.shown = saved.message_id, saved.announced, saved.shown

    @asynccontextmanager
    async def _changing(self, league: int) -> AsyncIterator[tuple[Repository, LeagueRow]]:
        async with self._transactions.write() as repository:
            row = await repository.leagues.locked(league)
            if row.status == "ended":
                raise Refusal(ENDED)
            yield repository, row
            await repository.jobs.wake_league(league, self._transactions.now())


async def _readable(repository: Repository, league: int) -> LeagueRow | None:
    """None if it is missing or damaged, or its game is not installed, so that it hides no other league."""
    try:
        row = await repository.leagues.get(league)
    except UNREADABLE:
        log.warning("League %d is damaged", league)
        return None
    return row if row and row.game in GAMES else None
