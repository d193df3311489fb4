"""`parlour` as a process of its own, and waiting for things to happen."""

import asyncio
import multiprocessing
import os
import sys
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from bot.settings import Settings

ROOT = Path(__file__).parents[2]
#: Only a test that is going to fail waits this long.
PATIENCE = 60


async def until(condition, patience=PATIENCE):
    async with asyncio.timeout(patience):
        while not (result := condition()):  # noqa: ASYNC110 (the conditions are in files and other processes)
            await asyncio.sleep(0.01)
    return result


class Process:
    def __init__(self, process, out, err):
        self._process = process
        self._out = out
        self._err = err

    @property
    def out(self):
        return self._out.read_text(encoding="utf-8")

    @property
    def err(self):
        return self._err.read_text(encoding="utf-8")

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process.returncode is None

    async def prints(self, text):
        await until(lambda: text in self.out or self._process.returncode is not None)
        assert text in self.out, self.err

    def send(self, signal):
        self._process.send_signal(signal)

    async def ends(self, signal=None):
        """Returns its exit status."""
        if signal:
            self.send(signal)
        return await asyncio.wait_for(self._process.wait(), PATIENCE)


class _Fork:
    """A child of an interpreter that has imported the bot, with as much of asyncio's Process as is used."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.loopback.warm", "tests.loopback.kill_runs"])
        self._child = context.Process(target=_run_warm, args=arguments)
        self._child.start()
        self.pid = self._child.pid

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._child.kill()

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode


def _run_warm(*arguments):
    import_module("tests.loopback.warm").run(*arguments)


@asynccontextmanager
async def parlour(folder, *arguments, port=0, warm=False, **settings):
    """Runs in `folder` with only these settings, and no backups unless asked.

    Discord is at `port`, and by default nowhere. `warm` saves the imports, for many starts in a row.
    """
    theirs = (*map(str.upper, Settings.model_fields), "FORCE_COLOR", "DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    environment = {name: value for name, value in os.environ.items() if name.upper() not in theirs}
    environment |= {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "BACKUP_HOURS": "0"} | settings
    out, err = folder / "parlour.out", folder / "parlour.err"
    with out.open("w") as stdout, err.open("w") as stderr:
        if warm:
            process = await asyncio.to_thread(_Fork, folder, [str(port), *arguments], environment)
        else:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.loopback.launcher", str(port), *arguments),
                cwd=folder,
                env=environment,
                stdout=stdout,
                stderr=stderr,
            )
    try:
        yield Process(process, out, err)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
