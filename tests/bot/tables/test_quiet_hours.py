from datetime import datetime

import pytest

from bot.store.schema import PersonRow
from bot.tables.quiet_hours import reachable_from


@pytest.mark.parametrize(
    ("now", "quiet", "reachable"),
    [
        ("2026-01-10T21:59Z", (22, 8), "2026-01-10T21:59Z"),
        ("2026-01-10T22:00Z", (22, 8), "2026-01-11T08:00Z"),
        ("2026-01-11T07:59Z", (22, 8), "2026-01-11T08:00Z"),
        ("2026-01-11T08:00Z", (22, 8), "2026-01-11T08:00Z"),
        ("2026-01-11T10:00Z", (9, 17), "2026-01-11T17:00Z"),
        # London's clocks go forward at 01:00 UTC on 29 March, and back on 25 October.
        ("2026-03-28T23:00Z", (22, 8), "2026-03-29T07:00Z"),
        ("2026-10-24T23:00Z", (22, 8), "2026-10-25T08:00Z"),
        ("2026-10-25T01:10Z", (22, 1.5), "2026-10-25T01:30Z"),
    ],
)
def test_quiet_hours_follow_the_persons_own_clock(now, quiet, reachable):
    person = PersonRow(time_zone="Europe/London", quiet_from=quiet[0] * 60, quiet_until=int(quiet[1] * 60))
    assert reachable_from(person, datetime.fromisoformat(now)) == datetime.fromisoformat(reachable)
