"""The folder that holds what one installation keeps: its secret key, SQLite file and static files."""

import os
import secrets
import tempfile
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
    return path


def write_secret_key(folder: Path, key: str) -> None:
    with open(folder / KEY_FILE, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(key)


def kept_secret_key(folder: Path) -> str:
    """The key in the folder, made on first use. Processes that start together get the same one."""
    path = folder / KEY_FILE
    try:
        with FileLock(folder / "secret_key.lock"):
            if path.exists() and (key := path.read_text().strip()):
                return key
            key = secrets.token_urlsafe(48)
            write_secret_key(folder, key)
            return key
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't keep the secret key in {path} ({error.strerror}). Mend its permissions or set SECRET_KEY."
        ) from None
