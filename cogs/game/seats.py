"""`/game replace`, and the controls of a seat that is changing hands."""

import discord
from discord import app_commands

from bot.store.database import Unavailable
from bot.tables import seats, shelf
from bot.tables.change import NOT_SEATED, require
from bot.tables.guests import Refusal
from bot.tables.reading import Reading
from bot.tables.seats import Heir
from cogs.kit import house
from cogs.kit.custom_id import Press
from cogs.kit.desk import WhichTable
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.game_cog import Suggestions, Text
from cogs.kit.request import Request
from render import typed
from render.language import N_
from render.markup import clip
from render.menu import Door
from render.screen import Verb
from render.screens import seats as screens
from render.screens.lobby import LEVELS


class Seats(DeskCog):
    @app_commands.command(description=N_("Hand over your seat, take it back, or refill an absent player's"))
    @app_commands.describe(
        seat=N_("Whose seat (default: yours)"),
        newcomer=N_("The person to offer it to"),
        computer=N_("Let a computer of this level keep it"),
    )
    @app_commands.choices(computer=house.LEVEL_CHOICES)
    async def replace(
        self,
        interaction: discord.Interaction,
        seat: Text | None = None,
        newcomer: discord.User | None = None,
        computer: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            reading = await self._desk.table_for(request)
            me = request.person.id
            require(reading.status, "playing", "shelved")
            number = _seat_named(request, reading, seat)
            if newcomer and computer:
                raise Refusal(N_("A seat takes a `newcomer` or a `computer`, and not both."))
            if newcomer and newcomer.bot:
                raise Refusal(N_("A bot cannot take a seat. For a computer player, use `computer`."))
            if reading.seat_kept_for(me) == number and not computer and (not newcomer or newcomer.id == me):
                await self._take_back(request, reading.id)
            elif newcomer or computer:
                await self._propose(
                    request, reading, number, _heir(computer, newcomer.id if newcomer else None)
                )
            else:
                require(reading.status, "playing")
                await request.answer(
                    screens.choose_heir(reading.setting_in(request.say), number, request.say)
                )

        await self._desk.serve(interaction, handle)

    @replace.autocomplete("seat")
    async def _seats(self, interaction: discord.Interaction, text: str) -> Suggestions:
        request = Request(interaction)
        try:
            await self._desk.learn_language(request)
            seated = _seated(request, await self._desk.table_for(request))
        except (Refusal, WhichTable, Unavailable):
            return []
        fits = typed.matches(text[:100], seated) if text.strip() else seated
        return [app_commands.Choice(name=clip(fit.label, 100), value=clip(fit.label, 100)) for fit in fits]

    @answers(Verb.REPLACE)
    async def _replace(self, request: Request, press: Press) -> None:
        reading = await self._desk.host.table(press.table).glance()
        require(reading.status, "playing")
        number = press.number or 0
        if number >= len(reading.seats):
            raise Refusal(seats.NO_SUCH_SEAT)
        if heir := press.act.argument.partition("/")[2]:
            await self._propose(request, reading, number, _heir(heir, None))
        else:
            await request.answer(screens.choose_heir(reading.setting_in(request.say), number, request.say))

    @answers(Verb.VOTE)
    async def _vote(self, request: Request, press: Press) -> None:
        number = press.number or 0
        await self._desk.host.table(press.table).do(seats.vote, request.person, number, press.act.token)
        await self._report(request, press.table, number)

    @answers(Verb.WITHDRAW)
    async def _withdraw(self, request: Request, press: Press) -> None:
        table = self._desk.host.table(press.table)
        moderator = request.moderates(await table.glance())
        await table.do(
            seats.withdraw, request.person, press.number or 0, press.act.token, moderator=moderator
        )
        await request.retire()
        await self._desk.settle(request, table.id, request.say("The offer is withdrawn."))

    @answers(Verb.SIT)
    async def _sit(self, request: Request, press: Press) -> None:
        table = self._desk.host.table(press.table)
        await table.do(seats.accept, request.person, press.number or 0, press.act.token)
        await request.retire()
        await self._welcome(request, table.id)

    @answers(Verb.RECLAIM)
    async def _reclaim(self, request: Request, press: Press) -> None:
        await self._take_back(request, press.table)

    async def _take_back(self, request: Request, table: int) -> None:
        await self._desk.host.table(table).do(shelf.take_back, request.person)
        await self._welcome(request, table)

    async def _welcome(self, request: Request, table: int) -> None:
        await self._desk.announce(request, table)
        if request.surface == "dm":
            await request.show(request.say("The seat is yours again."))
        else:
            await self._desk.show_hand(request, table)

    async def _propose(self, request: Request, reading: Reading, number: int, heir: Heir) -> None:
        table = self._desk.host.table(reading.id)
        await table.do(seats.propose, request.person, number, heir, moderator=request.moderates(reading))
        await self._report(request, table.id, number)

    async def _report(self, request: Request, table: int, number: int) -> None:
        say, setting = request.say, (await self._desk.host.table(table).glance()).setting
        offer = setting.occupants[number].offer
        if offer is None:
            text = say("A computer now has the seat.")
        elif offer.carried:
            text = say(
                "The seat is on offer in the table's channel. Its player keeps it until someone accepts."
            )
        else:
            needed = screens.votes_needed(setting, number)
            text = say(
                "Your vote is in: {votes} of the {needed} needed.", votes=len(offer.votes), needed=needed
            )
        if request.surface == "channel" and (offer is None or offer.carried):
            await request.retire()
        await self._desk.settle(request, table, text)


def _heir(word: str | None, person: int | None) -> Heir:
    return Heir(person, next((level for level in LEVELS if level == word), None))


def _seated(request: Request, reading: Reading) -> list[Door]:
    return [
        Door(label=occupant.name, key=str(seat), names=(occupant.name, str(seat + 1), occupant.called))
        for seat, occupant in enumerate(reading.setting_in(request.say).occupants)
    ]


def _seat_named(request: Request, reading: Reading, text: str | None) -> int:
    if text is None:
        me = request.person.id
        own = [seat for seat in (reading.seat_of(me), reading.seat_kept_for(me)) if seat is not None]
        if not own and request.moderates(reading):
            raise Refusal(N_("Name the player to replace as `seat`."))
        if not own:
            raise Refusal(NOT_SEATED)
        return own[0]
    seated = _seated(request, reading)
    fits = typed.matches(text, seated)
    if len(fits) != 1:
        raise Refusal(
            N_("“{text}” does not name one seat. The players are {names}."),
            text=clip(text, 60),
            names=request.say.all_of(entry.label for entry in seated),
        )
    return int(fits[0].key)
