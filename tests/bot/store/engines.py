"""Fresh databases on both engines. Import the fixtures into a conftest to use them elsewhere."""

import os
import secrets
from contextlib import asynccontextmanager

import asyncpg
import pytest

from bot.store.database import Database

SERVER = os.environ.get("TEST_POSTGRES_URL")
ENGINES = ("sqlite", "postgres")
_templates = []


def url_of(name):
    start, _, options = SERVER.partition("?")
    return f"{start.rpartition('/')[0]}/{name}?{options}".rstrip("?")


async def ask(url, sql, *arguments):
    """On a PostgreSQL connection of its own."""
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(sql, *arguments)]
    finally:
        await connection.close()


async def _create(template):
    name = f"parlour_{secrets.token_hex(6)}"
    await ask(SERVER, f"CREATE DATABASE {name} TEMPLATE {template}")
    return name


async def _migrated_template():
    if not _templates:
        name = await _create("template0")
        await Database(url_of(name)).open()
        _templates.append(name)
    return _templates[0]


@asynccontextmanager
async def fresh_postgres(*, migrated=True):
    """The URL of a database with no rows, or with no tables either."""
    if not SERVER:
        reason = "needs PostgreSQL: install it, and run scripts/test or scripts/with-postgres"
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)(reason)
    name = await _create(await _migrated_template() if migrated else "template0")
    try:
        yield url_of(name)
    finally:
        await ask(SERVER, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
async def postgres_url():
    async with fresh_postgres() as url:
        yield url


@pytest.fixture(params=ENGINES)
def engine(request):
    """`@only("sqlite")` keeps a test to one."""
    return request.param


def only(name):
    return pytest.mark.parametrize("engine", [name])


@pytest.fixture
async def database_url(engine, tmp_path):
    """On SQLite it is `tmp_path / "parlour.db"`, which does not exist yet."""
    if engine == "sqlite":
        yield f"sqlite+aiosqlite:///{tmp_path / 'parlour.db'}"
    else:
        async with fresh_postgres() as url:
            yield url
