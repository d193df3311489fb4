"""The same bot on a simulated server, behind a page on loopback. Only this file knows simcord."""

import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from PIL import Image
from simcord.preview._media import MediaInfo, MediaWorker

from bot.app import create_bot
from bot.cli.terminal import Failure, tell
from bot.settings import Settings
from bot.tables.computers import Computers
from rules import GAMES

PLAYERS = ("Ana", "Ben", "Cleo", "Dev", "Eva")
_START = f"/{next(iter(GAMES))} start"
_TOPIC = f"Type {_START}, choose it, then Send. Press Add computer, then Begin. My hand replaces DMs."
_TO_TRY = (
    f"1. Type {_START} in the message box, choose it from the list, and press the Send arrow.",
    "2. Press Add computer, then Begin. To play more seats yourself, change “Viewing as” and press Join.",
    "3. The page shows no DMs: My hand puts a player's own cards and choices at the bottom of the channel.",
)
#: The simulator fails a press whose work takes longer, and a slow machine draws slowly.
_LONGEST_PRESS = 50.0


class _BoardsAsTheyAre(MediaWorker):
    """simcord re-encodes each picture in a new process, for every board again at each change of player.

    That costs seconds by the fifth turn, and guards against strangers' files, of which there are none here.
    """

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        if not blob.startswith(b"\x89PNG"):
            return await super().validate(key, blob, media_time=media_time)
        with Image.open(BytesIO(blob)) as board:
            width, height = board.size
        info = MediaInfo("PNG", width, height, 1, width * height * 4, blob, "image/png")
        # Without `memory_limited` the page warns, for each board, about a process that was never started.
        return replace(info, capture=blob, poster=blob, memory_limited=True)


async def serve(*, port: int, browser: bool) -> None:
    """Until it is cancelled or the page ends it. Raises Failure."""
    async with _server() as env, AsyncExitStack() as stack:
        guild = env.create_guild("Parlour sandbox")
        channel = guild.create_text_channel("games", topic=_TOPIC)
        players = [guild.add_member(env.create_user(name)) for name in PLAYERS]
        await env.settle()
        try:
            page = await stack.enter_async_context(
                env.preview(channel, viewers=players, layout="channel", port=port)
            )
        except simcord.SetupError as error:
            raise Failure(_why_no_page(error, port)) from None
        page._media_worker = _BoardsAsTheyAre()
        tell("The sandbox is open. It uses no network, and its games end with it.", style="bold")
        tell(page.url, style="cyan")
        tell("\n".join(("", *_TO_TRY, "", "Ctrl-C stops it.")))
        if browser and _has_a_screen():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await page.wait_closed()


@asynccontextmanager
async def _server() -> AsyncIterator[simcord.Env]:
    # The simulated server lives in memory, so a database that outlived it would name lost messages.
    with TemporaryDirectory(prefix="parlour-sandbox-") as folder:
        # Not read from the environment: the operator's own settings have no part in this.
        settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{Path(folder, 'sandbox.db')}")
        bot = create_bot(settings, clock=lambda: env.now())  # noqa: PLW0108 (env needs the bot first)
        env: simcord.Env = simcord.Env(bot, settle_timeout=_LONGEST_PRESS)
        env.backend.bot_user.name = "Parlour"
        env.backend.advance_clock(max(0.0, (datetime.now(UTC) - env.now()).total_seconds()))
        try:
            await env.start()
            with env.time_context():
                yield env
        finally:
            await env.shutdown()
            bot.services[Computers].workers.stop()
            await bot.database.close()


def _why_no_page(error: simcord.SetupError, port: int) -> str:
    if isinstance(cause := error.__cause__, OSError) and cause.errno:
        reason = os.strerror(cause.errno).lower()
        return f"The sandbox cannot use port {port}: {reason}. Give --port another, or leave it out."
    return f"The sandbox cannot start: {error}"


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this terminal, which cannot show the page."""
    return sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
