"""What has been posted to Discord, and who may write there."""

from datetime import datetime

from sqlalchemy import (
    BigInteger,
    String,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.schema.base import Row, owner_key, table_key
from bot.types import NoticeKind, Trouble


class PostRow(Row):
    """What the channel, or one seat, was last shown. Only delivery writes these."""

    __tablename__ = "posts"

    table_id: Mapped[int] = table_key(primary_key=True)
    audience: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int | None] = mapped_column(BigInteger)
    message_id: Mapped[int | None] = mapped_column(BigInteger)
    #: The message before it, until that has lost its controls.
    older_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    older_message_id: Mapped[int | None] = mapped_column(BigInteger)
    #: The table's version when the message was sent, and when it was last written.
    sent: Mapped[int] = mapped_column(default=0)
    written: Mapped[int] = mapped_column(default=0)
    #: What a seat's DM shows.
    hand: Mapped[str | None]
    decision: Mapped[str | None]
    waited: Mapped[bool | None]
    #: The token that its controls carry.
    token: Mapped[str | None]
    #: A digest of the reader's and the table's settings that the DM was written with.
    settings: Mapped[str | None]
    #: The seat's last call that was answered with a ping.
    pinged: Mapped[int] = mapped_column(default=0)
    told_dms_closed: Mapped[bool] = mapped_column(default=False)
    #: The `taken` of the occupant whom the DM went to.
    taken: Mapped[int] = mapped_column(default=0)
    trouble: Mapped[Trouble | None]
    #: The table's version when its board was last posted again for having been deleted.
    restored: Mapped[int] = mapped_column(default=0)


class NoticeRow(Row):
    """A posted notice whose question is still open. Delivery edits it as the answer changes."""

    __tablename__ = "notices"

    message_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    table_id: Mapped[int] = table_key(index=True)
    channel_id: Mapped[int] = mapped_column(BigInteger)
    #: Its reader, if it is a DM.
    person_id: Mapped[int | None] = owner_key(index=True)
    kind: Mapped[NoticeKind] = mapped_column(String)
    #: The seat that it is about, with that seat's `offer` and `taken` when it was posted.
    seat: Mapped[int]
    offer: Mapped[str | None]
    taken: Mapped[int]
    #: For a reminder: by seat number, the call that it is about.
    calls: Mapped[dict[str, int]]
    #: A digest of what it says.
    shown: Mapped[str]


class LeaseRow(Row):
    """Among several processes, the one that may write a table's messages."""

    __tablename__ = "leases"

    table_id: Mapped[int] = table_key(primary_key=True)
    holder: Mapped[str]
    until: Mapped[datetime]
