"""`/80days`. Each command names an entry of the game's menu, and its options the levels below."""

from discord import Interaction, app_commands

from cogs.api.suggestions import Suggestions, Text
from cogs.kit.game_cog import GameCog, completes
from cogs.kit.house import house_options
from render.text.language import N_


class EightyDaysCommands(GameCog, name="80days", description=N_("Race around the world in 80 days")):
    game = "80days"

    @app_commands.command(description=N_("Open a table of Around the World in 80 Days for 2 to 6 players"))
    @house_options
    async def start(self, interaction: Interaction) -> None:
        await self.open_table(interaction, {})

    @app_commands.command(description=N_("Take a card from the row, with its action"))
    @app_commands.describe(
        card=N_("The card or its action"), action=N_("False passes up the gold, event card or start marker")
    )
    async def take(self, interaction: Interaction, card: Text | None = None, action: bool = True) -> None:
        await self.act(interaction, "take" if action else "bare", card)

    @take.autocomplete("card")
    async def _cards(self, interaction: Interaction, text: str) -> Suggestions:
        return await self.suggest(
            interaction, "bare" if interaction.namespace.action is False else "take", text
        )

    @completes("travel")
    @app_commands.command(description=N_("Travel the next leg; your turn goes on until you end it"))
    @app_commands.describe(way=N_("How to pay, the quickest first"))
    async def travel(self, interaction: Interaction, way: Text | None = None) -> None:
        await self.act(interaction, "travel", way)

    @completes("buy")
    @app_commands.command(description=N_("Buy the top card of a deck for 2 gold"))
    @app_commands.describe(deck=N_("A travel card or an event card"))
    async def buy(self, interaction: Interaction, deck: Text | None = None) -> None:
        await self.act(interaction, "buy", deck)

    @completes("event")
    @app_commands.command(description=N_("Play an event card in your own turn"))
    @app_commands.describe(card=N_("Which event card"), use=N_("The city, the way to travel or the like"))
    async def event(
        self, interaction: Interaction, card: Text | None = None, use: Text | None = None
    ) -> None:
        await self.act(interaction, "event", card, use)

    @app_commands.command(description=N_("End your turn"))
    @app_commands.describe(anyway=N_("End it even if you could still travel"))
    async def end(self, interaction: Interaction, anyway: bool = False) -> None:
        await self.act(interaction, "end", "yes" if anyway else None)
