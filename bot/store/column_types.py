"""How times are stored and read back."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import DateTime, Dialect, TypeDecorator


class Instant(TypeDecorator[datetime]):
    """Stored in UTC without a zone, which SQLite would drop."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class SharedInstant(Instant):
    """Reads as None if it is damaged. One query reads these for all tables, so it must not fail for one."""

    cache_ok = True

    def result_processor(self, dialect: Dialect, coltype: Any) -> Callable[[Any], datetime | None]:
        strict = super().result_processor(dialect, coltype)
        assert strict is not None

        def read(value: Any) -> datetime | None:
            try:
                return strict(value)
            except (ValueError, TypeError):
                return None

        return read
