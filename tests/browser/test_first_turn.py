"""A newcomer's first minutes in the sandbox. The deal is a real one, so it differs each time."""

import re

import pytest

pytestmark = pytest.mark.browser


async def answer_until(page, awaited):
    """Takes each first choice, as whoever is asked, until the board says that. Returns whom it addresses."""
    for _ in range(12):
        headline = await page.headline()
        name = re.search(r"@(\w+)", headline)[1]
        await page.become(name)
        if awaited in headline:
            return name
        if "opening choice" in headline:
            await page.press("My hand")
            await page.photograph("4-opening-pick")
        await page.choose_first()
    pytest.fail(f"The board still says: {headline}")


async def test_one_person_seats_two_players_and_plays_a_turn(page):
    await page.photograph("1-empty")
    await page.slash("/iberia start")
    await page.become("Ben")
    await page.press("Join")
    await page.become("Ana")
    assert "@Ana and @Ben" in await page.headline()
    await page.photograph("2-lobby")
    await page.press("Begin")
    await page.photograph("3-begun")
    pictures = [await page.picture()]

    first = await answer_until(page, "your turn: 4 actions")
    await page.photograph("5-first-turn")
    pictures.append(await page.picture())
    await page.choose_first()
    await answer_until(page, "your turn: 3 actions")
    await page.photograph("6-moved")
    pictures.append(await page.picture())

    boards = await page.public.count()
    await page.press("End turn")
    await page.press("Yes, end my turn")
    await page.photograph("7-ended")
    second = await answer_until(page, "your turn: 4 actions")
    await page.photograph("8-next-turn")
    pictures.append(await page.picture())
    assert {first, second} == {"Ana", "Ben"}
    assert await page.public.count() > boards
    assert len(set(pictures)) == len(pictures)
