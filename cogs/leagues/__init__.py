"""`/league`, and the job that opens a league's threads and posts its announcements."""

from cogs.leagues.commands import LeagueCommands

__all__ = ["LeagueCommands"]
