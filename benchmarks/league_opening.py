"""A round of duplicate Iberia opens under rate limits: `python -m benchmarks.league_opening [people]`.

The real process talks to a loopback server that allows 50 threads in five minutes, five requests in five
seconds for each route and channel, and 50 a second in all. It sends bucket headers, and a 429 past a limit.
Tables have three seats. Meanwhile a player at another table presses My hand every second.
"""

import asyncio
import re
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import web

from tests.loopback import wire
from tests.loopback.harness import ANA, BEN, OWED, Harness
from tests.loopback.messages import Interaction
from tests.loopback.process import until
from tests.loopback.server import RateLimit, Server

PATIENCE = 120


class LimitingServer(Server):
    def __init__(self) -> None:
        super().__init__()
        self._resets: dict[str, float] = {}
        self._used: Counter[str] = Counter()

    def _take(self, bucket: str, limit: int, window: float) -> tuple[int, float]:
        """The requests left after this one, and the seconds until the bucket resets."""
        now = time.monotonic()
        if now >= self._resets.get(bucket, 0):
            self._resets[bucket], self._used[bucket] = now + window, 0
        self._used[bucket] += 1
        return limit - self._used[bucket], self._resets[bucket] - now

    @web.middleware
    async def _intercept(self, request: web.Request, handler: Callable[..., Awaitable[Any]]) -> Any:
        if request.path.startswith(("/gateway", "/interactions", "/webhooks")):
            return await super()._intercept(request, handler)
        left, seconds = self._take("everything", 50, 1)
        if left < 0:
            self.over_limit += 1
            return RateLimit(seconds, everywhere=True).response()
        channel = re.match(r"/channels/(\d+)/(messages|thread-members)", request.path)
        if channel is None:
            return await super()._intercept(request, handler)
        route = f"{request.method}-{channel[2]}"
        left, seconds = self._take(f"{route} {channel[1]}", 5, 5)
        self.over_limit += left < 0
        response = RateLimit(seconds).response() if left < 0 else await super()._intercept(request, handler)
        bucket = {"Bucket": route, "Limit": 5, "Remaining": max(left, 0), "Reset-After": f"{seconds:.3f}"}
        response.headers.update({f"X-Ratelimit-{name}": str(value) for name, value in bucket.items()})
        return response


async def answered(sending: Awaitable[Interaction]) -> float:
    began, interaction = time.perf_counter(), await sending
    await until(lambda: interaction.writes, PATIENCE)
    return time.perf_counter() - began


async def main(folder: Path, people: int) -> None:
    async with LimitingServer() as server, (harness := Harness(server, folder)).bot_process() as bot:
        await answered(server.slash(ANA, "iberia start"))
        await answered(server.press(BEN, harness.board, "Join"))
        await answered(server.press(ANA, harness.board, "Begin"))
        await harness.delivered()
        board = harness.board
        await answered(server.slash(ANA, "league create", game="iberia", seats=3))
        for number in range(people):
            await answered(server.slash(wire.user(5000 + number, f"Player {number}"), "league join"))

        async def press() -> float:
            await asyncio.sleep(1)
            return await answered(server.press(BEN, board, "My hand"))

        quiet = [await press() for _ in range(15)]
        began, calls, busy, during = time.perf_counter(), len(server.calls), [], []
        await answered(server.slash(ANA, "league start"))
        unopened = "SELECT 1 FROM leagues WHERE round = 0 UNION SELECT 1 FROM matches WHERE table_id IS NULL"
        while harness.rows(f"{unopened} UNION SELECT 1 FROM jobs WHERE table_id AND {OWED}"):
            during.append(await press())
            if server.threads_left:
                busy.append(during[-1])
        taken = time.perf_counter() - began

        tables = harness.rows("SELECT channel_id FROM tables WHERE league_id")
        assert sorted(server.threads) == sorted(thread for (thread,) in tables)
        assert all(server.public(thread) for thread in server.threads)
        assert sum(map(len, server.thread_members.values())) == people
        assert not server.unknown
        ours = [call for call in server.calls[calls:] if not call.path.startswith(("/inter", "/webhooks"))]
        print(f"{people} people: {len(tables)} threads and tables in {taken:.0f} s")
        print(f"  {len(ours)} requests, of which {server.over_limit} got a 429")
        print(f"  a press elsewhere: a median of {median(quiet):.3f} s before, {median(busy):.3f} s while")
        print(f"  tables opened, and {max(during):.2f} s at most")
        print(bot.err[-2000:] if "ERROR" in bot.err else "  no error was logged")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 200))
