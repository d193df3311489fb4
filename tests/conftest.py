"""What holds for every test: no network beyond loopback, and no error logged."""

import gc
import logging
import socket

import pytest

pytest.register_assert_rewrite("tests.simulator", "tests.rules.conformance")

from tests.simulator.room import room  # noqa: E402, F401
from tests.toy.table import toy  # noqa: E402, F401


def pytest_configure(config):
    config.addinivalue_line("markers", "settings(**values): the settings of the bot in the room")


def pytest_collection_finish():
    """The collector would otherwise walk every imported module and cached game again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    resolve = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        assert host in (None, "localhost", "127.0.0.1", "::1"), f"A test tried to reach {host}."
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


@pytest.fixture(autouse=True)
def logged_errors():
    """A test that expects an error takes it out of this list."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.records
    logging.getLogger().removeHandler(handler)
    assert not handler.records, "\n".join(handler.records)
