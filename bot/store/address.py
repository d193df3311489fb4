"""What a database's URL names."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlencode

from bot.store.postgres_options import DriverOptions, driver_options

_SQLITE = ("sqlite", "sqlite+aiosqlite")
_POSTGRES = ("postgresql", "postgres", "postgresql+asyncpg")
#: The options that say which database is meant.
_PLACE = ("host", "port", "dbname", "user")
_HOST = r"(?:\[[0-9A-Fa-f:.]+\]|[^\s/?#@:,\[\]]*)(?::[0-9]{1,5})?"
# Strict, because a parser that cut a password in the wrong place would quote the rest as a bad host.
_SERVER = re.compile(
    rf"(?:(?P<user>[^\s/?#@:\[\]]*)(?::(?P<password>[^\s/?#@\[\]]*))?@)?(?P<hosts>{_HOST}(?:,{_HOST})*)"
    r"(?:/(?P<name>[^\s/?#@]*))?(?:\?(?P<options>\w+=[^\s#@&]*(?:&\w+=[^\s#@&]*)*))?"
)


@dataclass(frozen=True)
class Address:
    """As text it is the file, or the URL without its password and other options."""

    url: str = field(repr=False)
    shown: str
    #: None for PostgreSQL.
    file: Path | None = None
    passwords: tuple[str, ...] = field(default=(), repr=False)
    options: DriverOptions = field(default_factory=DriverOptions)

    def __str__(self) -> str:
        return self.shown


def address_of(url: str) -> Address:
    """Raises ValueError, whose text never quotes the URL."""
    scheme, _, rest = url.strip().partition("://")
    if scheme.lower() in _SQLITE and rest.startswith("/") and rest != "/":
        if "?" in rest or rest == "/:memory:":
            raise ValueError("a SQLite database must be a file, with no ? in its name")
        path = os.path.expanduser(rest[1:])  # noqa: PTH111 - Path's raises for a name that only begins with ~
        return Address(f"sqlite+aiosqlite:///{path}", path, Path(path))
    if scheme.lower() not in _POSTGRES:
        raise ValueError(
            "it must name a SQLite file, such as sqlite:///parlour.db, "
            "or a PostgreSQL database, such as postgresql://user:password@host/parlour"
        )
    parts = _SERVER.fullmatch(rest)
    if parts is None:
        raise ValueError(
            "it must read postgresql://user:password@host:port/name, "
            "with any @ / ? # [ ] or space in the password percent-encoded, such as %40 for @"
        )
    options = parse_qs(parts["options"] or "")
    given = (parts["password"], unquote(parts["password"] or ""))
    passwords = (*given, *options.get("password", ()), *options.get("sslpassword", ()))
    user = f"{parts['user']}@" if parts["user"] else ""
    place = urlencode({name: options[name] for name in _PLACE if name in options}, doseq=True, safe="/")
    shown = f"postgresql://{user}{parts['hosts']}/{parts['name'] or ''}?{place}".rstrip("?")
    for_driver = driver_options(parts["options"] or "", has_host=bool(parts["hosts"]))
    return Address(f"postgresql://{rest}", shown, None, tuple(filter(None, passwords)), for_driver)
