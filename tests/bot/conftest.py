from datetime import UTC, datetime

import pytest

from bot.store.database import Database
from bot.tables.host import Host


@pytest.fixture
async def host(tmp_path):
    """On `tmp_path / "parlour.db"`, which is not opened yet."""
    database = Database(f"sqlite+aiosqlite:///{tmp_path / 'parlour.db'}")
    yield Host(database, lambda: datetime(2027, 1, 1, tzinfo=UTC), {})
    await database.close()
