"""`parlour sandbox`: opens the kept sandbox, and serves its page until it is stopped."""

import asyncio
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from bot.cli.terminal import Failure, tell
from sandbox import web
from sandbox.folder import Folder
from sandbox.world import open_world


async def serve(*, port: int, browser: bool, fresh: bool, path: Path | None) -> None:
    """Until it is cancelled. Raises OperatorError."""
    folder = Folder(path)
    with folder.held(), _listen(port, folder.port) as listener:
        folder.note_port(port := listener.getsockname()[1])
        if fresh and (earlier := folder.put_aside()):
            tell(f"The earlier sandbox is kept in {earlier}. To go back, rename it to {folder.current.name}.")
        async with open_world(folder.current) as world, web.serving(world, listener):
            address = f"http://127.0.0.1:{port}/"
            tell("The sandbox is open. It uses no network.", style="bold")
            tell(address, style="cyan")
            tell(f"Its games are kept in {folder.current}. Ctrl-C stops it.")
            if browser and _has_a_screen():
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            await asyncio.Event().wait()


def _listen(port: int, last: int) -> socket.socket:
    if not port:
        with suppress(OSError):
            return web.listen(last)
    try:
        return web.listen(port)
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise Failure(
            f"The sandbox cannot use port {port}: {reason}. Give --port another, or leave it out."
        ) from None


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in this terminal, which cannot show the page."""
    return sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
