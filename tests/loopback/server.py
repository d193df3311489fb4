"""Enough of Discord's REST API and gateway, on 127.0.0.1, for discord.py's real network code.

It checks no message and no permission, which the simulator does. It is for what the simulator cannot show:
things that happen at once, connections that fail, and the limit on making threads.
"""

import asyncio
import json
import time
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import count
from math import ceil
from typing import Literal

from aiohttp import web

from tests.loopback import wire
from tests.loopback.messages import Interaction, Message

TOKEN = "a.loopback.token"
_HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 10, 11
_THINKING = 5
_THREADS = 50


@dataclass(frozen=True)
class RateLimit:
    """A 429. Without `via` it is the proxy's, in front of Discord: a web page, and no `Via` header."""

    seconds: float
    via: bool = True
    everywhere: bool = False

    def response(self):
        if self.via:
            body = {
                "message": "You are being rate limited.",
                "retry_after": self.seconds,
                "global": self.everywhere,
            }
            response = _json(body, 429)
            response.headers["Via"] = "1.1 google"
        else:
            response = web.Response(text="<title>Access denied</title>", status=429, content_type="text/html")
        response.headers["Retry-After"] = str(ceil(self.seconds))
        return response


@dataclass
class Trap:
    """Catches matching requests until it is lifted, or has caught `times` of them.

    outcome  a status or a RateLimit to answer with, "drop" to cut the connection, or "hold" to wait until
             it is lifted
    after    the request takes effect first, so only its answer is lost or late
    """

    method: str
    path: str
    outcome: int | RateLimit | Literal["drop", "hold"]
    after: bool = False
    times: int | None = None
    caught: int = 0
    lifted: asyncio.Event = field(default_factory=asyncio.Event)

    def catches(self, method, path):
        armed = not self.lifted.is_set() and self.caught != self.times
        return armed and fnmatch(method, self.method) and fnmatch(path, self.path)

    def lift(self, *, instead=None):
        """Requests that it holds go ahead, or meet that outcome."""
        self.outcome = instead or self.outcome
        self.lifted.set()


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    body: dict


class Server:
    """`async with Server() as server`, then point discord.py at `server.port` with `launcher.addresses`."""

    def __init__(self):
        self.messages: dict[int, Message] = {}
        self.calls: list[Call] = []
        #: Requests that it has no answer for. A test that makes one proves nothing.
        self.unknown: list[Call] = []
        #: How many times a bot has identified or resumed.
        self.sessions = 0
        #: If set, the gateway closes with this code instead of admitting the bot.
        self.close_code = None
        #: The threads that can still be made before their bucket resets, and the seconds that that takes.
        self.threads_left, self.thread_window = _THREADS, 300
        self.threads: dict[int, dict] = {}
        self.thread_members: dict[int, set[int]] = {}
        #: The requests that a full bucket has refused.
        self.over_limit = 0
        self._threads_reset = None
        self._commands = []
        self._dm_channels: dict[int, dict] = {}
        self._interactions: dict[str, Interaction] = {}
        self._nonces: dict[str, Message] = {}
        self._traps: list[Trap] = []
        self._ids = count(10_000)
        self._sequence = count(1)
        self._shards = 1
        self._sockets: dict[int, web.WebSocketResponse] = {}

    async def __aenter__(self):
        app = web.Application(middlewares=[self._intercept], client_max_size=25 << 20)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/users/@me", self._me),
                web.get("/oauth2/applications/@me", self._application),
                web.route("*", "/applications/{application}/commands", self._write_commands),
                web.post("/users/@me/channels", self._open_dm),
                web.get("/channels/{channel}", self._channel),
                web.post("/channels/{channel}/threads", self._make_thread),
                web.patch("/channels/{channel}", self._edit_thread),
                web.put("/channels/{channel}/thread-members/{person}", self._add_to_thread),
                web.get("/guilds/{guild}/threads/active", self._active_threads),
                web.post("/channels/{channel}/messages", self._send),
                web.patch("/channels/{channel}/messages/{message}", self._edit),
                web.post("/interactions/{id}/{token}/callback", self._acknowledge),
                web.post("/webhooks/{application}/{token}", self._follow_up),
                web.patch("/webhooks/{application}/{token}/messages/@original", self._edit_original),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self.close()

    async def close(self):
        for trap in self._traps:
            trap.lift()
        await self.hang_up()
        await self._runner.cleanup()

    def trap(self, method, path, outcome, **options):
        self._traps.append(Trap(method, path, outcome, **options))
        return self._traps[-1]

    async def hang_up(self):
        """Closes the gateway in the way that asks a bot to come back."""
        for socket in list(self._sockets.values()):
            await socket.close(code=4000)

    def socket_for(self, channel):
        """The open connection of the shard that hears that channel's presses, if there is one."""
        socket = self._sockets.get(self._shard_for(channel))
        return None if socket is None or socket.closed else socket

    def _shard_for(self, channel):
        return wire.shard_of(None if channel in self._dm_channels else wire.GUILD, self._shards)

    def public(self, channel=wire.CHANNEL):
        return [m for m in self.messages.values() if m.channel == channel and not m.private]

    def dms(self, person):
        return [
            message
            for number, channel in self._dm_channels.items()
            if channel["recipients"][0]["id"] == person["id"]
            for message in self.public(number)
        ]

    async def slash(self, person, name, /, *, channel=wire.CHANNEL, **options):
        """Returns as soon as it is on the wire, like `press`."""
        return await self._interact(2, wire.command(name, options), person, channel, None)

    async def press(self, person, message, control):
        """`control` is a label, or one of `message.controls` that was noted earlier."""
        data = message.control(control) if isinstance(control, str) else control
        return await self._interact(3, data, person, message.channel, message)

    async def _interact(self, kind, data, person, channel, message):
        where = self._dm_channels.get(channel) or wire.channel(channel)
        payload = wire.interaction(next(self._ids), kind, data, person, where)
        if message:
            payload["message"] = message.payload
        interaction = self._interactions[payload["token"]] = Interaction(payload, message)
        await self._dispatch(self._sockets[self._shard_for(channel)], "INTERACTION_CREATE", payload)
        return interaction

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            operation = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
            if operation == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif operation in (_IDENTIFY, _RESUME) and self.close_code:
                await socket.close(code=self.close_code)
            elif operation in (_IDENTIFY, _RESUME):
                await (self._identify if operation == _IDENTIFY else self._resume)(socket, frame.json()["d"])
                self.sessions += 1
        return socket

    async def _identify(self, socket, data):
        shard, self._shards = data.get("shard") or (0, 1)
        ready = wire.ready(f"ws://127.0.0.1:{self.port}/gateway", (shard, self._shards))
        self._sockets[shard] = socket
        await self._dispatch(socket, "READY", ready)
        if ready["guilds"]:
            await self._dispatch(socket, "GUILD_CREATE", wire.guild())

    async def _resume(self, socket, data):
        self._sockets[int(data["session_id"])] = socket
        await self._dispatch(socket, "RESUMED", {})

    @web.middleware
    async def _intercept(self, request, handler):
        try:
            request[_BODY] = await _body(request)
        except ConnectionError:
            return web.Response()
        call = Call(request.method, request.path, request[_BODY])
        self.calls.append(call)
        if request.match_info.http_exception:
            self.unknown.append(call)
        by_interaction = request.path.startswith(("/gateway", "/interactions", "/webhooks"))
        if not by_interaction and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _refusal(401, 0, "401: Unauthorized")
        trap = next((trap for trap in self._traps if trap.catches(request.method, request.path)), None)
        if trap is None:
            return await handler(request)
        response = await handler(request) if trap.after else None
        trap.caught += 1
        if trap.outcome == "hold":
            await trap.lifted.wait()
        if trap.outcome == "drop" and request.transport:
            request.transport.abort()
        if isinstance(trap.outcome, RateLimit):
            return trap.outcome.response()
        if isinstance(trap.outcome, int):
            return _refusal(trap.outcome, 0, "Trapped")
        if trap.outcome == "drop":
            return web.Response()
        return response if trap.after else await handler(request)

    async def _me(self, _):
        return _json(wire.BOT)

    async def _application(self, _):
        return _json(wire.application())

    async def _write_commands(self, request):
        if request.method == "PUT":
            ours = {"application_id": str(wire.APPLICATION)}
            self._commands = [command | ours | {"id": str(next(self._ids))} for command in request[_BODY]]
        return _json(self._commands)

    async def _open_dm(self, request):
        person = wire.user(request[_BODY]["recipient_id"], "someone")
        known = [channel for channel in self._dm_channels.values() if channel["recipients"] == [person]]
        channel = known[0] if known else wire.dm_channel(next(self._ids), person)
        self._dm_channels[int(channel["id"])] = channel
        return _json(channel)

    async def _channel(self, request):
        number = int(request.match_info["channel"])
        return _json(self.threads.get(number) or wire.channel(number) | {"permission_overwrites": []})

    async def _make_thread(self, request):
        now, body = time.monotonic(), request[_BODY]
        if self._threads_reset and now >= self._threads_reset:
            self.threads_left, self._threads_reset = _THREADS, None
        self._threads_reset = self._threads_reset or now + self.thread_window
        seconds = round(self._threads_reset - now, 3)
        if self.threads_left:
            self.threads_left -= 1
            number = next(self._ids)
            self.threads[number] = wire.thread(number, body["name"]) | {"type": body["type"]}
            response = _json(self.threads[number])
        else:
            self.over_limit += 1
            response = RateLimit(seconds).response()
        bucket = {
            "Bucket": "threads",
            "Limit": _THREADS,
            "Remaining": self.threads_left,
            "Reset-After": seconds,
        }
        response.headers.update({f"X-Ratelimit-{name}": str(value) for name, value in bucket.items()})
        return response

    async def _edit_thread(self, request):
        thread = self.threads[int(request.match_info["channel"])]
        thread["thread_metadata"] |= request[_BODY]
        return _json(thread)

    async def _add_to_thread(self, request):
        thread, person = map(int, request.match_info.values())
        self.thread_members.setdefault(thread, set()).add(person)
        return web.Response(status=204)

    async def _active_threads(self, _):
        return _json({"threads": list(self.threads.values()), "members": []})

    async def _send(self, request):
        body = request[_BODY]
        if not (body.get("enforce_nonce") and (message := self._nonces.get(body["nonce"]))):
            message = self._nonces[body.get("nonce")] = self._add(int(request.match_info["channel"]), body)
        return _json(message.payload)

    async def _edit(self, request):
        message = self.messages.get(int(request.match_info["message"]))
        if message is None:
            return _refusal(404, 10008, "Unknown Message")
        message.write(request[_BODY])
        return _json(message.payload)

    async def _acknowledge(self, request):
        interaction, body = self._interactions[request.match_info["token"]], request[_BODY]
        if interaction.acknowledged:
            return _refusal(400, 40060, "Interaction has already been acknowledged.")
        interaction.acknowledged = True
        if body["type"] == _THINKING:
            interaction.original = self._add(interaction.channel, body.get("data", {}))
            interaction.answers.append(interaction.original)
        return _json({"interaction": {"id": interaction.payload["id"], "type": interaction.payload["type"]}})

    async def _follow_up(self, request):
        interaction = self._written_through(request)
        interaction.answers.append(self._add(interaction.channel, request[_BODY]))
        return _json(interaction.answers[-1].payload)

    async def _edit_original(self, request):
        message = self._written_through(request).original
        message.write(request[_BODY])
        return _json(message.payload)

    def _written_through(self, request):
        interaction = self._interactions[request.match_info["token"]]
        interaction.writes.append({part: value for part, value in request[_BODY].items() if part != "files"})
        return interaction

    def _add(self, channel, body):
        message = Message(next(self._ids), channel, body)
        self.messages[message.id] = message
        return message


_BODY = web.RequestKey("body", object)


async def _body(request):
    """The JSON, with any uploads under "files" by name."""
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else {}
    body, files = {}, {}
    async for part in await request.multipart():
        if part.filename:
            files[part.filename] = bytes(await part.read())
        else:
            body = json.loads(await part.text())
    return body | {"files": files}


def _json(data, status=200):
    # discord.py parses a body only if its type is exactly this, with no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")


def _refusal(status, code, text):
    return _json({"code": code, "message": text}, status)
