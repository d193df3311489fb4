"""What a server, and the bot itself, keep between runs."""

from datetime import datetime

from sqlalchemy import (
    BigInteger,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.schema.base import Row


class ServerRow(Row):
    """What `/server setup` has chosen, and when its role was last pinged for which table."""

    __tablename__ = "servers"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    channel_id: Mapped[int | None] = mapped_column(BigInteger)
    language: Mapped[str | None]
    clock: Mapped[int | None]
    lobby_role_id: Mapped[int | None] = mapped_column(BigInteger)
    starter_role_id: Mapped[int | None] = mapped_column(BigInteger)
    told_at: Mapped[datetime | None]
    told_of: Mapped[int | None]


class FactRow(Row):
    """Small things the bot remembers about itself."""

    __tablename__ = "facts"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
