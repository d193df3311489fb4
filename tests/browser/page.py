"""The sandbox's page, used as a person uses it."""

import shutil
from contextlib import asynccontextmanager

from tests.loopback.process import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 860}, "color_scheme": "light"}
PHONE = {"viewport": {"width": 390, "height": 844}, "color_scheme": "dark", "has_touch": True}
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_STAY_AT_HOME = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_QUIET = """() => document.body.ariaBusy === "false" && document.querySelector("#offline").hidden
    && !document.querySelector("#chat:not([hidden]) [data-working=true]")"""
#: Of the newest message that offers any of these verbs. A list counts as a move until it is opened.
_OFFERS = """verbs => [...document.querySelectorAll("article")]
    .map(message => [...message.querySelectorAll(".controls button")].map(control => control.dataset.key))
    .map(keys => keys.filter(key => verbs.includes(key.split(":")[3])))
    .findLast(keys => keys.length) ?? []"""


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright  # noqa: PLC0415 (the default run does not install it)

    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    assert path, f"This needs one of {', '.join(_BROWSERS)} on PATH."
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_STAY_AT_HOME)
        yield browser
        await browser.close()


def verb(key):
    return key.split(":")[3]


class Page:
    screenshots = None

    def __init__(self, tab, address):
        self.tab = tab
        self.messages = tab.locator("article")
        self.last = self.messages.last
        self.box = tab.locator("#composer textarea")
        #: Errors in its scripts, and requests to anywhere but the sandbox.
        self.faults = []
        tab.on("pageerror", lambda error: self.faults.append(error))  # noqa: PLW0108 (Playwright marks handlers)
        tab.on("request", lambda asked: asked.url.startswith(address) or self.faults.append(asked.url))

    @classmethod
    async def open(cls, browser, address, screen):
        page = cls(await browser.new_page(**{"reduced_motion": "reduce"} | screen), address)
        page.tab.set_default_timeout(PATIENCE * 1000)
        await page.tab.goto(address)
        await page.quiet()
        return page

    async def quiet(self):
        """Until the page has its answers, and the bot and its computers have nothing more to do."""
        await self.tab.wait_for_function(_QUIET)

    async def click(self, target):
        await target.click()
        await self.quiet()

    async def press(self, label, within=None):
        await self.click((within or self.tab).get_by_role("button", name=label, exact=True).last)

    async def shows(self, text):
        await self.tab.get_by_text(text).last.wait_for()

    async def sidebar(self):
        sidebar = self.tab.get_by_role("navigation")
        if not await sidebar.is_visible():
            await self.tab.locator(".opener button").click()
        return sidebar

    async def go(self, place):
        await self.click((await self.sidebar()).get_by_role("link", name=place))

    async def become(self, name):
        await self.click(self.tab.locator(".switch", has_text=name))

    async def type(self, text):
        await self.box.fill(text)
        await self.box.press("Enter")
        await self.quiet()

    async def offers(self, *verbs):
        return await self.tab.evaluate(_OFFERS, verbs)

    async def use(self, key):
        await self.click(self.tab.locator(f'[data-key="{key}"]').last)

    async def play(self, random):
        """One press towards a move, chosen at random. Returns its verb."""

        def choose(keys):
            moves = [key for key in keys if verb(key) in ("move", "list")]
            return random.choice(moves if moves and random.random() < 0.9 else keys)

        key = choose(await self.offers("move", "list", "open", "hand"))
        await self.use(key)
        if verb(key) == "list":
            options = self.tab.get_by_role("dialog").get_by_role("option")
            await self.use(
                key := choose(await options.evaluate_all("all => all.map(one => one.dataset.key)"))
            )
        return verb(key)

    async def pictures(self):
        """Until those on the screen have loaded."""
        await self.tab.wait_for_function(
            "() => [...document.images].every(one => one.complete || one.getBoundingClientRect().bottom <= 0)"
        )

    async def photograph(self, name):
        """Whether or not it is saved, nothing may be wider than the screen."""
        spills = """() => [...document.querySelectorAll("body, #scroller, #home, dialog .sheet, .options")]
            .filter(box => box.scrollWidth > box.clientWidth).map(box => box.id || box.className)"""
        assert not (wide := await self.tab.evaluate(spills)), wide
        if self.screenshots:
            await self.pictures()
            await self.tab.screenshot(path=self.screenshots / f"{self.tab.viewport_size['width']}-{name}.png")
