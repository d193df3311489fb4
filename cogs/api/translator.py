"""Gives Discord the catalogue's words for commands, options and choices."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from render.text.language import CHOICE, COMMAND, OPTION, SOURCE, code_of, language

_CONTEXTS = {
    Location.group_name: COMMAND,
    Location.command_name: COMMAND,
    Location.parameter_name: OPTION,
    Location.choice_name: CHOICE,
}


class CatalogueTranslator(app_commands.Translator):
    def __init__(self) -> None:
        # Every string is asked for in each of Discord's thirty locales.
        self._languages = {
            locale: language(locale.value) for locale in discord.Locale if code_of(locale.value) != SOURCE
        }

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say = self._languages.get(locale)
        if say is None:
            return None
        kind = _CONTEXTS.get(context.location)
        translated = say.catalogue.pgettext(kind, string.message) if kind else say(string.message)
        if context.location is Location.command_name:
            translated = say.command_name(context.data.qualified_name)
        return None if translated == string.message else translated
