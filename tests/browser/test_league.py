"""A league in the sandbox, on a phone."""

import pytest

from tests.browser.page import PHONE

pytestmark = pytest.mark.browser


async def send(page, command):
    """Enter only opens the form of a command that has options."""
    await page.type(command)
    await page.click(page.tab.locator("#composer form .send"))


async def test_a_league_is_created_joined_begun_and_counted(open_tab):
    page = await open_tab(PHONE)
    await page.go("games")
    await page.type("/league create game: Notre Dame rounds: 2")
    for name in ("Ben", "Cleo", "Ana"):
        await page.become(name)
        await page.go("games")
        await page.press("Join")
    await page.shows("Joined (3): Ben, Cleo, Ana")
    await page.photograph("league-sign-up")
    await send(page, "/league start")
    await page.shows("round 1 of 2 begins")
    await page.press("Standings")
    await page.photograph("league-begun")
    await page.click(page.tab.get_by_text("My table").last)
    await page.photograph("league-table")
    for name in ("Ana", "Ben", "Cleo"):
        await page.become(name)
        await page.go("round 1, table 1")
        await page.type("/game resign")
        await page.press("Resign")
    await page.go("games")
    await send(page, "/league standings")
    await page.shows("dropped 1")
    await page.photograph("league-standings")
    await page.click(page.last.locator("img").last)
    await page.tab.get_by_role("dialog").locator("img").wait_for()
    await page.photograph("league-picture")
