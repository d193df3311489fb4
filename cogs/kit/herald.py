"""Sends a table's reminders and notices, to its channel or failing that by DM."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.store.schema import EVERYONE, JobKind, JobRow
from bot.tables import outbox, people
from bot.tables.host import Host
from bot.tables.outbox import Outbox
from bot.tables.reading import Reading, language_of
from cogs.kit import messages
from cogs.kit.delivery import dm_channel
from cogs.kit.failures import SEND_FAILURES, closes_dms, trouble_of
from render.language import Language
from render.scene import Setting
from render.screen import Screen
from render.screens import notices, seats

log = logging.getLogger(__name__)

Words = Callable[[Setting, Language], Screen]


class Herald:
    def __init__(self, client: discord.Client, host: Host, reading: Reading) -> None:
        self._client = client
        self._host = host
        self._outbox = Outbox(host)
        self._reading = reading

    async def prod(self, kind: JobKind, prodded: Sequence[int]) -> None:
        """One that fails is not sent again."""
        reading = self._reading
        prodded = [seat for seat in prodded if seat in reading.waiting and reading.seats[seat].person_id]
        if prodded:
            try:
                await self._tell(lambda table, say: notices.prod(table, kind, prodded, say), prodded)
            except SEND_FAILURES as error:
                log.warning("A reminder could not be sent: %r", error, extra={"table": reading.id})
        lost = [s for s in prodded if (person := reading.person(s)) and not self._outbox.dms_open(person)]
        if lost and outbox.trouble(reading):
            await self._by_dm(
                lambda table, say: notices.out_of_reach(table, lost, say), reading.setting.humans
            )

    async def announce(self, job: JobRow) -> None:
        """It is worded from the table as it stands, and dropped if it no longer holds."""
        reading, seat = self._reading, job.seat
        setting = reading.setting
        tell = partial(self._tell, nonce=outbox.digest(reading, job.kind, seat, self._occasion(job)))
        if job.kind == "stranded":
            if trouble := outbox.trouble(reading):
                await self._by_dm(partial(notices.stranded, gone=trouble == "gone"), setting.humans)
        elif reading.status != "playing":
            return
        elif job.kind == "idle_warning":
            if setting.idle:
                await tell(notices.idle_warning, setting.humans)
        elif job.kind == "overdue":
            if any(occupant.overdue for occupant in setting.occupants):
                await tell(notices.overdue, setting.humans)
        elif job.kind == "seated":
            await tell(lambda table, say: seats.seated(table, seat, say), [])
        elif (offer := setting.occupants[seat].offer) and offer.carried == (job.kind == "offer"):
            owner = setting.occupants[seat].kept_for
            if offer.carried:
                await tell(lambda table, say: seats.offered(table, seat, offer, say), [], offer.person, owner)
            else:
                asked = [*seats.voters(setting, seat, offer), seat]
                await tell(lambda table, say: seats.vote(table, seat, offer, say), asked, owner)

    def _occasion(self, job: JobRow) -> object:
        """Tells this notice from an earlier one of its kind, and stays the same when it is tried again."""
        if job.kind == "overdue":
            return [seat.deadline for seat in self._reading.seats if seat.overdue]
        if job.seat == EVERYONE:
            return self._reading.changed
        seat = self._reading.seats[job.seat]
        return seat.offer, seat.taken

    async def _tell(
        self, words: Words, pinged: Sequence[int], *also: int | None, nonce: str | None = None
    ) -> None:
        """`pinged` are seats, and `also` people who hold none."""
        reading = self._reading
        if not outbox.trouble(reading):
            wanted = [person for person in (*(reading.seats[s].person_id for s in pinged), *also) if person]
            pings = await people.reachable(self._host, wanted)
            parts = await messages.for_send(words(reading.setting, reading.say), pings)
            try:
                channel = self._client.get_partial_messageable(reading.channel_id)
                await channel.send(**parts, nonce=nonce, silent=not pings)  # type: ignore[arg-type]
            except discord.HTTPException as error:
                if not (trouble := trouble_of(error)):
                    raise
                await self._outbox.note_trouble(reading, trouble, retry=True)
            else:
                return
        await self._by_dm(words, pinged)

    async def _by_dm(self, words: Words, told: Sequence[int]) -> None:
        """Each goes at most once, since one person's failure must not repeat it for the others."""
        reading = self._reading
        for seat in told:
            person = reading.person(seat)
            if person is None or not self._outbox.dms_open(person):
                continue
            say = language_of(person)
            parts = await messages.for_send(words(reading.setting_in(say), say))
            with suppress(*SEND_FAILURES):
                try:
                    channel = await dm_channel(self._client, person)
                    await channel.send(**parts, silent=not outbox.may_ping(reading, seat))
                except discord.HTTPException as error:
                    if closes_dms(error):
                        await self._outbox.note_dms(person, closed=True)
