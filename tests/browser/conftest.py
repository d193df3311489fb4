import os
from pathlib import Path

import pytest

from tests.browser.page import DESKTOP, Page, chromium
from tests.sandbox.running import running


@pytest.fixture
async def sandbox(tmp_path):
    async with running(tmp_path, "--no-browser") as started:
        yield started
        await started.stop()


@pytest.fixture
async def open_tab(sandbox):
    """Opens the sandbox in Chromium. Screenshots go to the folder that SCREENSHOTS names, if any."""
    pages = []

    async def open_one(screen=DESKTOP, **options):
        pages.append(await Page.open(browser, sandbox.address, screen | options))
        pages[-1].screenshots = Path(os.environ["SCREENSHOTS"]) if os.environ.get("SCREENSHOTS") else None
        return pages[-1]

    async with chromium() as browser:
        yield open_one
    assert [fault for page in pages for fault in page.faults] == []
