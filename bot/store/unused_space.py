"""Zeroing the unused space in a SQLite file's pages, a few pages at a time.

`secure_delete` zeroes a deleted row, but not the copies that it left behind when SQLite moved it between
pages. Those lie in the gap between a page's cell pointers and its cells. SQLite's only cure is VACUUM, which
blocks every writer until the whole file is rewritten. SQLite never reads the gap, so zeroing it changes no
data, even if the power fails halfway. The layout is in https://www.sqlite.org/fileformat2.html, section 1.6.
"""

import os
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

#: A b-tree page's first byte, and the length of its header: interior pages, then leaves.
_HEADER_LENGTHS = {2: 12, 5: 12, 10: 8, 13: 8}
#: Other pages begin with a page number, whose first byte is below 2 in a file with fewer pages than this.
MOST_PAGES = 2 << 24


def zero_gaps(file: Path, first: int, count: int) -> bool:
    """In `count` pages from page `first`, which is at least 2. False if another program is in the way.

    Run it in a process of its own: closing a file drops every lock that the process has on it, SQLite's too.
    The file must have fewer than MOST_PAGES, and no auto_vacuum, whose pages can look like a b-tree's.
    """
    with (
        file.open("rb+", buffering=0) as raw,
        closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as connection,
    ):
        if not _lock_with_empty_log(connection, file):
            return False
        [(size,)] = connection.execute("PRAGMA page_size")
        start, changed = (first - 1) * size, False
        raw.seek(start)
        pages = raw.read(count * size)
        for offset in range(0, len(pages) - size + 1, size):
            gap = _gap(pages[offset : offset + 8])
            if gap and gap.stop <= size and pages.count(0, offset + gap.start, offset + gap.stop) < len(gap):
                raw.seek(start + offset + gap.start)
                raw.write(bytes(len(gap)))
                changed = True
        if changed:
            os.fsync(raw.fileno())
    return True


def _lock_with_empty_log(connection: sqlite3.Connection, file: Path) -> bool:
    """Then the file is the whole database, and neither a writer nor a checkpoint can change it."""
    try:
        [(blocked, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    return not blocked and not Path(f"{file}-wal").stat().st_size


def _gap(header: bytes) -> range:
    kind, _, cells, content = struct.unpack(">BHHHx", header)
    if kind not in _HEADER_LENGTHS:
        return range(0)
    return range(_HEADER_LENGTHS[kind] + 2 * cells, content or 65536)
