import socket
import sqlite3
from contextlib import closing

import pytest

from bot.errors import Unavailable
from bot.health import health_endpoint
from bot.settings import Settings, SettingsError
from bot.store import sqlite
from bot.store.database import Database
from tests.loopback.test_command import free_port, health


async def test_it_tells_which_half_is_down_and_when_it_is_back(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT", 0)
    database, port, gateway = Database(f"sqlite:///{tmp_path / 'parlour.db'}"), free_port(), [False]
    await database.open()
    async with health_endpoint(Settings.model_construct(health_port=port), lambda: gateway[0], database):
        assert await health(port) == (503, {"ok": False, "database": True, "gateway": False})
        gateway[0] = True
        with closing(sqlite3.connect(tmp_path / "parlour.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(Unavailable):
                async with database.write() as repository:
                    await repository.set_fact("any", "")
            assert await health(port) == (503, {"ok": False, "database": False, "gateway": True})
        assert (await health(port))[0] == 200
    await database.close()


async def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = Settings.model_construct(health_port=taken.getsockname()[1])
        with pytest.raises(SettingsError, match=r"127\.0\.0\.1 port \d+: address already in use"):
            async with health_endpoint(settings, bool, None):
                pass
