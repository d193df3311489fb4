"""What every row has, and the columns that refer to a table or a person."""

from dataclasses import fields
from datetime import datetime
from typing import Any, ClassVar, TypeVar

from sqlalchemy import (
    JSON,
    BigInteger,
    ForeignKey,
    MetaData,
    String,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from bot.store.column_types import Instant
from bot.types import Level, PlaceKind, Status, Trouble

T = TypeVar("T")


class Row(DeclarativeBase):
    # SQLite can alter a constraint only if it has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        datetime: Instant,
        dict[str, Any]: JSON,
        dict[str, int]: JSON,
        list[str]: JSON,
        Status: String,
        Level: String,
        Trouble: String,
        PlaceKind: String,
    }

    def to(self, plain: type[T]) -> T:
        """As a dataclass whose fields are named after columns, for use outside the transaction."""
        return plain(**{field.name: getattr(self, field.name) for field in fields(plain)})  # type: ignore[arg-type]


def table_key(**options: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), **options)


def person_key(**options: Any) -> Mapped[int | None]:
    return mapped_column(BigInteger, ForeignKey("people.id", ondelete="SET NULL"), **options)


def owner_key(**options: Any) -> Mapped[Any]:
    """The row is deleted with its person."""
    return mapped_column(BigInteger, ForeignKey("people.id", ondelete="CASCADE"), **options)
