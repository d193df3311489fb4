"""The benchmark's measure, on a few games."""

from benchmarks.notre_dame_waits import measure


def test_when_all_four_plan_a_round_waits_at_most_five_times():
    games = [measure(seed, planning=True) for seed in range(2)]
    # Two picks and a plan are the least a round can take.
    assert all(3 * 9 <= game["waits"] <= 5 * 9 and game["messages"] for game in games)
    assert any(game["stops"] for game in games)


def test_when_nobody_plans_a_round_waits_about_fourteen_times():
    assert 12 * 9 <= measure(0, planning=False)["waits"] <= 15 * 9
