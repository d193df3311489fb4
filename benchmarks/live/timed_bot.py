"""The real bot as a process of its own, with a loopback server that notes when things arrive."""

import json
import sqlite3
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from signal import SIGTERM
from typing import Any, NamedTuple

from aiohttp import web

from benchmarks.live import seating
from benchmarks.live.meter import Meter, Time
from bot.types import EVERYONE
from cogs.api import custom_id
from render.screen import Act, Verb
from tests.loopback import wire
from tests.loopback.harness import OWED
from tests.loopback.messages import Interaction, Message
from tests.loopback.process import parlour, until
from tests.loopback.server import TOKEN, Server
from tests.render.scenes import NAMES
from tests.simulator.script import Line

FILE = "parlour.db"
#: Presses that are not counted, in which a bot loads its fonts and draws its first boards.
WARM_UP = 5


class Shown(NamedTuple):
    at: Time
    picture: bytes


class TimingServer(Server):
    meter: Meter

    def __init__(self) -> None:
        super().__init__()
        #: Each picture that everyone there can see, by channel.
        self.shown: dict[int, list[Shown]] = defaultdict(list)
        #: By interaction.
        self.acknowledged: dict[str, float] = {}

    def message(self, number: int, channel: int, dm_with: dict[str, Any] | None = None) -> Message:
        """One that may have been sent before this server started."""
        if dm_with:
            self._dm_channels[channel] = wire.dm_channel(channel, dm_with)
        return self.messages.setdefault(number, Message(number, channel, {}))

    @web.middleware
    async def _intercept(self, request: web.Request, handler: Callable[..., Awaitable[Any]]) -> Any:
        async def noting(request: web.Request) -> Any:
            body, response = self.calls[-1].body, await handler(request)
            if request.path.endswith("/callback"):
                self.acknowledged[request.match_info["id"]] = time.perf_counter()
            elif isinstance(body, dict) and (picture := body.get("files", {}).get("board.png")):
                message = json.loads(response.body)
                if not message["flags"] & wire.EPHEMERAL:
                    self.shown[int(message["channel_id"])].append(Shown(self.meter.now(), picture))
            return response

        return await super()._intercept(request, noting)


class TimedBot:
    def __init__(self, server: TimingServer, connection: sqlite3.Connection, start_up: Time) -> None:
        self.server = server
        self.meter = server.meter
        self.start_up = start_up
        self._connection = connection

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, values).fetchall()

    def control(self, table: int, line: Line) -> tuple[dict[str, Any], Message, dict[str, Any]]:
        """What `server.press` takes to make that move."""
        posts = self.rows("SELECT audience, message_id, channel_id FROM posts WHERE table_id = ?", table)
        messages = {}
        for audience, *place in posts:
            reader = None if audience == EVERYONE else _user(table, audience)
            messages[audience] = self.server.message(*place, reader)
        [(token,)] = self.rows("SELECT token FROM seats WHERE table_id = ? AND number = ?", table, line.seat)
        act = custom_id.encode(table, Act(Verb.MOVE, line.pick.digest, token))
        message = messages[EVERYONE if line.public else line.seat]
        return _user(table, line.seat), message, {"custom_id": act, "component_type": 2}

    def steps(self, table: int) -> int:
        """How many it has, or -1 while it owes a message."""
        owed = f"EXISTS (SELECT 1 FROM jobs WHERE table_id = id AND {OWED})"
        return self.rows(f"SELECT iif({owed}, -1, steps) FROM tables WHERE id = ?", table)[0][0]

    async def play(self, table: int, line: Line) -> Shown | None:
        """How long the channel took to get its next picture; None if the move left the picture as it was."""
        shown, steps = self.server.shown[seating.channel_of(table)], self.steps(table)
        control, before = self.control(table, line), shown[-1:]
        shown[:] = before
        began = self.meter.now()
        await self.server.press(*control)
        await until(lambda: self.steps(table) == steps + 1)
        await self.meter.rest()
        self.server.calls.clear()
        if len(shown) < 2 or not before or shown[1].picture == before[0].picture:
            return None
        return Shown(shown[1].at.since(began), shown[1].picture)

    def acknowledgement(self, interaction: Interaction) -> float:
        return self.server.acknowledged[interaction.payload["id"]]


def _user(table: int, seat: int) -> dict[str, Any]:
    return wire.user(seating.person_at(table, seat), NAMES[seat])


@asynccontextmanager
async def running(folder: Path) -> AsyncIterator[TimedBot]:
    """On the database in that folder."""
    async with TimingServer() as server:
        began = Time(time.perf_counter(), 0)
        async with parlour(folder, "run", port=server.port, DISCORD_TOKEN=TOKEN, LOG_LEVEL="WARNING") as bot:
            server.meter = Meter(bot._process.pid)
            await bot.prints("oauth2/authorize")
            start_up = server.meter.now().since(began)
            with closing(sqlite3.connect(folder / FILE)) as connection:
                yield TimedBot(server, connection, start_up)
            await bot.ends(SIGTERM)
            # discord.py takes a heartbeat that is answered at once for a late one, and warns.
            assert all("WARNING discord." in line for line in bot.err.splitlines()), bot.err
            assert not server.unknown, server.unknown


async def by_turns(
    ours: TimedBot, theirs: TimedBot, tables: Mapping[int, Sequence[Line]]
) -> tuple[list[Time], list[Time]]:
    """Both bots get the same presses, and go first alternately."""
    times: dict[TimedBot, list[Time]] = {ours: [], theirs: []}
    order = [ours, theirs]
    for table, lines in tables.items():
        for line in lines:
            order.reverse()
            for timed in order:
                if shown := await timed.play(table, line):
                    times[timed].append(shown.at)
    return times[ours][WARM_UP:], times[theirs][WARM_UP:]
