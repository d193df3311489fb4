"""The commands and their options."""

# Each command imports its own machinery, so that --help is quick and the sandbox stays optional.
# ruff: noqa: PLC0415

import logging
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import maintenance, replay, report, simulate, tables
from bot.cli.stopping import run_until_stopped
from bot.cli.terminal import HOW_TO_GET_A_TOKEN, Failure, Misconfigured, tell
from bot.errors import OperatorError
from bot.logs import start_logging
from bot.settings import Settings, SettingsError, read_settings
from bot.store.address import address_of
from bot.store.errors import Unsupported

_EX_CONFIG = 78
#: Commands that read games under way, so that even their crashes must name no card.
_READ_GAMES = ("doctor", "backup", "restore", "transfer", "report", "tables")

# Typer's own tracebacks can show local variables, and the token is one.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for module in (maintenance, tables, simulate, replay, report):
    app.add_typer(module.commands)


@app.callback(invoke_without_command=True)
def parlour(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A Discord bot that referees board games played over days. With no command, it runs."""
    if show_version:
        tell(f"parlour {version('parlour')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        run()
    elif context.invoked_subcommand in _READ_GAMES:
        start_logging("WARNING")


@app.command()
def run(
    *,
    service: Annotated[
        bool, typer.Option("--service", help="Exit with status 78, not 1, when a restart cannot help.")
    ] = False,
) -> None:
    """Connect to Discord, with the settings in the environment or in ./.env."""
    settings = None
    try:
        settings = read_settings()
        _run(settings)
    except OperatorError as failure:
        if settings and settings.log_format == "json":
            logging.getLogger(__name__).critical("%s", failure)
        else:
            tell(str(failure), style="red", stderr=True)
        lasting = isinstance(failure, Misconfigured | SettingsError | Unsupported)
        raise typer.Exit(_EX_CONFIG if service and lasting else 1) from None


def _run(settings: Settings) -> None:
    address = address_of(settings.database_url)
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    start_logging(settings.log_level, settings.log_format, secrets=(token, *address.passwords))
    if not token:
        raise Misconfigured(f"{HOW_TO_GET_A_TOKEN} To try the games without Discord, run `parlour sandbox`.")
    from bot.store.lock import exclusive_lock

    with exclusive_lock(address.file):
        from bot.cli import connect

        run_until_stopped(connect.serve(settings, token))


@app.command()
def sandbox(
    *,
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65535, show_default="the last one, or any free one", help="The port on 127.0.0.1."
        ),
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser, if there is one.")] = True,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start empty. What was kept is put aside, not deleted.")
    ] = False,
    folder: Annotated[
        Path | None, typer.Option(show_default="your data folder", help="Where the sandbox is kept.")
    ] = None,
) -> None:
    """Play every seat yourself on a simulated server, in a browser. Needs no token and no network."""
    if not all(map(find_spec, ("simcord", "platformdirs"))):
        raise Failure(
            "The sandbox is not installed. Install Parlour again with its `sandbox` extra: "
            'in a checkout, pip install ".[sandbox]"'
        )
    from bot.cli.sandbox import serve

    start_logging("WARNING", error_text=True)
    run_until_stopped(serve(port=port, browser=browser, fresh=fresh, path=folder))


def main() -> None:
    try:
        app(prog_name="parlour")
    except OperatorError as failure:
        tell(str(failure), style="red", stderr=True)
        sys.exit(1)
