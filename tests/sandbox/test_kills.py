"""A sandbox that is killed in the middle of a move."""

import signal

import pytest

from tests.loopback.process import until
from tests.sandbox.client import connect, keys
from tests.sandbox.running import running

pytestmark = pytest.mark.long
STEPS = "SELECT steps FROM tables"


@pytest.mark.parametrize("moment", ["the move is saved", "a message is saved"])
async def test_the_next_run_shows_the_move_once_and_its_controls_work(tmp_path, moment):
    async with running(tmp_path, "--no-browser") as sandbox:
        count = "SELECT count(*) FROM records WHERE kind = 'message'"
        sign = {"the move is saved": (STEPS,), "a message is saved": (count, "discord.db")}[moment]
        async with connect(sandbox.address) as page:
            channel = await page.begin("notredame start")
            await page.look("Ana")
            await page.press(page.last, "move")
            await page.look("Ben")
            [(steps,)], before = sandbox.query(STEPS), sandbox.query(*sign)
            # The last pick passes the cards on, so both players are owed new ones.
            pick = {"message": page.last["id"], "control": keys(page.last, "move")[0]}
            await page.socket.send_json({"do": "press", **pick})
            await until(lambda: sandbox.query(*sign) != before)
            await sandbox.stop(signal.SIGKILL)

        await sandbox.start("--no-browser")
        async with connect(sandbox.address) as page:
            assert sandbox.query(STEPS) == [(steps + 1,)]
            for name, place in (("Ana", channel), ("Ana", None), ("Ben", None)):
                await page.look(name, place)
                assert [message for message in page.view["messages"] if message["rows"]] == [page.last]
            for name in ("Ana", "Ben"):
                await page.look(name)
                await page.press(page.last, "move")
            assert sandbox.query(STEPS) == [(steps + 3,)]
        await sandbox.stop()
