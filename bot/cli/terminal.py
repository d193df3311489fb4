"""What the operator reads: notices on standard output, logs and failures on standard error."""

import logging

from rich.console import Console

PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_A_TOKEN = (
    f"DISCORD_TOKEN is not set. To get a token, create an application at {PORTAL}, "
    "press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env."
)


class Failure(Exception):
    """Something the operator can put right. Its text is one line that says how."""


def tell(text: str = "", *, style: str = "", stderr: bool = False) -> None:
    """Never wrapped, so that a link can be copied and a failure stays one line."""
    Console(stderr=stderr, soft_wrap=True, markup=False, highlight=False, emoji=False).print(
        text, style=style
    )


def start_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only ours follow the setting downwards: the libraries' debug lines hold hands and interaction tokens.
    logging.getLogger().setLevel(max(logging.WARNING, logging.getLevelNamesMapping()[level]))
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
    logging.getLogger("discord.client").addFilter(_not_about_voice)


def _not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)
