"""A real process that is stopped during a move, or while a computer thinks."""

import signal
from pathlib import Path

import pytest

from tests.loopback import wire
from tests.loopback.harness import ANA, BEN, BOARD_SENDS, OWED, PEOPLE
from tests.loopback.process import until
from tests.rules.iberia.positions import position, seat

ELSEWHERE = wire.CHANNEL + 1


def living():
    """Each process's parent. One that has ended and is yet to be reaped does not count."""
    parents = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, parent, *_ = file.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if state != "Z":
            parents[int(file.parent.name)] = int(parent)
    return parents


@pytest.mark.long
async def test_sigterm_lets_a_move_reach_the_board_and_the_next_player(harness, server):
    await harness.begin(position(seat("madrid"), actions=0))
    slow = server.trap(*BOARD_SENDS, "hold")
    async with harness.bot_process() as bot:
        await server.press(ANA, harness.board, "End turn")
        await until(lambda: slow.caught)
        bot.send(signal.SIGTERM)
        with pytest.raises(TimeoutError):
            await until(lambda: not bot.running, patience=1)
        slow.lift()
        assert (await bot.ends(), bot.err) == (0, "")
    assert (harness.steps, server.dms(BEN)[-1].pinged) == (1, [int(BEN["id"])])
    assert not harness.rows(f"SELECT 1 FROM jobs WHERE {OWED}")


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="finds processes in /proc")
@pytest.mark.parametrize("ending", [signal.SIGKILL, pytest.param(signal.SIGTERM, marks=pytest.mark.long)])
async def test_a_thinking_computer_delays_no_other_table_and_ends_with_the_bot(
    harness, server, tmp_path, ending
):
    await harness.begin(position(seat("madrid", role="sailor"), cubes={"madrid": 3}))
    await harness.act(server.slash(PEOPLE[2], "notredame start", channel=ELSEWHERE, computers=1))
    async with harness.bot_process(ALTERATIONS="endless_thought") as bot:
        await server.press(PEOPLE[2], server.public(ELSEWHERE)[-1], "Begin")
        await until((tmp_path / "thinking").exists)
        await server.press(ANA, harness.board, "Treat")
        await until(lambda: "3 actions left" in harness.board.text)
        workers = {child for child, parent in living().items() if parent == bot.pid}
        assert workers
        status = await bot.ends(ending)
        await until(lambda: not workers & set(living()), patience=20)
        complaints = [line for line in bot.err.splitlines() if "has begun" not in line]
        assert (status, complaints) == (0, []) or ending == signal.SIGKILL
    assert harness.steps == 1
    assert harness.rows("SELECT 1 FROM jobs WHERE kind = 'computer'")
    if ending == signal.SIGTERM:
        async with harness.bot_process(COMPUTER_EFFORT="0.01"):
            await until(lambda: harness.rows("SELECT 1 FROM steps WHERE person_id IS NULL"))
