"""Records the README's animation in a new sandbox: `python -m scripts.record_sandbox`.

It needs the `sandbox` and `browser` extras, Chromium, and an emoji font. The deal differs each time.
"""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw

from tests.browser.page import Page, chromium
from tests.sandbox.running import running

TARGET = Path(__file__).parents[1] / "docs" / "images" / "sandbox.webp"
SCREEN = {"viewport": {"width": 1180, "height": 1000}, "color_scheme": "dark"}
_RING = 24


class Recording:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._frames: list[tuple[Image.Image, int]] = []

    async def hold(self, milliseconds: int) -> None:
        await self._page.pictures()
        self._frames.append(
            (Image.open(BytesIO(await self._page.tab.screenshot())).convert("RGB"), milliseconds)
        )

    async def press(self, target: Any, *, then: int) -> None:
        """Rings the control, presses it, and holds on what follows."""
        await target.scroll_into_view_if_needed()
        await self.hold(700)
        box = await target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        ring = (x - _RING, y - _RING, x + _RING, y + _RING)
        ImageDraw.Draw(self._frames[-1][0], "RGBA").ellipse(ring, "#ffffff50", "#ffd166", 4)
        await self._page.click(target)
        await self._page.tab.mouse.move(0, 0)
        await self.hold(then)

    def save(self) -> None:
        (first, *rest), durations = zip(*self._frames, strict=True)
        first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0, quality=70)


async def play(page: Page) -> None:
    recording, tab = Recording(page), page.tab

    def button(name: str) -> Any:
        return tab.get_by_role("button", name=name).last

    async def first_choice() -> None:
        key = (await page.offers("move", "list"))[0]
        await recording.press(tab.locator(f'[data-key="{key}"]').last, then=1400)
        if await tab.get_by_role("dialog").count():
            await recording.press(tab.get_by_role("dialog").get_by_role("option").first, then=1800)

    await recording.hold(1600)
    await recording.press(button("Iberia").locator(".button"), then=2000)
    await recording.press(button("Open your new DM"), then=1600)
    await first_choice()
    await recording.press(tab.get_by_role("link", name="Start a game"), then=300)
    await recording.press(tab.locator(".game", has_text="Notre Dame").locator(".button"), then=1800)
    await recording.press(button("Open your new DM"), then=1600)
    await first_choice()
    await recording.press(button("+1 day"), then=3000)
    recording.save()


async def main() -> None:
    with TemporaryDirectory() as folder:
        async with running(Path(folder), "--no-browser") as sandbox, chromium() as browser:
            await play(await Page.open(browser, sandbox.address, SCREEN))
            await sandbox.stop()
    print(f"{TARGET}: {TARGET.stat().st_size // 1024} kB")


if __name__ == "__main__":
    asyncio.run(main())
