"""The simulated server as plain values."""

from typing import Any

from msgspec import Struct

#: One of Discord's own objects, as its API describes them.
Payload = dict[str, Any]


class Refused(Exception):
    """What was asked cannot be done. `message` is a catalogue message that says why."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message = message
        self.values = values


class Person(Struct):
    id: int
    name: str
    locale: str
    moderator: bool = False
    dms_closed: bool = False
    #: By channel: the newest message that they have seen.
    read: dict[int, int] = {}


class Channel(Struct, frozen=True):
    id: int
    name: str
    #: Of a thread.
    parent: int | None
    #: Whose DM it is.
    owner: int | None


class Message(Struct, frozen=True):
    id: int
    channel: int
    #: None for the bot.
    author: int | None
    time: str
    text: str
    embeds: list[Payload]
    attachments: list[Payload]
    rows: list[Payload]
    edited: bool
    #: Whether it stands in for an answer that the bot has not given yet.
    thinking: bool
    #: The one person who sees a private reply.
    only_for: int | None
    mentions: list[int]
    #: The people whose phones it would ring.
    pings: list[int]
    #: Its first line as it was sent, which is what they showed.
    notification: str
    #: Who typed the command that it answers, and that command.
    command: tuple[int, str] | None
    #: The thread whose making it announces.
    thread: int | None
