"""The messages and interactions that the server holds."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.loopback import wire


class Message:
    def __init__(self, number, channel, body):
        self.id = number
        self.channel = channel
        self.payload = wire.message(number, channel) | {"flags": body.get("flags") or 0}
        self.nonce = body.get("nonce")
        self.sent_at = datetime.now(UTC)
        self.picture = None
        self.write(body)
        self.first_text = self.text
        allowed = [] if self.payload["flags"] & wire.SILENT else body.get("allowed_mentions", {}).get("users")
        #: Who was notified. Only a send notifies, and only those whom it both names and allows.
        self.pinged = [int(person) for person in allowed or [] if f"<@{person}>" in self.payload["content"]]

    def write(self, body):
        for part, empty in (("content", ""), ("embeds", []), ("components", [])):
            if part in body:
                self.payload[part] = body[part] or empty
        if "attachments" in body:
            self.picture = body.get("files", {}).get("board.png")

    @property
    def private(self):
        return bool(self.payload["flags"] & wire.EPHEMERAL)

    @property
    def text(self):
        panels = (embed.get("description", "") for embed in self.payload["embeds"])
        return "\n".join([self.payload["content"], *panels])

    @property
    def controls(self):
        """What pressing each button, or choosing each option, sends; by label."""
        found = {}
        for row in self.payload["components"]:
            for part in row["components"]:
                sent = {"custom_id": part.get("custom_id"), "component_type": part["type"]}
                if "options" in part:
                    found |= {
                        option["label"]: sent | {"values": [option["value"]]} for option in part["options"]
                    }
                elif sent["custom_id"]:
                    found[part["label"]] = sent
        return found

    def control(self, label):
        """The first whose label holds that."""
        matches = [sent for name, sent in self.controls.items() if label in name]
        assert matches, f"No control {label!r} among {list(self.controls)}"
        return matches[0]

    def __repr__(self):
        return f"<Message {self.id} {self.payload['content'][:60]!r}>"


@dataclass
class Interaction:
    payload: dict
    #: The message that was pressed, or the first answer to a command.
    original: Message | None
    acknowledged: bool = False
    #: The messages that it made, which are the person's private answers.
    answers: list[Message] = field(default_factory=list)
    #: The body of each answer or edit that came through it, less its files.
    writes: list[dict] = field(default_factory=list)

    @property
    def channel(self):
        return int(self.payload["channel"]["id"])
