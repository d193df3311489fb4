"""Drawing and checking an exported game."""

import typer

commands = typer.Typer()
