import json
import logging

import pytest

from bot.logs import start_logging

URL = "https://discord.com/api/v10"


@pytest.fixture
def logged(capsys):
    """Runs a function under the bot's logging, and returns what was written."""

    def run(form, work):
        loggers = [logging.getLogger(name) for name in (None, "bot", "cogs")]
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


def test_json_is_one_object_a_line_with_its_fields(logged):
    extra = {"table": 12, "reference": "ab12cd34", "level": "not this"}
    log = logging.getLogger("cogs.desk")
    [line] = logged("json", lambda: log.error("A\nB", exc_info=KeyError("x"), extra=extra)).splitlines()
    fields = json.loads(line)
    assert fields.pop("time").endswith("+00:00")
    expected = {"level": "ERROR", "logger": "cogs.desk", "message": "A\nB", "exception": "KeyError: 'x'"}
    assert fields == extra | expected
