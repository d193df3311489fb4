"""`/notredame`. Out of turn, `play`, `hire` and `choose` add to the player's secret plan."""

from discord import Interaction, app_commands

from cogs.api.suggestions import Text
from cogs.kit.game_cog import GameCog, completes
from cogs.kit.house import house_options
from render.text.language import N_


class NotreDameCommands(
    GameCog, name="notredame", description=N_("Draft actions for prestige in medieval Paris")
):
    game = "notredame"

    @app_commands.command(description=N_("Open a table of Notre Dame for 2 to 5 players"))
    @app_commands.describe(
        new_persons=N_("Mix the 18 New Persons into the grey deck"),
        english_2017=N_("Use the English 2017 printing's hotel and Benefactor"),
    )
    @house_options
    async def start(
        self,
        interaction: Interaction,
        new_persons: bool = False,
        english_2017: bool = False,
    ) -> None:
        options = {"new_persons": new_persons, "english_2017": english_2017}
        await self.open_table(interaction, options)

    @completes("pick")
    @app_commands.command(description=N_("Keep a card in the draft, or change your pick"))
    @app_commands.describe(card=N_("The card to keep"))
    async def pick(self, interaction: Interaction, card: Text | None = None) -> None:
        await self.act(interaction, "pick", card)

    @completes("play")
    @app_commands.command(description=N_("Play a card, or plan it if your turn has not come"))
    @app_commands.describe(card=N_("The card to play"))
    async def play(self, interaction: Interaction, card: Text | None = None) -> None:
        await self.act(interaction, "play", card)

    @completes("hire")
    @app_commands.command(description=N_("Hire a person for a coin, or plan it if your turn has not come"))
    @app_commands.describe(person=N_("Whom to hire, or nobody"))
    async def hire(self, interaction: Interaction, person: Text | None = None) -> None:
        await self.act(interaction, "hire", person)
