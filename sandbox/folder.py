"""Where a sandbox is kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from bot.errors import OperatorError


class Folder:
    def __init__(self, path: Path | None) -> None:
        self.path = (path or user_data_path("parlour", appauthor=False)).expanduser().resolve()
        #: Both databases are in it, so one rename puts them aside together.
        self.current = self.path / "sandbox"
        self._port = self.path / "sandbox.port"

    @contextmanager
    def held(self) -> Iterator[None]:
        """Raises OperatorError if another process holds it. The hold ends with its process."""
        lock = FileLock(self.path / "sandbox.lock", blocking=False)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            where = f" at http://127.0.0.1:{self.port}/" if self.port else ""
            raise OperatorError(
                f"A sandbox is already running on {self.path}. "
                f"Open it{where}, stop it, or give --folder another."
            ) from None
        except OSError as error:
            raise OperatorError(
                f"The sandbox cannot be kept in {self.path}: {error.strerror}. Give --folder another."
            ) from None
        try:
            yield
        finally:
            lock.release()

    def put_aside(self) -> Path | None:
        """Returns where the kept sandbox now is, if there was one."""
        if not self.current.exists():
            return None
        day = datetime.now().astimezone().date()
        names = (self.path / f"sandbox-{day}-{number}" for number in count(1))
        return self.current.rename(next(name for name in names if not name.exists()))

    @property
    def port(self) -> int:
        """The last run's, or 0. Using it again lets the tabs that are still open go on."""
        try:
            return int(self._port.read_text(encoding="ascii")) % 2**16
        except (OSError, ValueError):
            return 0

    def note_port(self, port: int) -> None:
        self._port.write_text(str(port), encoding="ascii")
