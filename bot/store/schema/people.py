"""People, and what is theirs alone."""

from datetime import datetime

from sqlalchemy import (
    BigInteger,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.schema.base import Row, owner_key, table_key


class PersonRow(Row):
    __tablename__ = "people"

    #: The Discord user's.
    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    #: Their Discord's when they last played, and the language they chose instead, if any.
    locale: Mapped[str]
    language: Mapped[str | None]
    dm_channel_id: Mapped[int | None] = mapped_column(BigInteger, index=True)
    dms_closed_at: Mapped[datetime | None]
    wants_dms: Mapped[bool] = mapped_column(default=True)
    pings_in_channel: Mapped[bool] = mapped_column(default=False)
    text_only: Mapped[bool] = mapped_column(default=False)
    #: An IANA name, or an offset such as UTC+09:00.
    time_zone: Mapped[str | None]
    #: Minutes after their midnight.
    quiet_from: Mapped[int | None]
    quiet_until: Mapped[int | None]
    away_until: Mapped[datetime | None]


class MemberRow(Row):
    """The name that a person last had in a server where they have played."""

    __tablename__ = "members"

    person_id: Mapped[int] = owner_key(primary_key=True)
    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    name: Mapped[str]


class NoteRow(Row):
    """A player's private notes. They stay with their writer when the seat is handed on."""

    __tablename__ = "notes"

    table_id: Mapped[int] = table_key(primary_key=True)
    person_id: Mapped[int] = owner_key(primary_key=True, index=True)
    text: Mapped[str]


class SubscriptionRow(Row):
    """A person's wish to hear of a game's new lobbies in a server, and when they last did of which table."""

    __tablename__ = "subscriptions"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[int] = owner_key(primary_key=True, index=True)
    told_at: Mapped[datetime | None]
    told_of: Mapped[int | None]
