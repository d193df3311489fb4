import os
import re
import shutil
import signal
from pathlib import Path

import pytest

from tests.browser.page import Page
from tests.loopback.process import PATIENCE, parlour

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_STAY_AT_HOME = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_SCREENS = {"desktop": {"width": 1280, "height": 900}, "phone": {"width": 390, "height": 844}}


@pytest.fixture(params=_SCREENS)
async def page(request, tmp_path):
    """A new sandbox in Chromium. Screenshots go to the folder that SCREENSHOTS names, if any."""
    from playwright.async_api import async_playwright  # noqa: PLC0415 (the default run does not install it)

    chromium = next(filter(None, map(shutil.which, _BROWSERS)), None)
    assert chromium, f"These tests need one of {', '.join(_BROWSERS)} on PATH."
    screenshots = Path(os.environ.get("SCREENSHOTS") or tmp_path, request.param)
    async with parlour(tmp_path, "sandbox", "--no-browser") as sandbox, async_playwright() as playwright:
        await sandbox.prints("Ctrl-C")
        browser = await playwright.chromium.launch(executable_path=chromium, args=_STAY_AT_HOME)
        tab = await browser.new_page(viewport=_SCREENS[request.param])
        tab.set_default_timeout(PATIENCE * 1000)
        errors = []
        tab.on("pageerror", lambda error: errors.append(error))  # noqa: PLW0108 (Playwright marks its handlers)
        await tab.goto(re.search(r"http://127\.0\.0\.1:\S+", sandbox.out)[0])
        yield Page(tab, screenshots)
        await browser.close()
        assert (await sandbox.ends(signal.SIGTERM), sandbox.err, errors) == (0, "", [])
