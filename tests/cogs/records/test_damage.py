"""A damaged row costs only its own table."""

import pytest

from tests.cogs.records.test_commands import finish_toy

UNREADABLE = [
    "tables SET outcome = '{\"winners\": [0'",
    "tables SET options = '{'",
    "tables SET options = '[1]'",
    "tables SET options = CAST(x'ff' AS TEXT)",
    "tables SET begun_at = 'yesterday'",
    "tables SET ended_at = 'yesterday'",
    "tables SET state = x'00'",
    "seats SET name = CAST(x'ff' AS TEXT)",
    "steps SET events = x'00'",
    "steps SET moves = x'00'",
    "steps SET made_at = 'yesterday', waited = 'long'",
    "snapshots SET state = x'00'",
    "snapshots SET step = step + 100",
]


@pytest.fixture
async def ana(toy, room):
    """She has finished two games."""
    people = [room.person(), room.person()]
    for _ in range(2):
        await finish_toy(room, await room.begin(people, "toy"))
        await people[0].slash("game board")
    return people[0]


async def test_a_damaged_game_is_refused_as_such_and_the_other_is_whole(ana, room):
    for damage in UNREADABLE:
        rows = damage.split()[0]
        which = "id = 1" if rows == "tables" else "table_id = 1"
        room.query(f"CREATE TABLE sound AS SELECT * FROM {rows} WHERE {which}")
        room.query(f"UPDATE {damage} WHERE {which}")

        counted = 1 if "outcome" in damage or "options" in damage else 2
        assert f"{counted} game" in (await ana.slash("stats")).text, damage
        for command in ("game replay", "game export"):
            suggested = await ana.suggestions(command, "table", "")
            assert {choice["value"] for choice in suggested} == {"table-1", "table-2"}, damage
            assert "record is damaged" in (await ana.slash(command, table="table-1")).content, damage
        assert (await ana.slash("game export", table="table-2")).file("toy-2.json"), damage

        columns = ", ".join(name for (name,) in room.query("SELECT name FROM pragma_table_info('sound')"))
        if rows == "tables":
            room.query(f"UPDATE tables SET ({columns}) = (SELECT * FROM sound) WHERE {which}")
        else:
            room.query(f"DELETE FROM {rows} WHERE {which}")
            room.query(f"INSERT INTO {rows} SELECT * FROM sound")
        room.query("DROP TABLE sound")
        assert (await ana.slash("game export", table="table-1")).file("toy-1.json"), damage


async def test_a_stranger_does_not_learn_of_a_damaged_game_elsewhere(ana, room):
    room.query("UPDATE tables SET options = '{', guild_id = 5, channel_id = 6 WHERE id = 1")
    assert "no such game" in (await room.person().slash("game replay", table="table-1")).content


async def test_a_game_that_is_not_installed_is_passed_over(ana, room):
    room.query("UPDATE tables SET game = 'chess' WHERE id = 2")
    stats = (await ana.slash("stats")).text
    assert "Statistics for Toy" in stats
    assert "1 game" in stats
    assert [choice["value"] for choice in await ana.suggestions("game export", "table", "")] == ["table-1"]
    assert "Replay of Toy" in (await ana.slash("game replay")).content
    assert "no such game" in (await ana.slash("game export", table="table-2")).content
