import pytest

from tests.loopback.club import Club
from tests.loopback.launcher import addresses
from tests.loopback.server import Server


@pytest.fixture
async def server(monkeypatch):
    async with Server() as server:
        for address in addresses(server.port):
            monkeypatch.setattr(*address)
        yield server
    assert not server.unknown


@pytest.fixture
async def club(server, tmp_path):
    club = Club(server, tmp_path)
    try:
        await club.start_bot()
        yield club
    finally:
        await club.stop_bot()
