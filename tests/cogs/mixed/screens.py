"""What is on everyone's phone, read once after each step."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple


class Act(NamedTuple):
    """What a control asks for, from its `format:table:token:verb:argument`."""

    table: int
    verb: str
    argument: str
    control: Any = None

    @property
    def seat(self):
        """The seat that a handover's control is about."""
        return int(self.argument.partition("/")[0])


@dataclass(eq=False)
class Screen:
    """A message as it stood at one time."""

    message: Any
    #: None if it is public.
    reader: Any
    text: str
    parts: tuple
    acts: list[Act]
    #: Whether it has other words than it had before.
    reworded: bool

    def offers(self, *verbs):
        return [act for act in self.acts if act.verb in verbs]

    @cached_property
    def words(self):
        """With those of its controls and its pictures' descriptions."""
        labels = (f"{act.control.label}\n{act.control.note}" for act in self.acts)
        described = (item.get("description") or "" for item in self.message.stored.attachments)
        return "\n".join([self.text, *labels, *described])


class Screens:
    def __init__(self, room):
        self._room = room
        #: By message id, oldest first.
        self._all = {}
        #: The ids of the messages of practice games.
        self.ignored = set()

    def read(self):
        """Returns those that are new or have changed."""
        room, changed = self._room, []
        found = [(message, None) for message in room.messages()]
        for person in room.people:
            found += [(message, person) for message in room.messages(viewer=person) if message.private]
            found += [(message, person) for message in person.dms if message.id not in self.ignored]
        for message, reader in found:
            stored, old = message.stored, self._all.get(message.id)
            parts = stored.content, stored.embeds, stored.components
            if old is None or old.parts != parts:
                reworded = old is None or old.text != message.text
                acts = [_act(control) for control in message.controls]
                self._all[message.id] = Screen(message, reader, message.text, parts, acts, reworded)
                changed.append(self._all[message.id])
        return changed

    def of(self, message):
        return message and self._all[message.id]

    def seen_by(self, person):
        return [screen for screen in self._all.values() if screen.reader in (None, person)]

    def public(self, *verbs):
        """Those in the channel that have such a control."""
        return [screen for screen in self.seen_by(None) if screen.offers(*verbs)]

    @property
    def board(self):
        return next((s for s in reversed(self.seen_by(None)) if s.message.is_board), None)

    def dm(self, person):
        dms = (s for s in reversed(self._all.values()) if s.reader is person and not s.message.private)
        return next(dms, None)


def _act(control):
    _, table, _, verb, argument = control.id.split(":", 4)
    return Act(int(table), verb, argument, control)
