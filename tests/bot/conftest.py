from datetime import UTC, datetime

import pytest

from bot.store.database import Database
from bot.tables.host import Host
from tests.bot.store.engines import database_url, engine, postgres_url  # noqa: F401


@pytest.fixture
async def host(database_url):  # noqa: F811
    """On each engine in turn, and not opened yet."""
    database = Database(database_url)
    yield Host(database, lambda: datetime(2027, 1, 1, tzinfo=UTC), {})
    await database.close()
