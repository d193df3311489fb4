"""What the operator reads: notices on standard output, and failures on standard error."""

from rich.console import Console

from bot.errors import OperatorError

PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_A_TOKEN = (
    f"DISCORD_TOKEN is not set. To get a token, create an application at {PORTAL}, "
    "press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env."
)


class Failure(OperatorError):
    """Something the operator can put right. Its text is one line that says how."""


class Misconfigured(Failure):
    """Starting again will not help until the operator has changed something."""


def tell(text: str = "", *, style: str = "", stderr: bool = False) -> None:
    """Never wrapped, so that a link can be copied and a failure stays one line."""
    Console(stderr=stderr, soft_wrap=True, markup=False, highlight=False, emoji=False).print(
        text, style=style
    )
