"""The simulated Discord. Only this file knows simcord, and every private name of it that is used.

simcord is made for tests: its clock stands still, it takes one press at a time and waits for all that
follows, and it keeps nothing. It has no public way to change that, so `_LiveEnv` and `_KeptBackend` do.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import AbstractContextManager
from io import BytesIO
from typing import Any

import discord
import simcord
from PIL import Image
from simcord import _dpy_internals, _runtime
from simcord.backend import Backend, models
from simcord.backend.cdn import CdnStore

from render.text.language import N_
from sandbox.chat import Channel, Message, Payload, Person, Refused
from sandbox.clock import Clock
from sandbox.storage import Storage

_DMS_CLOSED = 50007
_FLAGS = discord.MessageFlags.VALID_FLAGS
_GONE = N_("That is no longer there, so nothing was done.")


class _LiveEnv(simcord.Env):
    """Runs the bot in real time, so that one person can press while a computer thinks."""

    #: The bot's tasks that have not ended.
    work: set[asyncio.Task[Any]]
    on_idle: Callable[[], None]

    def _capture_errors(self) -> None:
        """The last step before the bot logs in. Errors are left to the bot's log."""
        _runtime._restore_loop(self)
        _dpy_internals.release_clocks(self)
        asyncio.get_running_loop().set_task_factory(self._make_task)

    async def _settle_internal(self, **_: Any) -> None:
        """An actor's call returns as soon as the bot has been told."""

    def _make_task(self, loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
        task = asyncio.Task(work, loop=loop, **options)
        if _runtime._BOT_SCOPE.get():
            self.work.add(task)
            task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self.work.discard(task)
        if not self.work:
            self.on_idle()


class _KeptFiles(CdnStore):
    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage = storage

    def store_attachment(
        self, attachment_id: int, channel_id: int, filename: str, data: bytes, description: str | None
    ) -> Payload:
        attachment = super().store_attachment(attachment_id, channel_id, filename, b"", description)
        self._storage.put("file", attachment_id, (filename, data))
        if attachment["content_type"].startswith("image/"):
            with Image.open(BytesIO(data)) as picture:
                attachment["width"], attachment["height"] = picture.size
        return attachment | {"size": len(data)}


class _KeptBackend(Backend):
    """Saves each change before the bot hears of it, so a kill is no worse than a crash on Discord."""

    def __init__(self, storage: Storage, on_change: Callable[[], None]) -> None:
        super().__init__()
        self._storage = storage
        self._on_change = on_change
        self.cdn = _KeptFiles(storage)
        # Left as lists, these would hold every request of the evening.
        self.http_requests, self.transcript = deque(maxlen=1), deque(maxlen=0)  # type: ignore[assignment]
        #: By nonce: each channel's last message of the run before, which the bot may not have noted.
        self.repeatable: dict[str, models.Message] = {}
        #: By message: whom it pinged and with which line. An edit changes neither.
        self.pings = {key: (who, line) for key, who, line in storage.all("ping", tuple[int, list[int], str])}

    def load(self) -> None:
        for channel in self._storage.all("channel", models.Channel):
            self.channels[channel.id], self.messages[channel.id] = channel, {}
            if channel.guild_id is None:
                self.dm_channels[channel.recipient_ids[0]] = channel.id
            else:
                guild = self.guilds[channel.guild_id]
                (guild.thread_ids if channel.is_thread else guild.channel_ids).append(channel.id)
        shown: set[int] = set()
        for message in self._storage.all("message", models.Message):
            shown.update(int(attachment["id"]) for attachment in message.attachments)
            # Nobody is left to finish an answer that was cut off.
            if not message.flags & _FLAGS["loading"]:
                self.messages[message.channel_id][message.id] = message
                self.channels[message.channel_id].last_message_id = message.id
        # A replaced picture stays until now, since a page may have been about to fetch it.
        self._storage.keep_only("file", shown)
        for channel_id, message_id, nonce in self._storage.all("nonce", tuple[int, int, str]):
            if last := self.messages[channel_id].get(message_id):
                self.repeatable[nonce] = last

    def create_channel(self, guild_id: int | None, *args: Any, **options: Any) -> models.Channel:
        channel = super().create_channel(guild_id, *args, **options)
        return self._keep(channel) if guild_id else channel

    def get_dm_channel(self, user_id: int) -> models.Channel:
        known, channel = user_id in self.dm_channels, super().get_dm_channel(user_id)
        return channel if known else self._keep(channel)

    def announce_thread_create(self, thread: models.Channel) -> None:
        super().announce_thread_create(self._keep(thread))

    def add_thread_member(self, thread_id: int, user_id: int) -> models.Channel:
        return self._keep(super().add_thread_member(thread_id, user_id))

    def commit_message(self, message: models.Message, *, broadcast: bool = True) -> models.Message:
        sent = self.http_requests[-1].json if message.author_id == self.bot_user.id else None
        if nonce := isinstance(sent, dict) and sent.get("nonce"):
            if first := self.repeatable.pop(nonce, None):
                return first
            self._storage.put("nonce", message.channel_id, (message.channel_id, message.id, nonce))
        self._note_pings(message)
        self._storage.put("message", message.id, message)
        self._on_change()
        return super().commit_message(message, broadcast=broadcast)

    def edit_message(self, channel_id: int, message_id: int, fields: Payload) -> models.Message:
        message = super().edit_message(channel_id, message_id, fields)
        self._storage.put("message", message.id, message)
        self._on_change()
        return message

    def delete_message(self, channel_id: int, message_id: int) -> None:
        self._storage.remove("message", message_id)
        super().delete_message(channel_id, message_id)
        self._on_change()

    def _note_pings(self, message: models.Message) -> None:
        channel = self.channels[message.channel_id]
        members = self.guilds[channel.guild_id].members if channel.guild_id else {}
        by_role = [one for one, member in members.items() if {*member.role_ids} & {*message.ping_role_ids}]
        told = channel.recipient_ids or [*dict.fromkeys((*message.ping_user_ids, *by_role))]
        quiet = message.is_ephemeral or message.flags & (_FLAGS["suppress_notifications"] | _FLAGS["loading"])
        if not quiet and (people := [person for person in told if person != message.author_id]):
            self.pings[message.id] = people, message.content.partition("\n")[0]
            self._storage.put("ping", message.id, (message.id, *self.pings[message.id]))

    def _keep(self, channel: models.Channel) -> models.Channel:
        self._storage.put("channel", channel.id, channel)
        self._on_change()
        return channel


class Form:
    """A modal that the bot has shown to one person."""

    def __init__(self, modal: Payload, submit: Callable[[Payload], Coroutine[Any, Any, object]]) -> None:
        self.modal = modal
        self.submit = submit


class Simulator:
    """One server. An act returns when the bot has answered it, and raises Refused if it is not possible."""

    def __init__(
        self, bot: discord.Client, storage: Storage, clock: Clock, on_change: Callable[[], None]
    ) -> None:
        self._storage = storage
        self._on_change = on_change
        self._env = env = _LiveEnv(bot)
        env.work, env.on_idle = set(), on_change
        self._backend = env.backend = _KeptBackend(storage, on_change)
        self._backend.bot_user.name = "Parlour"
        self._backend.subscribers.append(self._complete_interaction)
        # Made at simcord's fixed first instant, so the bot, server and role have the same ids each run.
        self._guild = env.create_guild("Parlour")
        self._moderator = self._guild.create_role(
            "Moderator",
            permissions=discord.Permissions(manage_channels=True, manage_messages=True, manage_guild=True),
            mentionable=True,
        )
        self._backend.clock = clock  # type: ignore[assignment]
        self._backend.load()
        self._members: dict[int, simcord.MemberActor] = {}
        self.people: dict[int, Person] = {}
        for person in storage.all("person", Person):
            self._apply(person)

    async def start(self) -> None:
        await self._env.start()
        self._env.on_idle = self._on_idle

    async def stop(self) -> None:
        for task in self._env.work:
            task.cancel()
        await self.idle()
        await self._env.shutdown()
        asyncio.get_running_loop().set_task_factory(None)

    @property
    def busy(self) -> bool:
        return bool(self._env.work)

    async def idle(self) -> None:
        while self._env.work:
            await asyncio.wait(self._env.work)

    def as_bot(self) -> AbstractContextManager[None]:
        """Tasks that are started inside count as the bot's work."""
        return self._env._bot_scope()

    def new_id(self) -> int:
        return self._backend.snowflake()

    def save_person(self, person: Person) -> None:
        self._storage.put("person", person.id, person)
        self._apply(person)
        self._on_change()

    def add_channel(self, name: str) -> int:
        return self._guild.create_text_channel(name).id

    def channels(self) -> dict[int, Channel]:
        return {
            one.id: Channel(one.id, one.name or "", one.parent_id, next(iter(one.recipient_ids), None))
            for one in self._backend.channels.values()
        }

    def messages(self, channel: int) -> list[Message]:
        """The oldest first, with everyone's private replies."""
        return [self._plain(message) for message in self._backend.messages.get(channel, {}).values()]

    def file(self, attachment: int) -> tuple[str, bytes] | None:
        return self._storage.get("file", attachment, tuple[str, bytes])

    def commands(self, person: int, channel: int) -> list[Payload]:
        return self._backend.visible_commands(user_id=person, channel_id=channel)

    def member(self, person: int) -> object:
        """As the value of a command's option."""
        return self._members[person]

    def text_channels(self) -> dict[int, tuple[str, object]]:
        """Each with its name, and as the value of a command's option."""
        channels = (one for one in self.channels().values() if not (one.owner or one.parent))
        return {one.id: (one.name, self._place(one.id)) for one in channels}

    def roles(self) -> dict[int, tuple[str, object]]:
        """The same. A person has the one role if they are a moderator."""
        return {role.id: (role.name, role) for role in (self._guild.default_role, self._moderator)}

    async def say(self, person: int, channel: int, text: str) -> None:
        member, place = self._members[person], self._place(channel)
        await (member.send(place, text) if place else member.user.send_dm(text))

    async def command(self, person: int, channel: int, name: str, options: Payload) -> Form | None:
        member, place = self._members[person], self._place(channel)
        act = member.slash(place, name, **options) if place else member.user.slash(name, **options)
        return self._form(member if place else member.user, await self._answered(act))

    async def suggestions(
        self, person: int, channel: int, name: str, option: str, text: str, filled: Payload
    ) -> list[Payload]:
        member, place = self._members[person], self._place(channel)

        async def ask() -> models.Interaction:
            if place:
                await member.autocomplete(place, name, option, text, **filled)
            else:
                await member.user.autocomplete(name, option, text, **filled)
            # The call above returns its choices before the bot has given any.
            return next(reversed(self._backend.interactions.values()))

        interaction: models.Interaction = await self._answered(ask())
        return interaction.autocomplete_choices or []

    async def press(
        self, person: int, channel: int, message: int, control: str, values: list[str] | None = None
    ) -> Form | None:
        member = self._members[person]
        actor = member if self._place(channel) else member.user
        handle = simcord.ResponseMessage(self._env, self._stored(person, channel, message))
        if values is None:
            return self._form(actor, await self._answered(actor.click(handle, custom_id=control)))
        return self._form(actor, await self._answered(actor.select(handle, values, custom_id=control)))

    def dismiss(self, person: int, channel: int, message: int) -> None:
        if self._stored(person, channel, message).is_ephemeral:
            self._backend.delete_message(channel, message)

    async def _answered(self, act: Awaitable[Any]) -> Any:
        """Waits for the handlers that the act starts, and not for what they leave to the scheduler."""
        before = set(self._env.work)
        try:
            result = await act
        except (simcord.SetupError, simcord.BackendError) as error:
            raise Refused(_GONE) from error
        if handlers := self._env.work - before:
            await asyncio.wait(handlers)
        return result

    def _form(
        self, actor: simcord.MemberActor | simcord.UserHandle, result: simcord.InteractionResult
    ) -> Form | None:
        if not result.acknowledged:
            raise Refused(N_("The bot did not answer. The terminal says why."))
        if result.modal is None:
            return None
        return Form(result.modal, lambda values: self._answered(actor.submit_modal(result, values)))

    def _stored(self, person: int, channel: int, message: int) -> models.Message:
        stored = self._backend.messages[channel].get(message)
        if stored is None or not stored.visible_to(person):
            raise Refused(_GONE)
        return stored

    def _place(self, channel: int) -> simcord.ChannelHandle | None:
        """None for a DM."""
        stored = self._backend.get_channel(channel)
        return simcord.ChannelHandle(self._env, self._guild, stored) if stored.guild_id else None

    def _apply(self, person: Person) -> None:
        backend, self.people[person.id] = self._backend, person
        if person.id not in self._members:
            user = backend.users[person.id] = models.User(person.id, f"user{len(self._members)}")
            self._members[person.id] = self._guild.add_member(simcord.UserHandle(self._env, user))
        backend.users[person.id].global_name = person.name
        backend.get_member(self._guild.id, person.id).role_ids = [self._moderator.id] * person.moderator
        path = f"/channels/{self._members[person.id].user.dm_channel.id}/messages"
        backend.faults = [fault for fault in backend.faults if fault["path"] != path]
        if person.dms_closed:
            self._env.inject_error("POST", path, status=403, code=_DMS_CLOSED, times=None)

    def _on_idle(self) -> None:
        # The bot has caught up with the run before, so a later message with the same nonce is no repeat.
        self._backend.repeatable.clear()
        self._on_change()

    def _complete_interaction(self, event: str, payload: Mapping[str, Any]) -> None:
        """It subscribes before the bot, and so can put right what the bot is about to be told."""
        if event != "INTERACTION_CREATE" or not isinstance(payload, dict):
            return
        interaction = self._backend.interactions[int(payload["id"])]
        payload["locale"] = self.people[interaction.user_id].locale
        # A slow machine, or a press just before an hour is skipped, would miss Discord's deadlines.
        interaction.initial_response_deadline = interaction.expires_at = None
        part = payload["data"]
        while interaction.command_name and (inner := part.get("options")) and "value" not in inner[0]:
            part = inner[0]
            interaction.command_name += f" {part['name']}"

    def _plain(self, message: models.Message) -> Message:
        origin = message.interaction_metadata or {}
        asker = int(origin["user"]["id"]) if origin else None
        author = None if message.author_id == self._backend.bot_user.id else message.author_id
        pings, notification = self._backend.pings.get(message.id, ([], ""))
        return Message(
            id=message.id,
            channel=message.channel_id,
            author=author,
            time=message.timestamp,
            text=message.content,
            embeds=message.embeds,
            attachments=message.attachments,
            rows=message.components,
            edited=message.edited_timestamp is not None,
            thinking=bool(message.flags & _FLAGS["loading"]),
            only_for=asker if message.is_ephemeral else None,
            mentions=message.mention_user_ids,
            pings=pings,
            notification=notification,
            command=(asker, origin["name"]) if asker and "name" in origin else None,
            thread=message.system_metadata.channel_id if message.system_metadata else None,
        )
