"""`/burgundy`. A command names what to do, and the menu behind it knows which die pays."""

from typing import Literal

from discord import Interaction, app_commands

from cogs.api.suggestions import Text
from cogs.kit.game_cog import GameCog, completes
from cogs.kit.house import house_options
from render.text.language import N_


class BurgundyCommands(
    GameCog, name="burgundy", description=N_("Fill your estate with tiles, by two dice a turn")
):
    game = "burgundy"

    @app_commands.command(description=N_("Open a table of The Castles of Burgundy for 2 to 4 players"))
    @app_commands.describe(
        trade_routes=N_("Add Trade Routes, where selling goods gives bonuses"),
        estates=N_("The same estate for everyone, or a choice of two each"),
    )
    @house_options
    async def start(
        self,
        interaction: Interaction,
        trade_routes: bool = False,
        estates: Literal["standard", "advanced"] = "standard",
    ) -> None:
        await self.open_table(interaction, {"trade_routes": trade_routes, "estates": estates})

    @completes("take")
    @app_commands.command(description=N_("Take a tile from a depot into your storage"))
    @app_commands.describe(tile=N_("The tile, and its depot if two have one"))
    async def take(self, interaction: Interaction, tile: Text | None = None) -> None:
        await self.act(interaction, "take", tile)

    @completes("place")
    @app_commands.command(description=N_("Place a stored tile on your estate"))
    @app_commands.describe(tile=N_("The tile, and its space if it has several"))
    async def place(self, interaction: Interaction, tile: Text | None = None) -> None:
        await self.act(interaction, "place", tile)

    @completes("sell")
    @app_commands.command(description=N_("Sell all your goods of one colour"))
    @app_commands.describe(colour=N_("The colour, or its number"))
    async def sell(self, interaction: Interaction, colour: Text | None = None) -> None:
        await self.act(interaction, "sell", colour)

    @app_commands.command(description=N_("Use a die to take workers"))
    async def workers(self, interaction: Interaction) -> None:
        await self.act(interaction, "workers")

    @completes("buy")
    @app_commands.command(description=N_("Buy a tile for 2 silver, once a turn"))
    @app_commands.describe(tile=N_("The tile to buy"))
    async def buy(self, interaction: Interaction, tile: Text | None = None) -> None:
        await self.act(interaction, "buy", tile)

    @completes("other")
    @app_commands.command(description=N_("Take an action with the other die than the usual one"))
    @app_commands.describe(action=N_("What to do"))
    async def other(self, interaction: Interaction, action: Text | None = None) -> None:
        await self.act(interaction, "other", action)

    @app_commands.command(description=N_("End your turn, once both dice are used"))
    async def end(self, interaction: Interaction) -> None:
        await self.act(interaction, "end")
