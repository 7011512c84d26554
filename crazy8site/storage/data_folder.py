"""The folder that holds what one installation keeps: its secret key, SQLite file and static files."""

import os
import secrets
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

DATABASE_FILE = "crazy8.sqlite3"
KEY_FILE = "secret_key"


def open_data_folder(path: Path) -> Path:
    """Make the folder if need be, and find out now, not mid-match, whether it takes writes."""
    path = path.expanduser().absolute()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't write to the data folder {path} ({error.strerror}). "
            "Set CRAZY8_DATA_DIR to a folder that you can write to."
        ) from None
    if not _is_shared(path):
        make_private(path)
    for kept in (KEY_FILE, DATABASE_FILE, f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm"):
        make_private(path / kept)
    return path


def _is_shared(folder: Path) -> bool:
    """Closing a folder such as /tmp or /srv would lock other programs out of their own files."""
    others = {inner.name for inner in folder.glob("*/") if inner.is_dir()} - {"static", "lost+found"}
    return bool(others or folder.stat().st_mode & stat.S_ISVTX)


def make_private(path: Path) -> None:
    with suppress(OSError):  # It is missing, or another user's, or on a disk that has no modes.
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(stat.S_IMODE(mode) & ~0o077)


def write_secret_key(folder: Path, key: str) -> None:
    with open(folder / KEY_FILE, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(key)


def kept_secret_key(folder: Path) -> str:
    """The key in the folder, made on first use. Processes that start together get the same one."""
    path = folder / KEY_FILE
    try:
        with FileLock(folder / "secret_key.lock"):
            if not path.exists():
                write_secret_key(folder, secrets.token_urlsafe(48))
            key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't keep the secret key in {path} ({error.strerror}). Mend its permissions or set SECRET_KEY."
        ) from None
    if not key:
        raise ImproperlyConfigured(
            f"The secret key in {path} is empty. Restore it from a backup, or delete the file to get a new "
            "key, which logs everyone out and parts guests from their matches."
        )
    return key
