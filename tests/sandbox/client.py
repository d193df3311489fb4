"""Speaks to the sandbox as its page does."""

from contextlib import asynccontextmanager

import aiohttp

from tests.loopback.process import PATIENCE


def words(nodes):
    return "".join(n if isinstance(n, str) else words(n.get("children") or [n["value"]]) for n in nodes)


def keys(message, verb):
    """Of its buttons."""
    return [
        one["custom_id"] for row in message["rows"] for one in row if f":{verb}:" in one.get("custom_id", "")
    ]


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.view = {}

    async def ask(self, do, **details):
        await self.socket.send_json({"do": do, **details})
        while "view" in (answer := await self._receive()):
            pass
        return answer

    async def quiet(self):
        while self.view["busy"]:
            await self._receive()

    async def look(self, name, channel=None):
        """At a channel's id, or by default at that person's DMs."""
        person = self.person(name)["id"]
        await self.ask("watch", person=person, channel=channel or self.dm(name)["id"])
        await self.quiet()

    async def press(self, message, verb):
        answer = await self.ask("press", message=message["id"], control=keys(message, verb)[0])
        await self.quiet()
        return answer

    async def begin(self, command, **options):
        """Ana and Ben, in the first channel, which it returns."""
        channel = self.view["channels"][0]["id"]
        await self.look("Ana", channel)
        await self.ask("command", name=command, options=options)
        await self.look("Ben", channel)
        await self.press(self.last, "join")
        await self.look("Ana", channel)
        await self.press(self.last, "begin")
        return channel

    def person(self, name):
        return next(one for one in self.view["people"] if one["name"] == name)

    def dm(self, name):
        return next(one for one in self.view["channels"] if one["owner"] == self.person(name)["id"])

    @property
    def last(self):
        return self.view["messages"][-1]

    async def _receive(self):
        received = await self.socket.receive_json(timeout=PATIENCE)
        self.view |= received.get("view", {})
        return received


@asynccontextmanager
async def connect(address):
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{address}socket") as socket:
        client = Client(socket)
        await client.ask("watch")
        await client.quiet()
        yield client
