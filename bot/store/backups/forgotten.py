"""The record of who was forgotten and when, so that a restore can forget them again.

Each erasure is a fact, written in the transaction that erases the person, and a line in files outside the
database. A restored database that lacks one of those lines is older than that erasure.
"""

import os
import re
import secrets
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from sqlalchemy import select

from bot.store.address import Address
from bot.store.backups.files import reason
from bot.store.errors import StoreError
from bot.store.repository import Repository
from bot.store.schema import FactRow, PersonRow, SeatRow

SUFFIX = ".forgotten"
#: The name of an erasure's fact is this, then its line.
FACT_PREFIX = "forgotten "
_SALT_FACT = "erasure_salt"
#: The time, a salt, and the salted hash of a Discord id.
_LINE = re.compile(rb"\d{4}-\d\d-\d\dT[\d:.]{15}Z [0-9a-f]{16} [0-9a-f]{32}")


def record_files(address: Address, backup_folder: Path | None) -> tuple[Path, ...]:
    """Both beside a SQLite file and with its backups, since either disk may be lost or rolled back."""
    if address.file is None:
        # Not by the database's name, since a dump is usually restored under another.
        return ((backup_folder or Path("backups")).resolve() / f"postgresql{SUFFIX}",)
    real = address.file.resolve()
    folders = (real.parent, (backup_folder or real.parent / "backups").resolve())
    return tuple(folder / f"{real.name}{SUFFIX}" for folder in dict.fromkeys(folders))


async def note_erasure(repository: Repository, person: int, now: datetime) -> None:
    # One salt serves all, so that a restore hashes each person once.
    salt = await repository.fact(_SALT_FACT)
    if salt is None:
        await repository.set_fact(_SALT_FACT, salt := secrets.token_hex(8))
    line = f"{now.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%fZ} {salt} {_hash(person, salt)}"
    await note_erasures(repository, [line])


async def note_erasures(repository: Repository, lines: Iterable[str]) -> None:
    await repository.upsert(*(FactRow(name=FACT_PREFIX + line, value="") for line in lines))


async def erasures(repository: Repository) -> set[str]:
    """Those that this database has been through."""
    names = await repository.session.scalars(select(FactRow.name).where(FactRow.name.startswith(FACT_PREFIX)))
    return {name.removeprefix(FACT_PREFIX) for name in names}


async def has_people(repository: Repository) -> bool:
    return await repository.session.scalar(select(PersonRow.id).limit(1)) is not None


async def people_in(repository: Repository, lines: Collection[str]) -> list[int]:
    """Those of this database's people whom the erasures are about."""
    salts, hashes = ({line.split()[field] for line in lines} for field in (1, 2))
    people: set[int | None] = set(await repository.session.scalars(select(PersonRow.id)))
    # Somebody who was only offered a seat has no row of their own.
    people.update(await repository.session.scalars(select(SeatRow.offer_to).distinct()))
    return sorted(
        person for person in filter(None, people) if any(_hash(person, salt) in hashes for salt in salts)
    )


def lines_in(data: bytes) -> set[str]:
    """Whatever else is there, such as a line that a crash cut short, is passed over."""
    return {line.decode() for line in _LINE.findall(data)}


def read(files: Iterable[Path]) -> set[str]:
    """Raises StoreError for a file that is there but cannot be read."""
    lines: set[str] = set()
    for file in files:
        try:
            lines |= lines_in(file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            raise StoreError(
                f"The record of forgotten people {file} cannot be read: {reason(error)}."
            ) from error
    return lines


def write(files: Sequence[Path], lines: set[str]) -> None:
    """Adds the lines that each file lacks. Tries every file before it raises StoreError."""
    failures = []
    for file in files if lines else ():
        try:
            file.parent.mkdir(mode=0o700, exist_ok=True)
            file.touch(0o600)
            # Appending, so that processes which share the file cannot undo each other's lines.
            with file.open("ab+") as record:
                record.seek(0)
                missing = sorted(lines - lines_in(record.read()))
                record.write("".join(f"{line}\n" for line in missing).encode())
                record.flush()
                os.fsync(record.fileno())
        except OSError as error:
            failures.append(f"The record of forgotten people {file} cannot be written: {reason(error)}.")
    if failures:
        raise StoreError(" ".join(failures))


def _hash(person: int, salt: str) -> str:
    return blake2b(str(person).encode(), key=salt.encode(), digest_size=16).hexdigest()
