from datetime import UTC, datetime, timedelta

import pytest

from bot.backups import back_up_if_due
from bot.settings import Settings
from bot.store.backups.files import never
from tests.bot.store.saved import query, saved_games

START, HOUR = datetime(2027, 1, 1, tzinfo=UTC), timedelta(hours=1)


@pytest.fixture
def at(tmp_path):
    """Asks at that hour. Returns the hours to wait, and the hours of the scheduled backups then kept."""
    url = f"sqlite:///{saved_games(tmp_path / 'games[1].db')}"
    settings = Settings.model_construct(database_url=url, backup_hours=6, backups_kept=2)

    def ask(hour):
        wait = back_up_if_due(settings, START + hour * HOUR, never)
        return wait / HOUR, sorted(int(path.name[-11:-9]) for path in tmp_path.glob("backups/*.auto-2*.bak"))

    return ask


def test_one_is_made_when_due_and_only_the_oldest_scheduled_ones_go(at, tmp_path):
    assert at(0) == (6, [0])
    by_hand = tmp_path / "backups" / "games[1].db.manual-20200101T000000Z.bak"
    cut_short = tmp_path / "backups" / "games[1].db.auto-20200101T000000Z.bak.x.partial"
    by_hand.touch()
    cut_short.touch()
    assert [at(2), at(6), at(13)] == [(4, [0]), (6, [0, 6]), (6, [6, 13])]
    assert (by_hand.exists(), cut_short.exists()) == (True, False)


def test_a_clock_that_was_ahead_holds_up_none(at):
    assert [at(14), at(20), at(1)] == [(6, [14]), (6, [14, 20]), (6, [1, 20])]


def test_a_failure_is_logged_removes_none_and_is_tried_again_soon(at, tmp_path, logged_errors):
    at(0)
    at(6)
    query(tmp_path / "games[1].db", "DELETE FROM tables")
    assert at(12) == (1, [0, 6])
    assert "damaged" in logged_errors.pop()
