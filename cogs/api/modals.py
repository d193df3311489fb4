"""Turns a form into a Discord modal, and reads what was typed into it."""

from typing import Any

import discord

from cogs.api import custom_id
from cogs.api.custom_id import Press
from render.screens.forms import Form
from render.text.markup import clip


def modal(press: Press, form: Form) -> discord.ui.Modal:
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=form.key,
        required=False,
        max_length=form.longest,
        default=form.text or None,
        placeholder=form.placeholder or None,
        style=discord.TextStyle.paragraph if form.multiline else discord.TextStyle.short,
    )
    made = discord.ui.Modal(title=clip(form.title, 45), custom_id=custom_id.encode(press.table, press.act))
    made.add_item(discord.ui.Label(text=clip(form.label, 45), component=field))
    # discord.py keeps a live modal in memory, and loses it at a restart. Submits are routed by custom id.
    made.stop()
    return made


def typed(data: dict[str, Any]) -> str:
    """What was typed into a form's one field."""
    for row in data.get("components", ()):
        for field in row.get("components") or [row.get("component", {})]:
            return str(field.get("value") or "")
    return ""
