"""The SQLite database as a file: private, whole, and copied safely while it is in use."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from crazy8site.storage.data_folder import make_private


def keep_private(path: Path) -> None:
    """SQLite would make the file readable by all. It gives new -wal and -shm files the same mode."""
    # Never open one that exists: closing it would drop every lock that this process holds on it.
    with suppress(OSError):
        path.touch(mode=0o600, exist_ok=False)
    for suffix in ("", "-wal", "-shm"):
        make_private(Path(f"{path}{suffix}"))


def require_whole(path: Path) -> None:
    """SQLite notices missing pages at once, but half a page only when it comes to read it."""
    with closing(sqlite3.connect(path, timeout=20)) as database:
        database.execute("SELECT count(*) FROM sqlite_master")
        (page_size,) = database.execute("PRAGMA page_size").fetchone()
        # A checkpoint that was cut off can leave half a page too, but then the log still holds all of it.
        log = Path(f"{path}-wal")
        if path.stat().st_size % page_size and not (log.exists() and log.stat().st_size):
            raise sqlite3.DatabaseError("the file is cut short")


def copy(source: Path, target: Path) -> None:
    """Under another name until it is whole, so that half a copy can't pass for a backup."""
    unfinished = target.with_suffix(".unfinished")
    unfinished.unlink(missing_ok=True)
    try:
        unfinished.touch(mode=0o600)
        with (
            closing(sqlite3.connect(source, timeout=20)) as site,
            closing(sqlite3.connect(unfinished)) as new,
        ):
            site.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")  # One file, which opens on a read-only disk.
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
