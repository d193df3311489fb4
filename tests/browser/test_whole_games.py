"""Each game from the first screen to its end, by the page's controls. The deal differs each time."""

import signal
from itertools import cycle
from random import Random

import pytest

from render import PRESENTERS
from tests.browser.page import PHONE

pytestmark = pytest.mark.browser

RESTART_AFTER = 6
MOST_PRESSES = 600
WAYS = [(PHONE, signal.SIGKILL), (PHONE, signal.SIGTERM)]


@pytest.mark.parametrize(("game", "way"), list(zip(PRESENTERS, cycle(WAYS))), ids=list(PRESENTERS))
async def test_a_game_is_played_in_dms_and_its_thread_across_a_restart(sandbox, open_tab, game, way):
    (screen, stop), title, random = way, PRESENTERS[game].title, Random(game)
    page = await open_tab(screen)
    await page.click(page.tab.get_by_role("button", name=title))
    await page.photograph(f"{game}-begun")
    await page.press("Open your new DM")
    await page.photograph(f"{game}-dm")

    in_dm, moves = True, {True: 0, False: 0}
    for number in range(1, MOST_PRESSES):
        moves[in_dm] += await page.play(random) == "move"
        if sandbox.query("SELECT status FROM tables") == [("finished",)]:
            break
        if number == RESTART_AFTER:
            before = await page.messages.all_inner_texts(), sandbox.query("SELECT state FROM tables")
            await sandbox.stop(stop)
            await page.shows("The sandbox has stopped")
            await sandbox.start("--no-browser")
            await page.quiet()
            assert (
                await page.messages.all_inner_texts(),
                sandbox.query("SELECT state FROM tables"),
            ) == before
        elif number % 10 == 0:
            in_dm = not in_dm
            await page.go("Ana’s DMs" if in_dm else f"{title} with Ana")

    await page.go(f"{title} with Ana")
    await page.photograph(f"{game}-ended")
    assert sandbox.query("SELECT status FROM tables") == [("finished",)]
    assert number > RESTART_AFTER
    assert moves[True]
    assert moves[False] or number < 20
    assert await page.offers("rematch")
    assert await page.tab.locator(".waited").count() == 0
