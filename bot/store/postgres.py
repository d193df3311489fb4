"""PostgreSQL's connections, and what its errors mean."""

import os
from functools import partial
from typing import Any

from sqlalchemy import NullPool, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.errors import Unavailable
from bot.store.address import Address
from bot.store.errors import Conflict, Interrupted, Unsupported

#: Seconds to wait for a row's lock, for a free connection, to connect, and for any answer.
LOCK_WAIT = 5.0
POOL_WAIT = 30.0
CONNECT_WAIT = 5.0
ANSWER_WAIT = 20.0
CONNECTIONS = 8
#: A process that froze or lost its network inside a transaction gives up its locks after this long.
_LONGEST_IDLE_TRANSACTION = "30s"
#: SQLSTATEs: a serialisation failure and a deadlock.
_CONFLICT_STATES = ("40001", "40P01")
#: No connection, the server stopping, and a transaction left idle.
_DISCONNECT_STATES = ("08", "57P", "25P03")
#: A read-only server, no disk or memory, a lock not had, a statement cancelled, and an I/O error.
_UNAVAILABLE_STATES = ("25006", "53", "55P03", "57", "58", "XX001", "XX002")


def engine(address: Address, *, time_limits: bool = True) -> AsyncEngine:
    """One without time limits has no pool either. It is for migrating, copying and vacuuming."""
    try:
        import asyncpg  # noqa: F401, PLC0415 (it is optional)
    except ImportError:
        raise Unsupported(
            "PostgreSQL support is not installed. Install Parlour again with its `postgres` extra: "
            'in a checkout, pip install ".[postgres]".'
        ) from None
    pool: dict[str, Any] = (
        {"poolclass": NullPool}
        if not time_limits
        else {"pool_size": CONNECTIONS, "max_overflow": 0, "pool_timeout": POOL_WAIT, "pool_use_lifo": True}
    )
    # asyncpg reads the URL itself, so sslmode and the like mean what they do to psql.
    made = create_async_engine(
        "postgresql+asyncpg://",
        async_creator=partial(_connect, address, time_limits=time_limits),
        isolation_level="READ COMMITTED",
        hide_parameters=True,
        **pool,
    )
    if time_limits:
        event.listen(made.sync_engine, "checkout", _ping)
    event.listen(made.sync_engine, "handle_error", _explain)
    return made


async def _connect(address: Address, *, time_limits: bool) -> Any:
    import asyncpg  # noqa: PLC0415

    limits = {
        "lock_timeout": f"{LOCK_WAIT * 1000:.0f}",
        "idle_in_transaction_session_timeout": _LONGEST_IDLE_TRANSACTION,
    }
    try:
        return await asyncpg.connect(
            f"{address.url.partition('?')[0]}?{address.options.query}",
            ssl=address.options.system_certificates or None,
            timeout=address.options.connect_timeout or CONNECT_WAIT,
            command_timeout=ANSWER_WAIT if time_limits else None,
            server_settings={"application_name": "parlour"} | (limits if time_limits else {}),
        )
    except (OSError, ValueError, OverflowError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise Unavailable(_why(error)) from None


def _ping(connection: Any, _record: object, _proxy: object) -> None:
    """One round trip, where SQLAlchemy's own takes three. The pool replaces a connection that fails it."""
    try:
        connection.run_async(lambda driver: driver.execute("SELECT 1", timeout=CONNECT_WAIT))
    except Exception as error:
        connection.driver_connection.terminate()
        raise DisconnectionError from error


def _explain(context: ExceptionContext) -> Exception | None:
    error = context.original_exception
    if isinstance(error, Unavailable) or not isinstance(error, Exception):
        return None
    state = getattr(error, "sqlstate", None) or ""
    if state in _CONFLICT_STATES:
        return Conflict()
    if isinstance(error, OSError) or context.is_disconnect or state.startswith(_DISCONNECT_STATES):
        context.is_disconnect = True
        return Interrupted(f"the connection was lost ({_why(error)})")
    if state.startswith(_UNAVAILABLE_STATES):
        # After a failover the same address leads to a server that can be written to.
        context.is_disconnect = state == "25006"
        return Unavailable("another program has locked it" if state == "55P03" else _why(error))
    return None


def _why(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "the server did not answer in time"
    if isinstance(error, OSError) and error.errno:
        reason = os.strerror(error.errno) if error.errno > 1 else str(error.strerror)
        return f"the server cannot be reached: {reason.lower()}"
    # Later lines can quote a row.
    return str(error).partition("\n")[0] or type(error).__name__
