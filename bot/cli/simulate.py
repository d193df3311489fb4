"""Computers playing each other."""

import typer

commands = typer.Typer()
