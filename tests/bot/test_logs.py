import json
import logging
import subprocess
import sys
import threading
import warnings
from pathlib import Path

import pytest

from bot.logs import start_logging

URL = "https://discord.com/api/v10"


@pytest.fixture
def logged(capsys, monkeypatch):
    """Runs a function under the bot's logging at DEBUG, and returns what was written."""
    hooks = (sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook"), (warnings, "showwarning")
    for module, name in (*hooks, (logging, "raiseExceptions")):
        monkeypatch.setattr(module, name, getattr(module, name))

    def run(form, work):
        loggers = [logging.getLogger(name) for name in (None, "bot", "cogs", "render")]
        handlers, levels = loggers[0].handlers, [logger.level for logger in loggers]
        loggers[0].handlers = []
        try:
            start_logging("DEBUG", form, secrets=("the.bot.hunter1", 'pass"hunter2', ""))
            work()
        finally:
            loggers[0].handlers = handlers
            for logger, level in zip(loggers, levels, strict=True):
                logger.setLevel(level)
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_secret_is_written_even_at_debug(logged, form):
    leaks = (
        "Authorization: Bot the.bot.hunter1",
        'postgresql://ana:pass"hunter2@db/games',
        f"url='{URL}/webhooks/1001/hunter3/messages/@original'",
        f"{URL}/interactions/5/hunter4/callback",
        "aW50ZXJhY3Rpb246hunter5",
        "null value\nDETAIL:  Failing row contains (hunter6).",
        "invalid input for query argument $2: b'hunter7'",
    )

    def work():
        log = logging.getLogger("cogs.any")
        for leak in leaks:
            log.debug("Seen: %s", leak, exc_info=OSError(leak), extra={"cause": leak, "hand": ["hunter8"]})
        for library in (
            "discord.http",
            "discord.gateway",
            "aiosqlite",
            "sqlalchemy.engine.Engine",
            "asyncio",
        ):
            logging.getLogger(library).debug("hunter9")
            logging.getLogger(library).info("hunter9")

    written = logged(form, work)
    assert "hunter" not in written
    assert written.count("Seen: ") == len(leaks)
    assert "/webhooks/1001/[hidden]/messages/@original" in written


FAULTS = """
import asyncio, gc, logging, sys, threading, warnings
from types import SimpleNamespace
import discord
from bot.ai.worker import Workers
from bot.logs import start_logging
from bot.errors import Unavailable

start_logging("INFO", sys.argv[1])
log = logging.getLogger("cogs.any")

def draw_card():
    try:
        {}["Madrid"]
    except KeyError as cause:
        error = ValueError("Madrid")
        error.add_note("Madrid")
        raise error from cause

def in_worker():
    print("Madrid", file=sys.stderr, flush=True)
    draw_card()

class Finalized:
    def __del__(self):
        draw_card()

async def in_task():
    draw_card()

async def main():
    asyncio.ensure_future(in_task())
    asyncio.get_running_loop().call_soon(int, "Madrid")
    workers = Workers()
    try:
        await workers.run(in_worker)
    except ValueError as error:
        log.error("Fault", exc_info=ExceptionGroup("Madrid", [error]))
        log.warning("Not sent: %r %s %s", error, error, ["Madrid"])
        log.warning(error)
    workers.stop()

asyncio.run(main())
body = {"code": 50035, "message": "Madrid", "errors": {"content": {"_errors": [{"message": "Madrid"}]}}}
log.warning("Refused: %r", discord.HTTPException(SimpleNamespace(status=400, reason=""), body))
log.warning("Not saved. %s", Unavailable("the disk is full"))
log.warning("Badly formatted %d", "Madrid")
logging.getLogger("discord.ui").error("In view %r", "Madrid", extra={"label": "Madrid"})
warnings.warn("Madrid")
Finalized()
(thread := threading.Thread(target=draw_card)).start()
thread.join()
draw_card()
"""


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_fault_names_a_card_at_the_default_level(tmp_path, form):
    (script := tmp_path / "faults.py").write_text(FAULTS)
    run = f"import runpy; runpy.run_path({str(script)!r}, run_name='__main__')"
    root = Path(__file__).parents[2]
    written = subprocess.run(
        [sys.executable, "-c", run, form], cwd=root, capture_output=True, text=True, check=False
    ).stderr
    assert "Madrid" not in written
    for kept in (
        "KeyError",
        "in draw_card",
        "in in_worker",
        "Not sent: ValueError ValueError <list>",
        "Task exception was never retrieved",
        "Exception in callback int",
        "HTTPException: status 400, code 50035, in content",
        "the disk is full",
        "UserWarning",
        "A finalizer has failed",
        "A thread has crashed",
        "Parlour has crashed",
    ):
        assert kept in written
    if form == "json":
        assert all(json.loads(line)["level"] for line in written.splitlines())


def test_json_is_one_object_a_line_with_its_fields(logged):
    extra = {"table": 12, "reference": "ab12cd34", "level": "not this"}
    log = logging.getLogger("cogs.lobby")
    [line] = logged("json", lambda: log.error("A\nB", exc_info=KeyError("x"), extra=extra)).splitlines()
    fields = json.loads(line)
    assert fields.pop("time").endswith("+00:00")
    expected = {"level": "ERROR", "logger": "cogs.lobby", "message": "A\nB", "exception": "KeyError: 'x'"}
    assert fields == extra | expected
