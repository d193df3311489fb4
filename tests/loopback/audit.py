"""Holds what the server saw of random play against what the database says."""

import asyncio
import time
from collections import Counter, defaultdict

from sqlalchemy import select

from bot.store.schema import JobRow, SnapshotRow
from cogs.api import messages
from cogs.delivery.board_sync import board_of
from render.menu import Pick
from rules import GAMES
from tests.loopback.messages import Message

REMINDER = "is still waiting for you"
_REMINDERS = (REMINDER, "is not finished, and the others are waiting")


class Audit:
    def __init__(self, random_players):
        self._players = random_players
        self._host = random_players.host
        #: Every step that was ever seen saved, as (person, digest), by table.
        self._saved = defaultdict(list)
        #: By kind, each described once.
        self.faults = defaultdict(set)
        self.counts = Counter()

    def note(self, kind, what):
        self.faults[kind].add(what)

    async def owed(self):
        """The jobs that are due, whoever has claimed them."""
        async with self._host.database.read() as repository:
            due = select(JobRow.kind, JobRow.table_id).where(JobRow.due_at <= self._host.now())
            return (await repository.session.execute(due)).all()

    async def settled(self, patience):
        """With nobody pressing: all that is owed must arrive by itself. Returns the seconds that it took."""
        began = time.monotonic()
        while True:
            late = time.monotonic() - began > patience
            found = [("job never done", f"{kind} at table {table}") for kind, table in await self.owed()]
            if late or not found:
                shown = Counter()
                for table in self._players.tables:
                    found += await self._messages(table, shown)
            if late or not found:
                break
            await asyncio.sleep(0.1)
        took = time.monotonic() - began
        self.counts += shown
        for fault in found:
            self.note(*fault)
        for table in self._players.tables:
            await self._moves(table.id)
        return took

    async def close(self):
        """Every table again, and each one's state against its steps."""
        for table, intents in self._players.intents.items():
            loaded = await self._moves(table)
            game, saved = GAMES[loaded.game], self._saved[table]
            async with self._host.database.read() as repository:
                state = game.load((await repository.session.get(SnapshotRow, (table, 0))).state)
                for step in await repository.steps(table, 1):
                    for move in game.move_codec.load(step.moves):
                        game.apply(state, step.seat, move)
                if state != game.load((await repository.table(table)).state):
                    self.note("state is not its steps", f"table {table}")
            self.counts.update(
                {
                    "games begun": 1,
                    "games finished": loaded.status == "finished",
                    "moves saved": len(saved),
                    "moves by computers": sum(person is None for person, _ in saved),
                    "moves shown as made": sum(intent.shown_as_made for intent in intents),
                    "moves pressed more than once": sum(len(intent.presses) > 1 for intent in intents),
                    "moves cut off unanswered": sum(intent.interrupted for intent in intents),
                    "of those, saved before the kill": sum(
                        intent.interrupted and bool(made) and not intent.shown_as_made
                        for intent, made in self._outcomes(table)
                    ),
                }
            )

    def read_log(self, process):
        for line in process.err.splitlines():
            if '"ERROR"' in line or line.startswith("Traceback"):
                self.note("error logged", line[-1500:])

    def reminders(self, since):
        """How many each person has had since then."""
        sent = [m for m in self._players.server.messages.values() if m.sent_at >= since]
        return Counter(
            person for message in sent if REMINDER in message.first_text for person in message.pinged
        )

    async def _moves(self, table):
        loaded = await self._host.tables.get(table).load_position()
        async with self._host.database.read() as repository:
            rows = await repository.steps(table, 1)
        codec = GAMES[loaded.game].move_codec
        steps = [(row.person_id, Pick(label="", moves=tuple(codec.load(row.moves))).digest) for row in rows]
        if steps[: len(self._saved[table])] != self._saved[table]:
            self.note("move lost", f"table {table} no longer begins with its {len(self._saved[table])} steps")
        self._saved[table] = steps
        for intent, made in self._outcomes(table):
            where = f"table {table}, person {intent.person}, after step {intent.after}"
            if len(made) > 1:
                self.note("move doubled", where)
            elif made not in ([], [intent.digest]):
                self.note("another move made", where)
            elif intent.shown_as_made and not made:
                self.note("move lost", where)
        return loaded

    def _outcomes(self, table):
        """A person means one move at a time, so their steps up to their next choice are that one's doing."""
        ends = {}
        for intent in reversed(self._players.intents[table]):
            steps = self._saved[table][intent.after : ends.get(intent.person)]
            ends[intent.person] = intent.after
            yield intent, [digest for person, digest in steps if person == intent.person]

    async def _messages(self, table, counts):
        """The board is drawn afresh from the saved state, and compared in words, controls and picture."""
        server, found = self._players.server, []
        loaded = await self._host.tables.get(table.id).load()
        where = f"table {table.id} ({loaded.game}) at step {loaded.steps}"
        counts["boards checked"] += 1
        if differing := await _differences(self._players.board(table), loaded):
            found.append(("board out of date", f"{where}: {differing}"))
        async with self._host.database.read() as repository:
            seats = (await repository.table(table.id)).seats
        for seat in seats:
            if seat.computer and seat.waiting_since:
                found.append(("computer never moved", where))
            elif seat.called_at:
                person = next(person for person in table.people if int(person["id"]) == seat.person_id)
                pings = [
                    message
                    for message in (*server.public(table.channel), *server.dms(person))
                    if message.sent_at >= seat.called_at and seat.person_id in message.pinged
                    if not any(words in message.first_text for words in _REMINDERS)
                ]
                counts.update({"pings checked": 1, "pings that came twice": len(pings) > 1})
                if not pings:
                    found.append(("ping missing", f"{where}, seat {seat.number}"))
        return found


async def _differences(shown, loaded):
    parts = await messages.for_send(board_of(loaded))
    body = {
        "content": parts["content"],
        "embeds": [embed.to_dict() for embed in parts["embeds"]],
        "components": parts["view"].to_components(),
    }
    due = Message(0, 0, body)
    due.picture = parts["files"][0].fp.read()
    return [part for part in ("text", "controls", "picture") if getattr(shown, part) != getattr(due, part)]
