"""`/iberia`. Each command names an entry of the game's menu, and its options the levels below."""

from collections.abc import Mapping
from typing import Literal

from discord import Interaction, app_commands

from bot.tables.errors import Refusal
from cogs.api.suggestions import Suggestions, Text
from cogs.kit.game_cog import GameCog, completes
from cogs.kit.house import house_options
from render.iberia import disease_option
from render.text.language import N_, Language, language


class IberiaCommands(GameCog, name="iberia", description=N_("Research four diseases together")):
    game = "iberia"

    @app_commands.command(description=N_("Open a table of Iberia for 2 to 5 players"))
    @app_commands.describe(
        difficulty=N_("4, 5 or 6 epidemics (default: introductory)"),
        roles=N_("Whether roles are dealt or chosen (default: random)"),
        pauses=N_("How often play stops so that event cards can be played (default: smart)"),
        consent=N_("Whether team-mates are asked before trades and rides (default: assumed)"),
        patients=N_("The Influx of Patients challenge (default: off)"),
        diseases=N_("The Historical Diseases challenge: 0 to 4 at random, or their names (default: 0)"),
        danger=N_("Whether players can ask for the danger map (default: on)"),
    )
    @house_options
    async def start(
        self,
        interaction: Interaction,
        difficulty: Literal["introductory", "standard", "heroic"] = "introductory",
        roles: Literal["random", "chosen"] = "random",
        pauses: Literal["smart", "always"] = "smart",
        consent: Literal["assumed", "ask"] = "assumed",
        patients: bool = False,
        diseases: Text = "0",
        danger: bool = True,
    ) -> None:
        options = {"difficulty": difficulty, "roles": roles, "pauses": pauses, "consent": consent}
        extras = {"patients": patients, "diseases": diseases, "danger": danger}
        await self.open_table(interaction, {**options, **extras})

    @start.autocomplete("diseases")
    async def suggest_diseases(self, interaction: Interaction, text: str) -> Suggestions:
        suggestions = disease_option.suggestions(text[:100], language(interaction.locale.value))
        return [app_commands.Choice(name=label, value=value) for label, value in suggestions]

    def read_options(self, typed: Mapping[str, object], say: Language) -> Mapping[str, object]:
        diseases = disease_option.read(str(typed["diseases"]), say)
        if diseases is None:
            raise Refusal(
                N_(
                    "I can't read “{text}” as `diseases`. Give a number from 0 to 4, or name any of malaria, "
                    "cholera, typhus and yellow fever."
                ),
                text=typed["diseases"],
            )
        return {**typed, "diseases": diseases}

    @completes("move")
    @app_commands.command(description=N_("Go to a city by the quickest way"))
    @app_commands.describe(city=N_("Where to"), way=N_("The card to spend or the passenger to take, if any"))
    async def move(self, interaction: Interaction, city: Text, way: Text | None = None) -> None:
        await self.act(interaction, "move", city, way)

    @completes("treat")
    @app_commands.command(description=N_("Remove a cube from your city"))
    @app_commands.describe(colour=N_("Which disease"), also=N_("The Rural Doctor's second cube"))
    async def treat(
        self, interaction: Interaction, colour: Text | None = None, also: Text | None = None
    ) -> None:
        await self.act(interaction, "treat", colour, also)

    @completes("railway")
    @app_commands.command(description=N_("Lay a railway from your city"))
    @app_commands.describe(
        city=N_("The neighbouring city it leads to"), then=N_("Where the Railwayman's second one leads")
    )
    async def railway(
        self, interaction: Interaction, city: Text | None = None, then: Text | None = None
    ) -> None:
        await self.act(interaction, "railway", city, then)

    @app_commands.command(description=N_("Build a hospital in your city, for that city's card"))
    async def hospital(self, interaction: Interaction) -> None:
        await self.act(interaction, "hospital")

    @completes("purify")
    @app_commands.command(description=N_("Put purification tokens in a neighbouring region, for a card"))
    @app_commands.describe(region=N_("The region's number on the board"), card=N_("The city card to spend"))
    async def purify(
        self, interaction: Interaction, region: Text | None = None, card: Text | None = None
    ) -> None:
        await self.act(interaction, "purify", region, card)

    @completes("share")
    @app_commands.command(description=N_("Give or take the card of your city"))
    @app_commands.describe(player=N_("The other player's name"))
    async def share(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.act(interaction, "share", player)

    @completes("research")
    @app_commands.command(description=N_("Research a disease at its hospital, for five cards of its colour"))
    @app_commands.describe(keep=N_("What to keep, if you hold more than five"))
    async def research(self, interaction: Interaction, keep: Text | None = None) -> None:
        await self.act(interaction, "research", keep)

    @completes("role")
    @app_commands.command(description=N_("Use the action of the Agronomist, the Politician or the Scientist"))
    @app_commands.describe(choice=N_("The region, the card, or Look"))
    async def role(self, interaction: Interaction, choice: Text | None = None) -> None:
        await self.act(interaction, "role", choice)

    @completes("event")
    @app_commands.command(description=N_("Play an event card, in anyone's turn"))
    @app_commands.describe(card=N_("Which event card"))
    async def event(self, interaction: Interaction, card: Text | None = None) -> None:
        await self.act(interaction, "event", card)

    @completes("")
    @app_commands.command(description=N_("Answer the question that the game is asking you"))
    @app_commands.describe(choice=N_("Your answer"), way=N_("How to travel, if there are several ways"))
    async def choose(self, interaction: Interaction, choice: Text, way: Text | None = None) -> None:
        await self.act(interaction, "", choice, way)

    @app_commands.command(description=N_("End your turn: draw two cards and infect cities"))
    @app_commands.describe(anyway=N_("End it even with actions unused"))
    async def end(self, interaction: Interaction, anyway: bool = False) -> None:
        await self.act(interaction, "end", "yes" if anyway else None)
