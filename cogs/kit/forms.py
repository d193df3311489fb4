"""The forms that a player types into: a plan, and notes."""

from typing import Any

import discord

from bot.tables.play import NOTES_LENGTH, PLAN_LENGTH
from cogs.kit import custom_id
from cogs.kit.custom_id import Press
from render.language import Language
from render.markup import clip
from render.screen import Verb

VERBS = (Verb.PLAN, Verb.WRITE)


def form(press: Press, text: str, say: Language) -> discord.ui.Modal:
    field: discord.ui.TextInput[discord.ui.Modal]
    if press.act.verb is Verb.PLAN:
        title, label = say("Your plan"), say("One line, shown on every board")
        hint = say("Leave it empty to clear your plan.")
        field = discord.ui.TextInput(
            custom_id="plan", required=False, max_length=PLAN_LENGTH, placeholder=hint
        )
    else:
        title, label = say("Your notes"), say("Only you can read them")
        field = discord.ui.TextInput(
            custom_id="notes",
            required=False,
            max_length=NOTES_LENGTH,
            default=text or None,
            style=discord.TextStyle.paragraph,
        )
    modal = discord.ui.Modal(title=clip(title, 45), custom_id=custom_id.encode(press.table, press.act))
    modal.add_item(discord.ui.Label(text=clip(label, 45), component=field))
    # Like a view, a live form would stay in memory and be forgotten at a restart.
    modal.stop()
    return modal


def typed(data: dict[str, Any]) -> str:
    """What was typed into a form's one field."""
    for row in data.get("components", ()):
        for field in row.get("components") or [row.get("component", {})]:
            return str(field.get("value") or "")
    return ""
