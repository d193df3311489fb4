"""`parlour sandbox` as a process that can be stopped and started again on the same folder."""

import re
import signal
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

from tests.loopback.process import parlour


class Sandbox:
    def __init__(self, folder, stack):
        self.folder = folder
        self._stack = stack

    async def start(self, *arguments, **environment):
        # The supervisor of a killed run's workers may still write to this file.
        (self.folder / "parlour.err").unlink(missing_ok=True)
        command = parlour(self.folder, "sandbox", "--folder", "kept", *arguments, **environment)
        self.process = await self._stack.enter_async_context(command)
        await self.process.prints("Ctrl-C")
        self.address = re.search(r"http://127\.0\.0\.1:\S+", self.process.out)[0]

    async def stop(self, number=signal.SIGTERM):
        status = await self.process.ends(number)
        assert number == signal.SIGKILL or (status, self.process.err) == (0, ""), self.process.err

    def query(self, sql, file="games.db"):
        with closing(sqlite3.connect(self.folder / "kept" / "sandbox" / file)) as database:
            return database.execute(sql).fetchall()


@asynccontextmanager
async def running(folder, *arguments, **environment):
    async with AsyncExitStack() as stack:
        sandbox = Sandbox(folder, stack)
        await sandbox.start(*arguments, **environment)
        yield sandbox
