"""One process at a time on a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.errors import StoreError


@contextmanager
def exclusive_lock(file: Path | None) -> Iterator[None]:
    """Raises StoreError if another process has it. It ends with its process, however that ends."""
    if file is None:
        yield
        return
    real = file.resolve()
    # The lock would make the folder, and a mistyped path or an unmounted disk would pass for a new start.
    if not real.parent.is_dir():
        raise StoreError(f"The database {file} cannot be opened: there is no folder {real.parent}.")
    lock = FileLock(f"{real}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise StoreError(f"Another Parlour process is using the database {real}. Stop it first.") from None
    except OSError as error:
        raise StoreError(
            f"The database {file} cannot be opened: {lock.lock_file} cannot be written ({error.strerror})."
        ) from None
    try:
        yield
    finally:
        lock.release()
