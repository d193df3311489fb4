import pytest

from tests.simulator.room import draw_a_sample


@pytest.fixture(autouse=True)
def fewer_pictures(monkeypatch):
    """A sample of the room's sample, since each press here draws up to three boards."""
    draw_a_sample(monkeypatch)
