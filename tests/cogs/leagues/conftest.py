from tests.cogs.leagues.playing import duplicate, leagues  # noqa: F401
