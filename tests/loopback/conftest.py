import pytest

from tests.loopback.harness import Harness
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
async def harness(server, tmp_path):
    harness = Harness(server, tmp_path)
    try:
        await harness.start_bot()
        yield harness
    finally:
        await harness.stop_bot()
