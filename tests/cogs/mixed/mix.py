"""One seeded run: it takes a step, notes what came of it, and checks every invariant."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

from render.menu import Pick
from rules import GAMES
from tests.cogs.mixed import tables
from tests.cogs.mixed.invariants import INVARIANTS
from tests.cogs.mixed.screens import Act, Screens
from tests.cogs.mixed.votes import Votes
from tests.cogs.turns import MINUTE

NOTHING = Act(0, "", "")


@dataclass
class Step:
    person: Any
    act: Act
    #: Why the control that was pressed has to work, if it has to.
    must_work: str
    before: tables.Table
    mark: int
    after: tables.Table = None
    changed: list = field(default_factory=list)
    reply: Any = None

    def did(self, verb, argument=None):
        """At the newest table. A command counts as the control that does the same."""
        return (self.act.table, self.act.verb) == (self.before.id, verb) and argument in (
            None,
            self.act.argument,
        )

    @property
    def moved(self):
        return self.before.saved != self.after.saved

    @property
    def answer(self):
        """All that its person was newly told in private."""
        return "\n".join(
            s.text for s in self.changed if self.person and s.reader is self.person and s.reworded
        )


class Mix:
    def __init__(self, room, game, seed, monkeypatch, caplog):
        self.room, self.game, self.seed, self.log = room, game, seed, caplog
        self.random = Random(f"{game} {seed}")
        self.people = [room.person() for _ in range(5)]
        self.moderator = room.person(moderator=True)
        self.screens, self.votes, self.table = Screens(room), Votes(), tables.Table()
        self.steps = []
        #: The kinds of action that took effect, and the checks that had something to judge.
        self.happened = Counter()
        self.languages = {"en"}
        self.forgotten = set()
        self.closed_dms, self.dms_off = set(), set()
        #: By person, the last DM that they had while no new one could reach them.
        self._stranded = {}
        #: By person, their last answer in the channel and the state that it was made from.
        self.hands = {}
        #: By person, their DM as it stood when they last moved elsewhere.
        self._moved_elsewhere, self._last_press = {}, room.env.now()
        self._seed_the_host(monkeypatch)

    def _seed_the_host(self, monkeypatch):
        """A stream for each use, so that the order in which the bot's tasks run changes no deal."""
        deals, orders, tokens = (Random(f"{use} {self.seed}") for use in ("deals", "orders", "tokens"))
        streams = {size: Random(tokens.random()) for size in range(65)}
        monkeypatch.setattr(secrets, "randbits", deals.getrandbits)
        monkeypatch.setattr(secrets, "SystemRandom", lambda: orders)
        monkeypatch.setattr(
            secrets, "token_bytes", lambda size=None: streams[size or 32].randbytes(size or 32)
        )

    def dm(self, person):
        """Their newest DM, unless a newer one may have failed to reach them."""
        screen = self.screens.dm(person)
        return screen if screen and screen.message.id != self._stranded.get(person) else None

    async def press(self, person, screen, act):
        place = "the channel" if screen.reader is None else "private" if screen.message.private else "a DM"
        told = f"{person.name} presses {act.control.label!r} ({act.verb}:{act.argument}) in {place}"
        doing = self._use(person, screen.message, act)
        return await self.step(told, doing, person, act, self._must_work(person, screen, act))

    async def _use(self, person, message, act):
        reply = await person.use(message, act.control)
        if act.verb in ("plan", "write") and person.form.modal:
            return await person.fill_in({"plan" if act.verb == "plan" else "notes": "north, then *wait*"})
        return reply

    async def slash(self, person, name, /, act=NOTHING, **options):
        typed = "".join(f" {option}:{getattr(value, 'name', value)}" for option, value in options.items())
        values = {option: getattr(value, "member", value) for option, value in options.items()}
        return await self.step(
            f"{person.name} types /{name}{typed}", person.slash(name, **values), person, act
        )

    async def step(self, told, doing, person=None, act=NOTHING, must_work=""):
        self.steps.append(told)
        step = Step(person, act, must_work, self.table, self.room.mark)
        reply = await doing
        self.table = step.after = tables.newest(self.room)
        step.changed = self.screens.read()
        step.reply = self.screens.of(reply)
        for unreachable in self.closed_dms | self.dms_off:
            if screen := self.screens.dm(unreachable):
                self._stranded[unreachable] = screen.message.id
        self.votes.follow(step)
        self._note_hand(step)
        self._note_dm(step)
        for invariant in INVARIANTS:
            invariant(self, step)
        return step

    def _must_work(self, person, screen, act):
        table, seat = self.table, self.table.seat_of(person)
        if (
            act.table != table.id
            or table.status != "playing"
            or screen is not self.screens.of(screen.message)
        ):
            return ""
        if act.verb in ("vote", "sit"):
            return "an open offer"
        if seat and screen is self.dm(person):
            return "" if self._awaits_refresh(person, screen) else "the newest DM"
        if screen is self.screens.board and table.waiting == [seat]:
            return "the newest board"
        shown, then = self.hands.get(person, (None, None))
        if seat and screen is shown and act.verb == "move":
            if then == table.state:
                return "the newest hand"
            if self._gives_the_same(seat.number, act, then):
                return "a hand that others have moved since"
        return ""

    def _awaits_refresh(self, person, dm):
        """A DM follows its reader's moves elsewhere once the table has been quiet for a minute."""
        return self._moved_elsewhere.get(person) is dm and self.room.env.now() - self._last_press < MINUTE

    def _note_dm(self, step):
        if step.person:
            self._last_press = self.room.env.now()
        dm = step.person and self.dm(step.person)
        if step.moved and dm and dm not in step.changed:
            self._moved_elsewhere[step.person] = dm

    def _gives_the_same(self, seat, act, then):
        game, now = GAMES[self.game], self.table.state
        move = self._move(then, seat, act)
        if move is None or move not in game.moves(now, seat):
            return False
        return game.preview(game.view(then, seat), move) == game.preview(game.view(now, seat), move)

    def _move(self, state, seat, act):
        """None if the control makes several."""
        moves = GAMES[self.game].moves(state, seat)
        return next((move for move in moves if Pick(label="", moves=(move,)).digest == act.argument), None)

    def _note_hand(self, step):
        before, after, person = step.before, step.after, step.person
        same = [(t.id, t.status, [seat.occupant for seat in t.seats]) for t in (before, after)]
        if same[0] != same[1] or any(map(step.did, ("undo", "restart", "takeback", "consent"))):
            self.hands.clear()
            return
        if step.moved:
            self.hands.pop(person, None)
        if not (step.reply and step.reply.message.private and step.reply.offers("move", "open")):
            return
        seat, game = after.seat_of(person), GAMES[self.game]
        if not (step.moved and after.computers):
            self.hands[person] = step.reply, after.state
        elif seat and (move := self._move(before.state, seat.number, step.act)) is not None:
            # The answer was made before the computers moved.
            game.apply(then := game.copy(before.state), seat.number, move)
            self.hands[person] = step.reply, then
