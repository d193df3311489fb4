from datetime import UTC, datetime, timedelta

import pytest

from bot.store.database import Database
from bot.tables.host import Host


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
async def hosts(toy, host, database_url, clock):
    """Two on one open database, as two processes would be."""
    host.clock = clock
    await host.database.open()
    other = Host(Database(database_url), clock, {})
    yield host, other
    await other.database.close()
