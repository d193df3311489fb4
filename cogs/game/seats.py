"""`/game replace`, and the controls of a seat that is changing hands."""

import discord
from discord import app_commands

from bot.tables import league_guards, resuming, seats
from bot.tables.errors import NO_SUCH_SEAT, Refusal, require_status
from bot.tables.loaded import LoadedTable
from bot.tables.service import Table
from bot.tables.types import Successor
from cogs.api import choices
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions, Text, suggestions
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.menu import Door
from render.screen import Verb
from render.screens import notices
from render.screens import seats as screens
from render.screens.lobby import LEVELS
from render.text import typed
from render.text.language import N_
from render.text.markup import clip


class Seats(BaseCog):
    _lookup: TableLookup
    _replies: Replies

    @app_commands.command(description=N_("Hand over your seat, take it back, or refill an absent player's"))
    @app_commands.describe(
        seat=N_("Whose seat"),
        newcomer=N_("The person to offer it to"),
        computer=N_("Let a computer of this level keep it; once it has moved, the seat is not rated"),
    )
    @app_commands.choices(computer=choices.LEVELS)
    @dispatched
    async def replace(
        self,
        request: Request,
        seat: Text | None = None,
        newcomer: discord.User | None = None,
        computer: str | None = None,
    ) -> None:
        table, loaded = await self._lookup.find_loaded(request, shelved_first=True)
        me = request.person.id
        require_status(loaded.status, "playing", "shelved")
        info, moderator = loaded.info(), request.moderates(loaded.place.channel_id)
        if newcomer or not league_guards.moderates(info.league, info.people, me, moderator=moderator):
            league_guards.forbid(info.league, league_guards.SEATS)
        if newcomer and computer:
            raise Refusal(N_("A seat takes a `newcomer` or a `computer`, and not both."))
        if newcomer and newcomer.bot:
            raise Refusal(N_("A bot cannot take a seat. For a computer player, use `computer`."))
        number = loaded.seat_kept_for(me) if seat is None else _seat_named(request, loaded, seat)
        kept = number is not None and loaded.seats[number].kept_for == me
        if kept and not computer and (not newcomer or newcomer.id == me):
            await self._take_back(request, table)
        elif seat is None or number is None:
            require_status(loaded.status, "playing")
            if not (kept or moderator):
                loaded.require_seat(me)
            successor = computer or (f"@{newcomer.id}" if newcomer else "")
            await request.answer(screens.choose_seat(loaded.info(request.say), successor, request.say))
        elif newcomer or computer:
            await self._propose(
                request, loaded, number, _successor(computer, newcomer.id if newcomer else None)
            )
        else:
            require_status(loaded.status, "playing")
            await request.answer(screens.choose_successor(loaded.info(request.say), number, request.say))

    @replace.autocomplete("seat")
    @suggesting
    async def _suggest_seats(self, request: Request, text: str) -> Suggestions:
        _, loaded = await self._lookup.find_loaded(request, shelved_first=True)
        seated = _seated(request, loaded)
        fits = typed.matches(text, seated) if text.strip() else seated
        return suggestions((fit.label, fit.label) for fit in fits)

    @on_press(Verb.REPLACE)
    async def _replace(self, request: Request, press: Press) -> None:
        loaded = await self._lookup.get(request, press.table).load_position()
        require_status(loaded.status, "playing")
        number = press.number or 0
        if number >= len(loaded.seats):
            raise Refusal(NO_SUCH_SEAT)
        if chosen := press.act.argument.partition("/")[2]:
            person = chosen.removeprefix("@")
            to = _successor(chosen, int(person) if person.isdecimal() and int(person) < 2**63 else None)
            await self._propose(request, loaded, number, to)
        else:
            await request.answer(screens.choose_successor(loaded.info(request.say), number, request.say))

    @on_press(Verb.VOTE)
    async def _vote(self, request: Request, press: Press) -> None:
        table, number = self._lookup.get(request, press.table), press.number or 0
        await table.change(seats.vote, request.person, number, press.act.token)
        await self._report(request, table, number)

    @on_press(Verb.WITHDRAW)
    async def _withdraw(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        moderator = request.moderates((await table.load_position()).place.channel_id)
        await table.change(
            seats.withdraw, request.person, press.number or 0, press.act.token, moderator=moderator
        )
        await request.show(request.say("The offer is withdrawn."))
        await self._replies.deliver(request, table.id)

    @on_press(Verb.SIT)
    async def _sit(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        await table.change(seats.accept, request.person, press.number or 0, press.act.token)
        await self._welcome(request, table)

    @on_press(Verb.RECLAIM)
    async def _reclaim(self, request: Request, press: Press) -> None:
        await self._take_back(request, self._lookup.get(request, press.table))

    async def _take_back(self, request: Request, table: Table) -> None:
        await table.change(resuming.take_back, request.person)
        await self._welcome(request, table)

    async def _welcome(self, request: Request, table: Table) -> None:
        delivery = await self._replies.deliver(request, table.id)
        if request.surface != "dm":
            await self._replies.hand(request, table.id)
        elif not delivery.covered_press:
            await request.show(request.say("The seat is yours again."))

    async def _propose(self, request: Request, loaded: LoadedTable, number: int, to: Successor) -> None:
        table, moderator = self._lookup.get(request, loaded.id), request.moderates(loaded.place.channel_id)
        await table.change(seats.propose, request.person, number, to, moderator=moderator)
        await self._report(request, table, number)

    async def _report(self, request: Request, table: Table, number: int) -> None:
        say, offer = request.say, (await table.load_position()).info().occupants[number].offer
        if offer is None:
            text = say("A computer now has the seat.")
        elif offer.vote:
            text = notices.vote_counted(offer.vote, say)
        else:
            text = say(
                "The seat is on offer in the table's channel. Its player keeps it until someone accepts."
            )
        await request.show(text)
        await self._replies.deliver(request, table.id)


def _successor(word: str | None, person: int | None) -> Successor:
    return Successor(person, next((level for level in LEVELS if level == word), None))


def _seated(request: Request, table: LoadedTable) -> list[Door]:
    return [
        Door(label=occupant.name, key=str(seat), names=(occupant.name, str(seat + 1), occupant.called))
        for seat, occupant in enumerate(table.info(request.say).occupants)
    ]


def _seat_named(request: Request, table: LoadedTable, text: str) -> int:
    seated = _seated(request, table)
    fits = typed.matches(text, seated)
    if len(fits) != 1:
        raise Refusal(
            N_("“{text}” does not name one seat. The players are {names}."),
            text=clip(text, 60),
            names=request.say.all_of(entry.label for entry in seated),
        )
    return int(fits[0].key)
