"""The bot on its simulated server, and what the page can do there that Discord itself has no control for."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from pathlib import Path

import discord
import msgspec

from bot.ai import PLAYERS
from bot.app import create_bot
from bot.errors import OperatorError
from bot.jobs.scheduler import Scheduler
from bot.settings import Settings
from bot.tables.service import Tables
from cogs.api import custom_id
from render.screen import Verb
from render.text.language import N_, code_of, codes
from render.text.markup import one_line
from rules import GAMES
from sandbox.chat import Person, Refused
from sandbox.clock import Clock
from sandbox.simulator import Simulator
from sandbox.storage import Storage

#: Discord's own limits.
LONGEST_NAME, LONGEST_MESSAGE = 32, 2000
#: As many as a command's list of people can offer.
MOST_PEOPLE = 25
_FIRST_PEOPLE = ("Ana", "Ben", "Cleo")
_FIRST_CHANNEL = "games"
_QUICK_START_PLAYERS = 3
#: So that a job which stays due cannot hold the clock still.
_SHORTEST_SKIP = timedelta(seconds=1)


class World:
    def __init__(self, folder: Path, storage: Storage) -> None:
        self.clock = Clock(storage)
        # Not read from the environment: the operator's settings and database have no part in this.
        settings = Settings.model_construct(database_url=f"sqlite:///{folder / 'games.db'}")
        self.bot = create_bot(settings, clock=self.clock.now)
        #: One for each open page, set whenever anything changes.
        self.watchers: set[asyncio.Event] = set()
        self.server = Simulator(self.bot, storage, self.clock, self.changed)
        self._skipping = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return self.server.busy or self._skipping.locked()

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def furnish(self, browser_locale: str) -> None:
        """A new sandbox gets a channel, and people who speak its first visitor's language."""
        if not any(channel.owner is None for channel in self.server.channels().values()):
            self.add_channel(_FIRST_CHANNEL)
        if not self.server.people:
            for name in _FIRST_PEOPLE:
                self.save_person(None, name, code_of(browser_locale))

    def save_person(
        self,
        person: int | None,
        name: str,
        language: str,
        *,
        moderator: bool = False,
        dms_closed: bool = False,
    ) -> int:
        """Adds one, for a `person` of None."""
        people, name = self.server.people, _name(name)
        if person is None and len(people) >= MOST_PEOPLE:
            raise Refused(N_("The sandbox has room for {most} people."), most=MOST_PEOPLE)
        if any(other.name.casefold() == name.casefold() and other.id != person for other in people.values()):
            raise Refused(N_("That name is taken. Choose another."))
        read = people[person].read if person in people else {}
        locale = discord.Locale.american_english.value if language not in codes()[1:] else language
        saved = Person(person or self.server.new_id(), name, locale, moderator, dms_closed, read)
        self.server.save_person(saved)
        return saved.id

    def mark_read(self, person: Person, channel: int, message: int) -> None:
        if person.read.get(channel, 0) < message:
            self.server.save_person(msgspec.structs.replace(person, read=person.read | {channel: message}))

    def add_channel(self, name: str) -> int:
        name = _name(one_line(name).removeprefix("#")).lower().replace(" ", "-")
        if any(channel.name == name for channel in self.server.channels().values()):
            raise Refused(N_("That name is taken. Choose another."))
        return self.server.add_channel(name)

    async def waited_for(self) -> dict[int, list[int]]:
        """By person: the channels of the tables that cannot go on without them."""
        tables: Tables = self.bot.services[Tables]
        found = {}
        for person in list(self.server.people):
            loaded, _ = await tables.of_person(person)
            found[person] = [
                table.place.channel_id
                for table in loaded
                if table.status == "playing"
                and any(table.seats[s].person_id == person for s in table.waiting)
            ]
        return found

    async def quick_start(self, person: int, game: str) -> int:
        """Types the game's start command and presses Begin. Returns the channel in which the bot answered."""
        server, before = self.server, self.server.channels()
        home = next(one.id for one in before.values() if one.owner is None and one.parent is None)
        seats = min(GAMES[game].players, key=lambda count: abs(count - _QUICK_START_PLAYERS))
        # Casual computers answer at once, where strong ones would keep a newcomer waiting.
        options = {"computers": seats - 1, "level": "casual", "hints": game in PLAYERS, "thread": True}
        await server.command(person, home, f"{game} start", options)
        for thread in server.channels().keys() - before.keys():
            for message in server.messages(thread):
                controls = (part.get("custom_id", "") for row in message.rows for part in row["components"])
                begin = next(filter(_begins, controls), None)
                if begin and person in message.mentions:
                    await server.press(person, thread, message.id, begin)
                    return thread
        return home

    async def skip(self, time: timedelta) -> None:
        """Stops at each job on the way, so that reminders and deadlines come in order and at their times."""
        async with self._skipping:
            self.changed()
            await self.server.idle()
            while time:
                async with self.bot.database.read() as repository:
                    due = await repository.jobs.next_due()
                step = min(max(due - self.clock.now(), _SHORTEST_SKIP), time) if due else time
                self.clock.skip(step)
                time -= step
                with self.server.as_bot():
                    self.bot.services[Scheduler].poll_by(self.clock.now())
                await self.server.idle()
        self.changed()

    async def close(self) -> None:
        await self.bot.close()
        await self.server.stop()


@asynccontextmanager
async def open_world(folder: Path) -> AsyncIterator[World]:
    """Raises OperatorError."""
    try:
        storage = Storage(folder / "discord.db")
        world = World(folder, storage)
    except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
        raise OperatorError(
            f"The sandbox in {folder} cannot be read: {error}. --fresh puts it aside and starts an empty one."
        ) from None
    with closing(storage):
        try:
            await world.server.start()
            yield world
        finally:
            await world.close()


def _name(typed: str) -> str:
    name = one_line(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(N_("A name has 1 to {most} characters."), most=LONGEST_NAME)
    return name


def _begins(control: str) -> bool:
    press = custom_id.decode(control, [])
    return press is not None and press.act.verb == Verb.BEGIN
