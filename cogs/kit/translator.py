"""Gives Discord the catalogue's words for commands and their options."""

import discord
from discord import app_commands

from render.language import language


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        translated = language(locale.value)(string.message)
        return None if translated == string.message else translated
