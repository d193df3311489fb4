"""Typed options, and the suggestions that autocomplete offers for them."""

from collections.abc import Iterable
from itertools import islice

from discord import app_commands

from render.screen import OPTIONS_IN_A_LIST
from render.text.markup import clip

#: A typed value. Discord itself refuses a longer one.
Text = app_commands.Range[str, 1, 100]
Suggestions = list[app_commands.Choice[str]]


def suggestions(labels_and_values: Iterable[tuple[str, str]]) -> Suggestions:
    """Cut to Discord's limits."""
    return [
        app_commands.Choice(name=clip(label, 100), value=clip(value, 100))
        for label, value in islice(labels_and_values, OPTIONS_IN_A_LIST)
    ]
