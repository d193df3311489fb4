"""A league's rows as plain values."""

import msgspec

from bot.leagues import scoring
from bot.store.repository import Repository
from bot.store.schema import LeagueRow, MatchRow
from render.leagues.info import Entry, LeagueInfo, Standings
from render.text.markup import address
from rules import GAMES


def match_of(row: MatchRow) -> scoring.Match:
    result = None if row.result is None else msgspec.convert(row.result, scoring.Result)
    return scoring.Match(row.round, row.entrants, result)


async def standings_of(repository: Repository, league: LeagueRow) -> Standings:
    entrants = {entrant.number: entrant for entrant in await repository.leagues.entrants(league.id)}
    matches, names = await repository.leagues.matches(league.id), await repository.leagues.names(league)
    current = [match for match in matches if match.round == league.round]
    unfinished = [match for match in current if match.result is None]
    unopened = {entrant for match in unfinished if match.table_id is None for entrant in match.entrants}
    playing = await repository.leagues.playing_in(league.id)
    # Somebody who came and went between two rounds is no part of the standings.
    ever_seated = {entrant for match in matches for entrant in match.entrants}
    listed = [number for number, entrant in entrants.items() if entrant.active or number in ever_seated]

    def entry(score: scoring.Score) -> Entry:
        entrant = entrants[score.entrant]
        channel = playing.get(entrant.person_id)
        return Entry(
            person=entrant.person_id,
            name=names.get(entrant.number, ""),
            active=entrant.active,
            place=score.place,
            points=score.points,
            played=len(score.dropped),
            wins=score.wins,
            drops=sum(score.dropped),
            opposition=score.opposition,
            holiday_left=league.holiday - entrant.holiday_used,
            seated=channel is not None or entrant.number in unopened,
            table_url=address(league.guild_id, channel) if channel else "",
        )

    scores = scoring.standings(GAMES[league.game], listed, list(map(match_of, matches)))
    return Standings(league.to(LeagueInfo), list(map(entry, scores)), len(current), len(unfinished))
