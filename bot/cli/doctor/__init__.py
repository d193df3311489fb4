"""`parlour doctor`. It changes nothing and opens no gateway, so it is safe beside a running bot."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

from bot.cli.doctor import at_discord, installation, storage
from bot.cli.doctor.finding import Finding
from bot.cli.terminal import tell
from bot.settings import SettingsError, read_settings

_STYLES = {"ok": "", "note": "yellow", "problem": "red"}


async def examine() -> bool:
    """Tells each finding as it is made. Returns whether none was a problem."""
    problems = 0
    async for finding in _findings():
        problems += finding.verdict == "problem"
        tell(f"{finding.verdict:<8}{finding.subject:<12}{finding.text}", style=_STYLES[finding.verdict])
        if finding.remedy:
            tell(f"{'':<20}{finding.remedy}")
    tell(f"{problems or 'No'} problem{'' if problems == 1 else 's'} found.", style="bold")
    return not problems


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except SettingsError as error:
        remedy = "Correct it as .env.example describes, and run this again for the other checks."
        yield Finding("problem", "settings", str(error), remedy)
        return
    for finding in installation.settings(settings):
        yield finding
    for finding in await at_discord.application(settings):
        yield finding
    for finding in await storage.database(settings):
        yield finding
    yield installation.fonts()
    for finding in (storage.disk(settings), storage.backups(settings, datetime.now(UTC))):
        yield finding
