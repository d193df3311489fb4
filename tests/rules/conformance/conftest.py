import pytest

from tests.rules.conformance.auditing import AUDITED, auditor
from tests.rules.conformance.playthroughs import played

TABLES = [(key, players) for key, game in AUDITED.items() for players in game.players]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def table(request):
    return request.param


@pytest.fixture
def game(table):
    return AUDITED[table[0]]


@pytest.fixture
def players(table):
    return table[1]


@pytest.fixture
def audit(game):
    return auditor(game.key)


@pytest.fixture
def games(table):
    return played(*table)


@pytest.fixture
def steps(games):
    return [step for one in games for step in one.steps]


@pytest.fixture
def states(games):
    return [state for one in games for state in one.states]
