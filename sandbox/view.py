"""All that one tab shows, as JSON. Ids are strings, since JavaScript's numbers cannot hold them."""

from collections.abc import Iterable

from render import PRESENTERS
from render.screens.settings import language_name
from render.text.language import code_of, codes, language
from sandbox import commands, markdown
from sandbox.chat import Channel, Message, Payload, Person
from sandbox.simulator import Simulator
from sandbox.words import translations
from sandbox.world import World

_PINGS_SHOWN = 30


async def view(world: World, person_id: int, channel: int | None, most: int) -> Payload:
    """With the last `most` messages of the channel, or with none for the first screen."""
    # Noted first: work that ends while the tables are being read brings another view.
    busy = world.busy
    waited = await world.waited_for()
    server = world.server
    person, channels = server.people[person_id], server.channels()
    messages = {one: server.messages(one) for one in channels}
    seen = visible(messages.get(channel or 0, ()), person.id)
    say = language(person.locale)
    return {
        "me": str(person.id),
        "here": channel and str(channel),
        "language": say.code,
        "words": translations(person.locale),
        "languages": {code: language_name(code) for code in codes()},
        "games": [
            {"key": key, "title": say(presenter.title), "pitch": say(presenter.pitch)}
            for key, presenter in PRESENTERS.items()
        ],
        "ahead": world.clock.ahead.total_seconds(),
        "busy": busy or world.busy,
        "people": [_person(one, waited.get(one.id, [])) for one in server.people.values()],
        "roles": {str(role): name for role, (name, _) in server.roles().items()},
        "channels": [
            _channel(one, server.people.get(one.owner or 0, person), messages[one.id])
            for one in channels.values()
        ],
        "pings": _pings(server, (message for listed in messages.values() for message in listed)),
        "commands": commands.listed(server, person, channel) if channel else [],
        "earlier": len(seen) > most,
        "messages": [_message(message, person) for message in seen[-most:]],
    }


def visible(messages: Iterable[Message], person: int) -> list[Message]:
    return [message for message in messages if message.only_for in (None, person)]


def _person(person: Person, waited: list[int]) -> Payload:
    return {
        "id": str(person.id),
        "name": person.name,
        "language": code_of(person.locale),
        "moderator": person.moderator,
        "dms_closed": person.dms_closed,
        "waited": list(map(str, waited)),
    }


def _channel(channel: Channel, reader: Person, messages: list[Message]) -> Payload:
    last_read = reader.read.get(channel.id, 0)
    unread = [one for one in messages if one.id > last_read and not one.only_for and one.author != reader.id]
    return {
        "id": str(channel.id),
        "name": channel.name,
        "parent": channel.parent and str(channel.parent),
        "owner": channel.owner and str(channel.owner),
        "unread": bool(unread),
        "badge": sum(channel.owner is not None or reader.id in one.pings for one in unread),
    }


def _pings(server: Simulator, messages: Iterable[Message]) -> list[Payload]:
    rung = sorted((message for message in messages if message.pings), key=lambda message: message.id)
    return [
        {
            "person": str(person),
            "channel": str(message.channel),
            "message": str(message.id),
            "time": message.time,
            "text": markdown.parse(message.notification),
        }
        for message in rung[-_PINGS_SHOWN:]
        for person in message.pings
        if person in server.people
    ]


def _message(message: Message, reader: Person) -> Payload:
    return {
        "id": str(message.id),
        "author": message.author and str(message.author),
        "time": message.time,
        "text": markdown.parse(message.text),
        "files": [
            {key: file.get(key) for key in ("id", "filename", "description", "size", "width", "height")}
            for file in message.attachments
        ],
        "panels": [
            {"colour": embed.get("color"), "text": markdown.parse(embed.get("description", ""))}
            for embed in message.embeds
        ],
        "rows": [[_control(control) for control in row["components"]] for row in message.rows],
        "edited": message.edited,
        "thinking": message.thinking,
        "private": message.only_for is not None,
        "mentioned": reader.id in message.mentions,
        "command": message.command and {"person": str(message.command[0]), "name": message.command[1]},
        "thread": message.thread and str(message.thread),
    }


def _control(control: Payload) -> Payload:
    return control | {"link": markdown.link(control["url"], [])} if "url" in control else control
