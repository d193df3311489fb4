"""People who play at random at several tables, whatever becomes of the bot's processes."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count

from cogs.api import custom_id
from render.screen import Verb
from tests.bot.host import Host
from tests.loopback import wire
from tests.loopback.process import until

#: The start command, the people and the computers.
TABLES = (
    ("iberia", 2, 0),
    ("notredame", 2, 2),
    ("80days", 3, 0),
    ("iberia", 4, 0),
    ("notredame", 3, 0),
    ("80days", 2, 1),
)
#: Seconds after which someone who has had no answer presses again.
_PATIENCE = 4
_DOUBLE_PRESSES = 0.25


@dataclass
class Intent:
    """One move that one person means to make, and every press of its control."""

    person: int
    digest: str
    #: How many steps the table had when they chose it.
    after: int
    presses: list = field(default_factory=list)
    #: A process died before any of the presses was answered.
    interrupted: bool = False

    @property
    def answered(self):
        return any(press.writes for press in self.presses)

    @property
    def shown_as_made(self):
        """The presser got a new position with no warning, or saw the board give way to the next."""
        return any(
            "components" in write
            and not (write.get("content") or "").startswith("⚠️")
            and _is_not_a_refusal(write)
            for press in self.presses
            for write in press.writes
        )


def _is_not_a_refusal(write):
    """A refusal or an apology is words alone. So is a board that has given way, but in small print."""
    return bool(write["components"]) or write["content"].startswith("-# ")


@dataclass
class Table:
    command: str
    channel: int
    people: list
    computers: int
    id: int = 0
    #: Each person's last private screen.
    hands: dict = field(default_factory=dict)


def act_of(control):
    return custom_id.decode(control["custom_id"], control.get("values", [])).act


class RandomPlayers:
    """Its players read the database only to know whose turn it is, and which controls are fresh."""

    def __init__(self, server, url, random, tables=TABLES):
        self.server = server
        self.host = Host(url)
        self.random = random
        numbers = count(101)
        self.tables = [
            Table(
                command, channel, [wire.user(n := next(numbers), f"Guest {n}") for _ in range(people)], bots
            )
            for channel, (command, people, bots) in enumerate(tables, wire.CHANNEL)
        ]
        #: By table, those that have ended too.
        self.intents: dict[int, list[Intent]] = {}
        self.pressing = asyncio.Event()

    @asynccontextmanager
    async def seated(self):
        """They play whenever `pressing` is set."""
        try:
            async with asyncio.TaskGroup() as group:
                players = [group.create_task(self._play(table)) for table in self.tables]
                yield self
                for player in players:
                    player.cancel()
        finally:
            await self.host.database.close()

    async def fill(self):
        """Begins a game in each channel that has none going. The bot must stay up for this."""
        for table in self.tables:
            if not table.id or (await self.host.tables.get(table.id).load_position()).status != "playing":
                await self._begin(table)

    def board(self, table):
        return next(message for message in reversed(self.server.public(table.channel)) if message.picture)

    async def _begin(self, table):
        server, (starter, *others) = self.server, table.people
        options = {"channel": table.channel, "computers": table.computers}
        start = await server.slash(starter, f"{table.command} start", **options)
        await until(lambda: start.writes)
        lobby = next(m for m in reversed(server.public(table.channel)) if "Join" in m.controls)
        for person in others:
            await server.press(person, lobby, "Join")
            await until(lambda: f"<@{person['id']}>" in lobby.text)  # noqa: B023
        await server.press(starter, lobby, "Begin")
        await until(lambda: any(m.picture and m.id >= lobby.id for m in server.public(table.channel)))
        table.id, table.hands = await self.host.tables.in_channel(table.channel), {}
        self.intents[table.id] = []

    async def _play(self, table):
        while await self.pressing.wait():
            loaded = await self.host.tables.get(table.id).load_position()
            # Now and then someone cuts in, or changes a pick.
            seats = [
                seat
                for seat in loaded.seats
                if seat.person_id and loaded.status == "playing"
                if seat.waiting_since or self.random.random() < 0.1
            ]
            await asyncio.gather(asyncio.sleep(0.05), *(self._choose(table, loaded, seat) for seat in seats))

    async def _choose(self, table, loaded, seat):
        person = next(person for person in table.people if int(person["id"]) == seat.person_id)
        board = self.board(table)
        theirs = [board, *self.server.dms(person)[-1:], *table.hands.get(seat.person_id, [])]
        choices = [
            (message, control)
            for message in self._within_reach(theirs)
            for control in message.controls.values()
            if (act := act_of(control)).token in ("", seat.token)
            # The audit knows a board by its top menu, so others are opened in private.
            if act.verb is Verb.MOVE or (act.verb is Verb.OPEN and message is not board)
        ]
        message, control = self.random.choice(choices or [(None, board.controls.get("My hand"))])
        if control is None:
            return
        intent = Intent(seat.person_id, act_of(control).argument, loaded.steps)
        if act_of(control).verb is Verb.MOVE:
            self.intents[loaded.id].append(intent)
        while not intent.answered and await self.pressing.wait():
            await self._press(intent, person, control, message, theirs)
        if answers := [a for press in intent.presses for a in press.answers if a.controls]:
            table.hands[seat.person_id] = answers[-1:]

    async def _press(self, intent, person, control, chosen, theirs):
        """Sometimes twice at once, and then by way of the other shard if there is one."""
        reachable = self._within_reach(theirs)
        if not reachable:
            await asyncio.sleep(0.05)
            return
        messages = [chosen if chosen in reachable else reachable[0]]
        if act_of(control).verb is Verb.MOVE and self.random.random() < _DOUBLE_PRESSES:
            messages.append(next((m for m in reachable if m.channel != messages[0].channel), messages[0]))
        sockets = [self.server.socket_for(message.channel) for message in messages]
        for message in messages:
            with suppress(ConnectionError):
                intent.presses.append(await self.server.press(person, message, control))
        with suppress(TimeoutError):
            await until(lambda: intent.answered or all(socket.closed for socket in sockets), _PATIENCE)
        intent.interrupted |= not intent.answered and any(socket.closed for socket in sockets)

    def _within_reach(self, messages):
        return [message for message in messages if self.server.socket_for(message.channel) is not None]
