"""A message as a person sees it. It is live: an edit shows at once."""

from copy import deepcopy
from typing import NamedTuple


class Control(NamedTuple):
    label: str
    id: str
    #: Of the list that holds it, if it is an option.
    list_id: str | None
    note: str
    row: int
    #: All the message's controls as they were then.
    rows: list


class Message:
    def __init__(self, room, stored):
        self._room = room
        self.stored = stored
        self.id = stored.id
        self.private = bool(stored.flags & 64)
        self.silent = bool(stored.flags & 4096)
        self.in_dm = room.env.backend.get_channel(stored.channel_id).guild_id is None

    @property
    def content(self):
        return self.stored.content

    @property
    def headline(self):
        """Its first line, without the name of its table."""
        return self.content.partition("\n")[0].partition("** · ")[2]

    @property
    def text(self):
        """All its words outside the controls."""
        parts = [self.stored.content, *(embed["description"] for embed in self.stored.embeds)]
        return "\n".join(parts).replace("\N{NO-BREAK SPACE}", " ")

    @property
    def controls(self):
        rows = deepcopy(self.stored.components)
        found = []
        for number, row in enumerate(rows):
            for part in row["components"]:
                for option in part.get("options", ()):
                    note = option.get("description", "")
                    found.append(
                        Control(option["label"], option["value"], part["custom_id"], note, number, rows)
                    )
                if "label" in part and "custom_id" in part:
                    found.append(Control(part["label"], part["custom_id"], None, "", number, rows))
        return found

    @property
    def labels(self):
        return [control.label for control in self.controls]

    def control(self, label):
        fits = [c for c in self.controls if c.label == label] or [
            c for c in self.controls if c.label.startswith(label)
        ]
        assert len(fits) == 1, f"{label!r} is not one of {self.labels} in:\n{self.text}"
        return fits[0]

    def file(self, name):
        urls = [item["url"] for item in self.stored.attachments if item["filename"] == name]
        return self._room.env.backend.cdn.get(urls[0]) if urls else None

    @property
    def picture(self):
        return self.file("board.png")

    @property
    def is_board(self):
        """Or a lobby. The other messages are words and controls alone."""
        return bool(self.stored.embeds or self.stored.attachments)

    @property
    def alt(self):
        return self.stored.attachments[0]["description"]

    def __repr__(self):
        rows = {}
        for control in self.controls:
            rows.setdefault(control.row, []).append(
                f"[{control.label}{' | ' * bool(control.note)}{control.note}]"
            )
        return "\n".join([self.text, *(" ".join(row) for row in rows.values())])
