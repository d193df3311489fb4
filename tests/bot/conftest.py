from datetime import UTC, datetime, timedelta

import pytest

from tests.bot.host import Host
from tests.bot.store.engines import database_url, engine, postgres_url  # noqa: F401


class Clock:
    now = datetime(2027, 1, 1, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **time):
        self.now += timedelta(**time)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def host(database_url, clock):  # noqa: F811
    """On each engine in turn, and not opened yet."""
    host = Host(database_url, clock)
    yield host
    await host.database.close()


@pytest.fixture
async def hosts(toy, host, database_url, clock):  # noqa: F811
    """Two on one open database, as two processes would be."""
    await host.database.open()
    other = Host(database_url, clock)
    yield host, other
    await other.database.close()
