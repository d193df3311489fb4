"""A practice game in the sandbox's DM."""

import pytest

from tests.sandbox.client import connect, keys
from tests.sandbox.test_world import served


@pytest.mark.long
async def test_start_in_a_dm_plays_a_game_there(tmp_path):
    async with served(tmp_path) as address, connect(address) as page:
        await page.look("Ana")
        await page.ask("command", name="notredame start", options={"level": "casual"})
        await page.quiet()
        [turn] = [message for message in page.view["messages"] if keys(message, "move")]
        await page.press(turn, "move")
        [after] = [message for message in page.view["messages"] if keys(message, "move")]
        assert (after["id"], keys(after, "move") != keys(turn, "move")) == (turn["id"], True)
