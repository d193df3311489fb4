"""Serves the page, on loopback and to its own origin only."""

import asyncio
import mimetypes
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from io import BytesIO

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler
from PIL import Image

import render
from render.text.language import code_of
from rules import GAMES
from sandbox import requests
from sandbox.chat import Payload
from sandbox.tab import Tab
from sandbox.words import STATIC
from sandbox.world import World

#: Any other name that leads here belongs to a site which has pointed its own DNS at loopback.
_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
#: Not left to `mimetypes`, since some Windows registries call a script plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_COVER_SIZE = 720


class _Site:
    def __init__(self, world: World) -> None:
        self._world = world
        self._sockets: set[web.WebSocketResponse] = set()
        self._covers: dict[tuple[str, str], asyncio.Task[bytes]] = {}
        #: They outlive their tab, so that closing it cannot leave a table half opened or a day half skipped.
        self._requests: set[asyncio.Task[None]] = set()

    async def static(self, request: web.Request) -> web.StreamResponse:
        path = STATIC / request.match_info.get("name", "index.html")
        headers = {"Content-Type": f"{_TYPES[path.suffix]}; charset=utf-8", "Cache-Control": "no-cache"}
        return web.FileResponse(path, headers=headers)

    async def file(self, request: web.Request) -> web.Response:
        found = self._world.server.file(int(request.match_info["id"]) % 2**63)
        if found is None:
            raise web.HTTPNotFound
        name, data = found
        kind = mimetypes.guess_type(name)[0] or ""
        return web.Response(
            body=data,
            content_type=kind if kind.startswith("image/") else "application/octet-stream",
            headers={"Cache-Control": "private, max-age=86400, immutable"},
        )

    async def cover(self, request: web.Request) -> web.Response:
        game, code = request.match_info["game"], code_of(request.match_info["language"])
        if game not in GAMES:
            raise web.HTTPNotFound
        if (game, code) not in self._covers:
            self._covers[game, code] = asyncio.create_task(asyncio.to_thread(_cover, game, code))
        return web.Response(body=await asyncio.shield(self._covers[game, code]), content_type="image/jpeg")

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        connection = web.WebSocketResponse(compress=False, timeout=1)
        await connection.prepare(request)

        async def send(payload: Payload) -> None:
            with suppress(ConnectionError):
                await connection.send_frame(msgspec.json.encode(payload), WSMsgType.TEXT)

        tab = Tab(self._world, send)
        following = asyncio.create_task(tab.follow())
        self._sockets.add(connection)
        try:
            async for frame in connection:
                try:
                    asked = requests.DECODER.decode(frame.data if frame.type is WSMsgType.TEXT else b"")
                except msgspec.DecodeError as error:
                    await send({"error": str(error)})
                else:
                    self._requests.add(task := asyncio.create_task(tab.serve(asked)))
                    task.add_done_callback(self._requests.discard)
        finally:
            self._sockets.discard(connection)
            tab.close()
            await following
        return connection

    async def close(self, _: web.Application) -> None:
        await asyncio.gather(*(one.close(code=WSCloseCode.GOING_AWAY) for one in self._sockets))
        for task in self._requests:
            task.cancel()
        await asyncio.gather(*self._requests, return_exceptions=True)


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    own = f"http://{request.host}"
    if not _HOST.fullmatch(request.host) or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The sandbox answers only its own page, at 127.0.0.1 or localhost.")
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _cover(game: str, code: str) -> bytes:
    """The board of a new game, for the first screen."""
    rules = GAMES[game]
    drawn = render.board(game, rules.view(rules.setup(rules.players[-1], 1), None), code)
    with Image.open(BytesIO(drawn)) as board:
        small = board.convert("RGB")
    small.thumbnail((_COVER_SIZE, 2 * _COVER_SIZE))
    small.save(out := BytesIO(), "JPEG", quality=85)
    return out.getvalue()


def listen(port: int) -> socket.socket:
    """Any free port for 0. Raises OSError."""
    return socket.create_server(("127.0.0.1", port))


@asynccontextmanager
async def serving(world: World, listener: socket.socket) -> AsyncIterator[None]:
    site, app = _Site(world), web.Application(middlewares=[_own_page_only])
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(site.close)
    app.add_routes(
        [
            web.get("/", site.static),
            web.get(r"/static/{name:[a-z-]+\.(?:js|css|svg)}", site.static),
            web.get("/files/{id:[0-9]{1,19}}/{name}", site.file),
            web.get("/covers/{language}/{game}", site.cover),
            web.get("/socket", site.connect),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()
