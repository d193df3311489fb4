"""The commands and their options."""

# Each command imports its own machinery, so that --help is quick and the sandbox stays optional.
# ruff: noqa: PLC0415

import sys
from importlib.metadata import version
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli import replay, report, simulate
from bot.cli.stopping import run_until_stopped
from bot.cli.terminal import HOW_TO_GET_A_TOKEN, Failure, start_logging, tell
from bot.settings import SettingsError, read_settings
from bot.store.errors import StoreError

# Typer's own tracebacks can show local variables, and the token is one.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for module in (simulate, replay, report):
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


@app.command()
def run() -> None:
    """Connect to Discord, with the settings in the environment or in ./.env."""
    settings = read_settings()
    if settings.discord_token is None:
        raise Failure(f"{HOW_TO_GET_A_TOKEN} To try the games without Discord, run `parlour sandbox`.")
    from bot.cli import connect

    start_logging(settings.log_level)
    run_until_stopped(connect.serve(settings, settings.discord_token.get_secret_value()))


@app.command()
def sandbox(
    *,
    port: Annotated[
        int, typer.Option(min=0, max=65535, show_default="any free one", help="The port on 127.0.0.1.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser, if there is one.")] = True,
) -> None:
    """Play every seat yourself on a simulated server, in a browser. Needs no token and no network."""
    if find_spec("simcord") is None:
        raise Failure(
            "The sandbox is not installed. Install Parlour again with its `sandbox` extra: "
            'in a checkout, pip install ".[sandbox]"'
        )
    from bot.cli.sandbox import serve

    start_logging("WARNING")
    run_until_stopped(serve(port=port, browser=browser))


def main() -> None:
    try:
        app(prog_name="parlour")
    except (Failure, SettingsError, StoreError) as failure:
        tell(str(failure), style="red", stderr=True)
        sys.exit(1)
