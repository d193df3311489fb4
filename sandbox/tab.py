"""One open page: who it is, where it looks, and its requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

from render.text.language import N_, SOURCE, language
from rules import GAMES
from sandbox import commands, requests
from sandbox.chat import Payload, Person, Refused
from sandbox.simulator import Form
from sandbox.view import view, visible
from sandbox.world import LONGEST_MESSAGE, World

log = logging.getLogger(__name__)

#: Seconds. A move changes several messages, which then go to the page together.
_BETWEEN_VIEWS = 0.1
_GONE = N_("That is no longer there, so nothing was done.")


class Tab:
    def __init__(self, world: World, send: Callable[[Payload], Awaitable[None]]) -> None:
        self._world = world
        self._server = world.server
        self._send = send
        self._watch = requests.Watch()
        self._form: Form | None = None
        #: The view as the page has it, so that only the parts which differ are sent.
        self._shown: Payload = {}
        self._showing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._open = True

    async def follow(self) -> None:
        """Keeps the page up to date, until `close`."""
        self._world.watchers.add(self._changed)
        try:
            while await self._changed.wait() and self._open:
                await asyncio.sleep(_BETWEEN_VIEWS)
                if self._changed.is_set():
                    await self._show()
        finally:
            self._world.watchers.discard(self._changed)

    def close(self) -> None:
        """`follow` is not cancelled, since it may be in the middle of reading the database."""
        self._open = False
        self._changed.set()

    async def serve(self, request: requests.Request) -> None:
        """The answer follows a view that shows what the request did."""
        try:
            answer = await self._do(request) or {}
        except Refused as refused:
            answer = {"error": self._say(refused.message, **refused.values)}
        except Exception:
            log.exception("A request of the page failed")
            answer = {"error": self._say(N_("The bot did not answer. The terminal says why."))}
        if not isinstance(request, requests.Suggest):
            await self._show()
        await self._send({"number": request.number, **answer})

    async def _do(self, request: requests.Request) -> Payload | None:
        world = self._world
        match request:
            case requests.Watch():
                self._look(request)
            case requests.Start(game=game) if game in GAMES:
                return {"channel": str(await world.quick_start(self._person.id, game))}
            case requests.Skip(hours=hours):
                await world.skip(timedelta(hours=hours))
            case requests.AddChannel(name=name):
                return {"channel": str(world.add_channel(name))}
            case requests.SavePerson(person=person) if person is None or person in self._server.people:
                rights = {"moderator": request.moderator, "dms_closed": request.dms_closed}
                return {"person": str(world.save_person(person, request.name, request.language, **rights))}
            case requests.Submit(values=values) if self._form:
                await self._form.submit(values)
            case _ if self._watch.channel:
                return await self._do_in(self._watch.channel, request)
            case _:
                raise Refused(_GONE)
        return None

    async def _do_in(self, channel: int, request: requests.Request) -> Payload | None:
        server, person = self._server, self._person
        match request:
            case requests.Say(text=text):
                if not 0 < len(text.strip()) <= LONGEST_MESSAGE:
                    raise Refused(N_("A message has 1 to {most} characters."), most=LONGEST_MESSAGE)
                await server.say(person.id, channel, text.strip())
            case requests.Command(name=name, options=typed):
                options = commands.read_options(server, person, channel, name, typed)
                return self._offer(await server.command(person.id, channel, name, options))
            case requests.Suggest(name=name, option=option, options=typed):
                filled = commands.read_options(server, person, channel, name, typed, partial=True)
                filled.pop(option, None)
                found = await server.suggestions(
                    person.id, channel, name, option, typed.get(option, ""), filled
                )
                labels = (commands.localised(choice, "name", person) for choice in found)
                return {
                    "choices": [
                        {"label": a, "value": str(b["value"])} for a, b in zip(labels, found, strict=True)
                    ]
                }
            case requests.Press(message=message, control=control, values=values):
                return self._offer(await server.press(person.id, channel, message, control, values))
            case requests.Dismiss(message=message):
                server.dismiss(person.id, channel, message)
            case _:
                raise Refused(_GONE)
        return None

    def _look(self, watch: requests.Watch) -> None:
        self._world.furnish(watch.browser_locale)
        if watch.person not in self._server.people:
            watch.person = next(iter(self._server.people))
        channels = self._server.channels()
        if watch.channel not in channels:
            watch.channel = None
        elif channels[watch.channel].owner:
            # Nobody can look into another's DMs, so a change of person is a change of DM.
            watch.channel = next(one.id for one in channels.values() if one.owner == watch.person)
        self._watch = watch

    def _offer(self, form: Form | None) -> Payload | None:
        if form is None:
            return None
        self._form = form
        return {"modal": form.modal}

    async def _show(self) -> None:
        async with self._showing:
            watch = self._watch
            if watch.person is None or not self._open:
                return
            if watch.channel and watch.visible:
                for newest in visible(self._server.messages(watch.channel), watch.person)[-1:]:
                    self._world.mark_read(self._person, watch.channel, newest.id)
            self._changed.clear()
            now = await view(self._world, watch.person, watch.channel, watch.most)
            if changes := {key: part for key, part in now.items() if self._shown.get(key, ...) != part}:
                self._shown = now
                await self._send({"view": changes})

    @property
    def _person(self) -> Person:
        if self._watch.person is None:
            raise Refused(_GONE)
        return self._server.people[self._watch.person]

    def _say(self, message: str, /, **values: object) -> str:
        return language(self._person.locale if self._watch.person else SOURCE)(message, **values)
