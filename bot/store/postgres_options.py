"""libpq's options in a PostgreSQL URL. asyncpg would send unknown ones to the server, which refuses them."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

#: They tune libpq, or set what asyncpg sets itself. Leaving one out lowers no security.
_IGNORED = {
    "client_encoding",
    "fallback_application_name",
    "gssdelegation",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "max_protocol_version",
    "prepared_statement_cache_size",
    "sslcompression",
    "sslkeylogfile",
    "sslsni",
    "tcp_user_timeout",
}
#: What asyncpg cannot enforce, with the values that require nothing.
_UNENFORCEABLE = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "min_protocol_version": ("3.0",),
    "require_auth": (),
    "requirepeer": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
}
#: Other drivers' ways to write sslmode.
_SSL_MODES = {"true": "verify-full", "false": "disable", "1": "require", "0": "prefer"}


@dataclass(frozen=True)
class DriverOptions:
    #: The query string that asyncpg is given.
    query: str = field(default="", repr=False)
    connect_timeout: float | None = None
    #: Verify the server's certificate and name against the system's certificate authorities.
    system_certificates: bool = False


def driver_options(query: str, *, has_host: bool) -> DriverOptions:
    """Raises ValueError for an option that cannot be honoured and must not be ignored."""
    # The values stay percent-encoded, so that asyncpg gets them as they were written.
    pairs = (option.partition("=") for option in query.split("&"))
    options = {name: value for name, _, value in pairs if value and name not in _IGNORED}
    for name, harmless in _UNENFORCEABLE.items():
        if name in options and options.pop(name) not in harmless:
            raise ValueError(
                f"its option {name} requires a check that Parlour's PostgreSQL driver cannot make; "
                "remove it, and verify the server with sslmode=verify-full&sslrootcert=system (or a file)"
            )
    if address := options.pop("hostaddr", None):
        if has_host or "host" in options:
            raise ValueError("Parlour's PostgreSQL driver cannot use both a host and hostaddr; remove one")
        options["host"] = address
    for name in ("ssl", "requiressl"):
        if mode := options.pop(name, "").lower():
            options.setdefault("sslmode", _SSL_MODES.get(mode, mode))
    timeout = unquote(options.pop("connect_timeout", "0"))
    if not re.fullmatch(r"-?[0-9]{1,6}", timeout):
        raise ValueError("its option connect_timeout must be a whole number of seconds")
    if system := options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        if options.pop("sslmode", "verify-full") != "verify-full":
            raise ValueError("its option sslrootcert=system needs sslmode=verify-full")
        if other := next(
            (name for name in options if name.startswith("ssl") and name != "sslnegotiation"), None
        ):
            raise ValueError(f"its option {other} needs a file in sslrootcert, in place of system")
    kept = "&".join(f"{name}={value}" for name, value in options.items())
    # To libpq 0 is no limit, but a press cannot wait for ever, so then Parlour's own applies.
    return DriverOptions(kept, int(timeout) if int(timeout) > 0 else None, system)
