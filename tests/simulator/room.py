"""A server with one channel and some people, and the real bot on simcord. All use of simcord is in here."""

import json
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from fnmatch import fnmatch
from io import BytesIO
from itertools import count

import discord
import pytest
import simcord
import simcord.intents
from discord import app_commands
from PIL import Image
from simcord.results import ResponseMessage

from bot.ai.worker import Workers
from bot.app import create_bot
from bot.jobs.scheduler import Scheduler
from bot.settings import Settings
from bot.store import sqlite
from bot.store.database import Database
from cogs.api.drawing import Drawing
from render.text.language import languages
from rules import GAMES
from tests.simulator import limits
from tests.simulator.message import Message

NAMES = ("Ana", "Ben", "Cho", "Dee", "Eli", "Fay")
_empty_databases = []
_translated_groups = {}


class Person:
    """Each act returns the last private or pressed message that it wrote, if any."""

    def __init__(self, room, name, roles=()):
        self.room = room
        self.name = name
        self.user = room.env.create_user(f"user{len(room.env.backend.users)}", global_name=name)
        self.member = room.guild.add_member(self.user, roles=roles)
        self.id = self.user.id
        self.mention = self.user.mention

    @property
    def dms(self):
        return self.room.messages(self.user.dm_channel, self)

    @property
    def dm(self):
        return self.dms[-1]

    @property
    def turn(self):
        """Their newest DM that is a board, and not a reminder."""
        return next(message for message in reversed(self.dms) if message.is_board and not message.private)

    async def slash(self, name, /, *, where=None, **options):
        return self._answer(await self.member.slash(where or self.room.channel, name, **options))

    async def catch_up(self):
        return (await self.slash("game catchup")).text

    async def slash_in_dm(self, name, /, **options):
        return self._answer(await self.user.slash(name, **options))

    async def suggestions(self, name, option, text, /, **filled):
        return await self.member.autocomplete(self.room.channel, name, option, text, **filled)

    async def press(self, message, label):
        """A button or a list's option, by the start of its label."""
        return await self.use(message, message.control(label))

    async def use(self, message, control):
        actor = self.user if message.in_dm else self.member
        handle = ResponseMessage(self.room.env, message.stored)
        # A phone can still show controls that the bot has since replaced.
        present, message.stored.components = message.stored.components, control.rows
        try:
            if control.list_id:
                result = await actor.select(handle, [control.id], custom_id=control.list_id)
            else:
                result = await actor.click(handle, custom_id=control.id)
        finally:
            if message.stored.components is control.rows:
                message.stored.components = present
        self.form = result
        return self._answer(result)

    async def fill_in(self, values):
        """The form that the last press opened."""
        actor = self.user if self.form._interaction.guild_id is None else self.member
        return self._answer(await actor.submit_modal(self.form, values))

    async def say(self, text):
        await self.member.send(self.room.channel, text)

    async def rename(self, nickname):
        await self.room.change("edit_member", self.room.guild.id, self.id, {"nick": nickname})

    def close_dms(self, code=50007):
        self.room.fail("POST", f"/channels/{self.user.dm_channel.id}/messages", 403, code, times=None)

    def _answer(self, result):
        assert result.acknowledged, "The interaction was never acknowledged."
        assert not result._interaction.loading, "The interaction was left thinking."
        reply = (result.followups or [result.response])[-1]
        return reply and Message(self.room, reply._message)


class Room:
    def __init__(self, env, path, make_bot, monkeypatch):
        self.env = env
        self.path = path
        self._make_bot = make_bot
        self._monkeypatch = monkeypatch
        self.guild = env.create_guild("Game Night")
        self.channel = self.guild.create_text_channel("games")
        self.people = []
        self.opened_at = env.now()
        #: When messages were posted, each with how many requests had been made by then.
        self._posted = []
        env.backend.subscribers.append(lambda *_: self._posted.append((self.mark, env.now())))

    def person(self, name=None, *, moderator=False):
        manage = discord.Permissions(manage_channels=True)
        roles = [self.guild.create_role("Moderator", permissions=manage)] if moderator else []
        self.people.append(Person(self, name or NAMES[len(self.people)], roles))
        return self.people[-1]

    def newest_thread(self):
        """The one that the bot last made in the channel."""
        return self.channel.threads[-1]

    async def lobby(self, people, game="iberia", **options):
        """Opens a table and seats that many new people, or these."""
        people = [self.person() for _ in range(people)] if isinstance(people, int) else people
        await people[0].slash(f"{game} start", **options)
        for person in people[1:]:
            await person.press(self.board, "Join")
        return people

    async def begin(self, people, game="iberia", *, seed=1, state=None, **options):
        """Begins a game with a known seed, or from a position built for the test."""
        people = await self.lobby(people, game, **options)
        rules, setup = GAMES[game], GAMES[game].setup
        with self._monkeypatch.context() as patch:
            patch.setattr(rules, "setup", lambda count, _, **chosen: state or setup(count, seed, **chosen))
            await people[0].press(self.board, "Begin")
        return people

    async def start_at(self, state, game="iberia"):
        return await self.begin(len(state.position.players), game, state=state)

    async def restart(self, after=timedelta(), *, cleanly=False):
        """As after a crash, unless `cleanly`. The bot is down for the time `after`."""
        old = self.env.bot
        if cleanly:
            await old.services[Scheduler].stop()
        else:
            # It must not notice the time that passes.
            old.services[Scheduler].suspend()
        self.env.backend.advance_clock(after.total_seconds())
        await self.env.restart_bot(self._make_bot())
        await old.database.close()

    async def wait(self, time):
        """A few days at a time, since simcord allows each call only so much real time."""
        while time:
            await self.env.advance_time((step := min(time, timedelta(days=3))).total_seconds())
            time -= step

    async def wait_until(self, hours):
        """After the room opened, at midnight UTC on Thursday 1 January 2026."""
        await self.wait(self.opened_at + timedelta(hours=hours) - self.env.now())

    async def change(self, operation, *arguments, **options):
        """Something that happens in Discord without the bot, named as simcord's backend names it."""
        getattr(self.env.backend, operation)(*arguments, **options)
        await self.env.settle()

    async def unpressed(self, change):
        """Something that the bot does with no press, seen through to its end."""
        # simcord waits only for the tasks that were started in the bot's scope.
        with self.env._bot_scope():
            result = await change
        await self.env.settle()
        return result

    def fail(self, method, path, status, code=0, *, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def mend(self):
        self.env.backend.faults.clear()

    def messages(self, channel=None, viewer=None):
        """What the viewer sees there, oldest first; by default, what everyone does."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [Message(self, m) for m in stored if not m.flags & 64 or (viewer and m.visible_to(viewer.id))]

    @property
    def board(self):
        """The channel's latest lobby or board."""
        return next(message for message in reversed(self.messages()) if message.is_board)

    def requests(self, method="*", path="*", since=0):
        log = self.env.http_requests[since:]
        return [entry for entry in log if fnmatch(entry.method, method) and fnmatch(entry.path, path)]

    @property
    def mark(self):
        """Pass it as `since` to see only what comes later."""
        return len(self.env.http_requests)

    def pings(self, person, since=0):
        """The text of each message that would make that person's phone ring."""
        return [entry.json["content"] for entry in self._ringing(person, since)]

    def ping_hours(self, person):
        """When each rang, in hours after the room opened."""
        numbers = {id(entry): number for number, entry in enumerate(self.env.http_requests)}
        times = (
            next(time for mark, time in self._posted if mark > numbers[id(entry)])
            for entry in self._ringing(person, 0)
        )
        return [round((time - self.opened_at) / timedelta(hours=1), 1) for time in times]

    def last(self, words, channel=None):
        """The latest public message that has these words."""
        return next(message for message in reversed(self.messages(channel)) if words in message.text)

    def _ringing(self, person, since):
        dm = f"/channels/{person.user.dm_channel.id}/messages"
        return [
            entry
            for entry in self.requests("POST", "/channels/*/messages", since)
            if not entry.json.get("flags", 0) & 4096
            and (
                entry.path == dm
                or (
                    person.mention in entry.json["content"]
                    and person.id in map(int, entry.json["allowed_mentions"].get("users", ()))
                )
            )
        ]

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(sql, values).fetchall()

    @property
    def state(self):
        """The saved state of the newest table."""
        game, data = self.query("SELECT game, state FROM tables ORDER BY id DESC LIMIT 1")[0]
        return GAMES[game].load(data)


def send_own_member_updates(monkeypatch):
    """Discord sends a bot its own member updates without the members intent, and simcord does not."""
    monkeypatch.delitem(simcord.intents.EVENT_INTENTS, "GUILD_MEMBER_UPDATE")


def draw_a_sample(monkeypatch):
    """Drawing is most of a move's cost and has tests of its own, so here only one board in forty is real.

    With ALL_PICTURES set, each one is.
    """
    Image.new("1", (1, 1)).save(blank := BytesIO(), "PNG")
    draw, number = Drawing._draw, count(1)

    async def sample(drawing, picture):
        return blank.getvalue() if next(number) % 40 else await draw(drawing, picture)

    if not os.environ.get("ALL_PICTURES"):
        monkeypatch.setattr(Drawing, "_draw", sample)
        monkeypatch.setattr(Drawing, "expect_rush", lambda _: None)


async def quick_database(path, monkeypatch):
    """Migrating and waiting for the disk have tests of their own, and would be a fifth of a test's time."""
    monkeypatch.setattr(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, "synchronous=OFF"))
    if path.exists():
        return
    if _empty_databases:
        sqlite.create_privately(path)
        path.write_bytes(_empty_databases[0])
    else:
        database = Database(f"sqlite:///{path}")
        await database.open()
        await database.close()
        _empty_databases.append(path.read_bytes())


def quick_starts(monkeypatch):
    """Every room's bot would translate the same commands, and start a process for its computers."""
    translate = app_commands.Group.get_translated_payload

    async def translate_once(group, tree, translator):
        key = json.dumps(group.to_dict(tree)), *languages().values()
        if key not in _translated_groups:
            _translated_groups[key] = json.dumps(await translate(group, tree, translator))
        return json.loads(_translated_groups[key])

    monkeypatch.setattr(app_commands.Group, "get_translated_payload", translate_once)
    monkeypatch.setattr(Workers, "stop", lambda workers: workers._queue.shutdown(cancel_futures=True))


@asynccontextmanager
async def open_room(path, monkeypatch, **settings):
    """On leaving, every request that the bot made is checked against Discord's limits."""
    draw_a_sample(monkeypatch)
    quick_starts(monkeypatch)
    await quick_database(path, monkeypatch)

    def make_bot():
        chosen = Settings(
            _env_file=None, database_url=f"sqlite:///{path}", **{"computer_effort": 0.01} | settings
        )
        return create_bot(chosen, clock=lambda: env.now())  # noqa: PLW0108 - env is not made yet

    # simcord waits in real time for any timer due within this, so it is less than the first retry.
    env = simcord.Env(make_bot(), settle_timeout=14)
    await env.start()
    try:
        yield Room(env, path, make_bot, monkeypatch)
    finally:
        await env.shutdown()
        await env.bot.database.close()
    env.raise_errors()
    limits.check_requests(env.http_requests)
    limits.check_files(env.backend.cdn._blobs)


@pytest.fixture
async def room(tmp_path, monkeypatch, request):
    """`@pytest.mark.settings(...)` gives the bot other settings."""
    marked = request.node.get_closest_marker("settings")
    async with open_room(tmp_path / "parlour.db", monkeypatch, **(marked.kwargs if marked else {})) as opened:
        yield opened
