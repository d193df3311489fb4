"""The page's own controls."""

import pytest

from tests.browser.page import PHONE

pytestmark = pytest.mark.browser


async def edit(page, name, /, **changes):
    await page.press(f"Edit {name}")
    form = page.tab.get_by_role("dialog")
    for field, value in changes.items():
        box = form.locator(f"[name={field}]")
        await (
            box.check()
            if value is True
            else box.select_option(value)
            if field == "language"
            else box.fill(value)
        )
    await page.photograph("person")
    await page.press("Save")


async def test_two_tabs_are_two_people_with_their_own_dms_pings_and_reminders(open_tab):
    ana, ben = await open_tab(), await open_tab(PHONE)
    await ana.photograph("home")
    await ben.photograph("home")
    await ben.become("Ben")
    for page in (ana, ben):
        await page.go("games")
    await ana.type("/notredame start reminders: 1 hour")
    await ben.shows("The first reminder comes after 1 hour.")
    await ben.press("Join")
    await ana.shows("@Ana and @Ben")
    await ana.press("Begin")
    await ben.shows("Waiting for Ana and Ben")
    await ben.tab.locator(".toast", has_text="Ben’s phone").wait_for()
    await ben.photograph("pinged")

    await ana.press("My hand")
    await ana.shows("Which card do you keep?")
    assert await ben.tab.get_by_text("Which card do you keep?").count() == 0
    await ana.use((await ana.offers("move"))[0])
    await ben.shows("Waiting for Ben")
    await ana.shows("You can still change your pick")
    await ana.press("Dismiss message")
    assert await ana.tab.get_by_text("You can still change your pick").count() == 0

    async def pings():
        await ana.press("Notifications")
        found = await ana.tab.get_by_role("dialog").get_by_role("button", name="phone").all_inner_texts()
        await ana.photograph("notifications")
        await ana.tab.keyboard.press("Escape")
        return found

    before = await pings()
    await ana.press("+1 hour")
    [reminder, *older] = await pings()
    assert older == before
    assert "Ben’s phone" in reminder

    unread = (await ben.sidebar()).get_by_role("link", name="Ben’s DMs Unread")
    await unread.wait_for()
    await ben.photograph("drawer")
    await ben.click(unread)
    await ben.shows("Which card do you keep?")
    await ana.tab.get_by_role("link", name="Ben’s DMs", exact=True).wait_for()

    await ben.click(ben.tab.locator(".picture").last)
    picture = ben.tab.get_by_role("dialog").get_by_role("img")
    await ben.photograph("picture")
    await picture.click()
    assert await picture.evaluate("async image => (await image.decode(), image.width === image.naturalWidth)")


async def test_commands_autocomplete_and_modals_work_by_keyboard(open_tab):
    page = await open_tab(color_scheme="dark")
    keys = page.tab.keyboard

    async def tab_to(text, key="Tab"):
        for _ in range(60):
            await keys.press(key)
            if text in await page.tab.evaluate(
                "document.activeElement.closest('a, button')?.textContent ?? ''"
            ):
                await keys.press("Enter")
                return await page.quiet()
        pytest.fail(f"The keyboard does not reach {text}.")

    await tab_to("games")
    await keys.type("/notredame sta")
    await page.photograph("commands")
    await keys.press("Enter")
    for _ in range(4):
        await keys.press("Tab")
    await keys.type("many")
    await keys.press("Enter")
    await page.shows("The option computers takes a whole number from 0 to 5.")
    await keys.press("ControlOrMeta+a")
    await keys.type("１")
    await keys.press("Tab")
    await keys.type("cas")
    await page.photograph("options")
    await keys.press("Enter")
    await page.shows("(casual)")
    await page.quiet()
    await tab_to("Order the seats", "Shift+Tab")
    await page.photograph("list")
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await page.quiet()
    await tab_to("Begin")

    await keys.type("/notredame pick")
    await keys.press("Enter")
    await page.tab.locator(".command").get_by_role("option").first.wait_for()
    await page.photograph("autocomplete")
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await keys.press("Enter")
    await page.shows("Ana used /notredame pick")
    await page.quiet()
    assert "⚠️" not in await page.last.inner_text()

    await tab_to("Catch up", "Shift+Tab")
    await tab_to("Notes")
    await tab_to("Edit")
    await keys.type("<b>save</b> a **coin**")
    await page.photograph("modal")
    await tab_to("Submit")
    await page.shows("<b>save</b> a **coin**")


async def test_people_are_changed_and_their_words_stay_text(open_tab):
    page, name = await open_tab(PHONE), "<img src=x onerror=alert(1)>"
    await edit(page, "Ana", name="ben")
    await page.shows("That name is taken.")
    await page.press("Cancel")
    await edit(page, "Ana", name=name, dms_closed=True)
    await page.click(page.tab.get_by_role("button", name="Notre Dame"))
    await page.shows(f"@{name}")
    assert await page.tab.get_by_role("button", name="Open your new DM").count() == 0
    await page.press("My hand")
    await page.shows("Which card do you keep?")
    await page.type("<script>alert(1)</script> [here](javascript:alert(1)) **bold** ||secret||")
    await page.shows("<script>alert(1)</script> [here](javascript:alert(1)) bold")
    await page.press("Show the spoiler")
    assert await page.tab.locator("img[src=x], article script, a[href^=javascript]").count() == 0
    await page.photograph("text")

    await page.press("Add a person")
    await page.tab.get_by_label("Name").fill("민수")
    await page.tab.get_by_label("The language of their Discord").select_option("ko")
    await page.press("Save")
    await page.become("민수")
    await page.type("/도움말")
    await page.shows("나만 볼 수 있습니다")
    await page.photograph("korean")
    await page.tab.reload()
    await page.shows("나만 볼 수 있습니다")
