"""The sandbox's page, used as a person uses it."""

from contextlib import asynccontextmanager


class Page:
    def __init__(self, tab, screenshots):
        self._tab = tab
        self._screenshots = screenshots
        messages = tab.locator("#channel-message-list > article")
        self.public = messages.filter(has_not_text="Only you can see this")
        self.last = messages.last

    async def headline(self):
        """The first line of the newest message that everyone sees."""
        return (await self.public.last.locator(".message-content").first.inner_text()).splitlines()[0]

    async def slash(self, command):
        await self._ready()
        await self._tab.get_by_role("textbox", name="Message", exact=True).press_sequentially(command)
        await self._tab.get_by_role("option", name=command).click()
        async with self._answered():
            await self._tab.get_by_role("button", name="Send").click()

    async def become(self, name):
        picker = self._tab.get_by_label("Viewing as")
        if await picker.locator("option:checked").inner_text() != name:
            async with self._answered():
                await picker.select_option(label=name)

    async def press(self, label):
        """On the newest message that everyone sees."""
        async with self._answered():
            await self.public.last.get_by_role("button", name=label, exact=True).click()

    async def choose_first(self):
        """The last message's first choice, whether that is a button or in a list."""
        lists = self.last.get_by_role("combobox")
        if await lists.count():
            # The page closes a list that is out of view, so the scrolling has to be over first.
            await lists.first.evaluate(
                """list => new Promise(done => {
                    list.scrollIntoView({block: "center"});
                    requestAnimationFrame(() => requestAnimationFrame(done));
                })"""
            )
            await lists.first.click()
            choice = self._tab.get_by_role("listbox").get_by_role("option").first
        else:
            choice = self.last.locator(".message-components").get_by_role("button").first
        async with self._answered():
            await choice.click()

    async def picture(self):
        """The last message's board as the browser decoded it."""
        image = self.last.get_by_role("img", name="The Iberia board")
        return await image.evaluate(
            """async image => {
                await image.decode();
                const canvas = document.createElement("canvas");
                [canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
                canvas.getContext("2d").drawImage(image, 0, 0);
                return canvas.toDataURL();
            }"""
        )

    async def photograph(self, name):
        await self._ready()
        await self.last.evaluate_all("found => found[0]?.scrollIntoView()")
        await self._tab.screenshot(path=f"{self._screenshots}-{name}.png")

    async def _ready(self):
        await self._tab.wait_for_function("() => window.simcordPreview?.ready")

    @asynccontextmanager
    async def _answered(self):
        await self._ready()
        before = await self._tab.evaluate("() => simcordPreview.publishedRevision")
        yield
        await self._tab.wait_for_function(
            "before => simcordPreview.ready && simcordPreview.publishedRevision > before", arg=before
        )
