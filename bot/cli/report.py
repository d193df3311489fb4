"""Reading what players have reported."""

import typer

commands = typer.Typer()
