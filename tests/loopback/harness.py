"""People, a database and the real bot, around the loopback server."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from unittest.mock import patch

from pydantic import SecretStr

from bot.app import create_bot
from bot.jobs.scheduler import Scheduler
from bot.settings import Settings
from rules import GAMES
from tests.loopback import wire
from tests.loopback.process import parlour, until
from tests.loopback.server import TOKEN

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eva", "Fay", "Gus", "Hal")
PEOPLE = [wire.user(101 + number, name) for number, name in enumerate(NAMES)]
ANA, BEN = PEOPLE[:2]
BOARD_SENDS = ("POST", f"/channels/{wire.CHANNEL}/messages")
#: The deliveries that were due at once, or have failed.
OWED = "kind = 'deliver' AND (due_at <= set_at OR failures > 0)"
#: How discord.py names the tasks that answer presses and commands.
_ANSWERING = ("discord.py: on_interaction", "CommandTree-invoker")


def _is_the_scheduler(task):
    return task.get_coro().__qualname__.startswith(f"{Scheduler.__name__}.")


class Harness:
    def __init__(self, server, folder):
        self.server = server
        self._folder = folder
        self._database = folder / "parlour.db"
        self._running = None

    async def start_bot(self):
        """In this process, whose discord.py must already point at the server."""
        url = f"sqlite+aiosqlite:///{self._database}"
        bot = create_bot(Settings.model_construct(database_url=url, discord_token=SecretStr(TOKEN)))
        task = asyncio.create_task(bot.start(TOKEN))
        self._running = bot, task
        await until(lambda: bot.guilds or task.done())
        assert not task.done(), task.exception()

    async def stop_bot(self):
        if self._running:
            (bot, task), self._running = self._running, None
            # Like the command, it lets work end first: a transaction that is cut off logs an error.
            await until(lambda: not any(map(_is_the_scheduler, asyncio.all_tasks())))
            await bot.close()
            await task

    @asynccontextmanager
    async def bot_process(self, **settings):
        """In place of the bot in this process, and on the same database."""
        await self.stop_bot()
        async with parlour(
            self._folder, "run", port=self.server.port, DISCORD_TOKEN=TOKEN, **settings
        ) as bot:
            await bot.prints("oauth2/authorize")
            yield bot

    async def finished(self, *interactions):
        """Until the bot in this process has done all that it will do about them."""
        await until(lambda: all(interaction.acknowledged for interaction in interactions))
        await until(lambda: not any(task.get_name() in _ANSWERING for task in asyncio.all_tasks()))

    async def delivered(self):
        """Until no table owes anyone a message, but for those that it has put off on purpose."""
        await until(lambda: not self.rows(f"SELECT 1 FROM jobs WHERE {OWED}"))

    async def act(self, sending):
        """One of the server's `press` or `slash`, seen through to its end."""
        interaction = await sending
        await self.finished(interaction)
        return interaction

    async def at_once(self, *sendings):
        """Every acknowledgement is answered in the same instant, so that none has a head start."""
        gate = self.server.trap("POST", "/interactions/*", "hold")
        interactions = [await sending for sending in sendings]
        await until(lambda: gate.caught == len(sendings))
        gate.lift()
        await self.finished(*interactions)
        await self.delivered()
        return interactions

    async def lobby(self, players, game="iberia"):
        await self.act(self.server.slash(ANA, f"{game} start"))
        for person in PEOPLE[1:players]:
            await self.act(self.server.press(person, self.board, "Join"))

    async def begin(self, state, game="iberia"):
        """A table, opened as people would open it, that is dealt this position."""
        await self.lobby(len(state.position.players), game)
        with patch.object(GAMES[game], "setup", lambda *_, **__: state):
            await self.act(self.server.press(ANA, self.board, "Begin"))
        await self.delivered()

    @property
    def services(self):
        """Of the bot in this process."""
        return self._running[0].services

    @property
    def board(self):
        return self.server.public()[-1]

    @property
    def state(self):
        [(game, state)] = self.rows("SELECT game, state FROM tables")
        return GAMES[game].load(state)

    @property
    def position(self):
        return self.state.position

    @property
    def steps(self):
        return len(self.rows("SELECT 1 FROM steps"))

    def rows(self, query):
        """From the file, so only what has been committed."""
        with closing(sqlite3.connect(self._database)) as connection:
            return connection.execute(query).fetchall()
