"""Finds out at the start whether the database and Redis will have us, and says why not."""

import sqlite3
from pathlib import Path

import psycopg
import redis
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from redis.backoff import NoBackoff
from redis.retry import Retry

from crazy8site.storage import sqlite_file

_NOT_MIGRATED = (psycopg.errors.UndefinedTable, psycopg.errors.UndefinedColumn)


def ping_redis() -> None:
    with redis.Redis.from_url(
        settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2, retry=Retry(NoBackoff(), 0)
    ) as client:
        client.ping()


def require_database() -> None:
    try:
        if connection.vendor == "sqlite":
            path = Path(connection.settings_dict["NAME"])
            sqlite_file.keep_private(path)
            sqlite_file.require_whole(path)
        else:
            # Not through the pool, which would wait, and then report only that it had waited.
            psycopg.connect(**connection.get_connection_params()).close()
    except (psycopg.Error, sqlite3.Error) as error:
        raise CommandError(database_trouble(error)) from None


def database_trouble(error: BaseException) -> str:
    """One line on what the database's driver raised, and what to do."""
    reason, path = _reason(error), connection.settings_dict["NAME"]
    if isinstance(error, _NOT_MIGRATED) or reason.startswith("no such "):
        return f"The database is not up to date ({reason}). Run `crazy8 migrate` first."
    if connection.vendor != "sqlite":
        return f"Can't open the database ({reason}). Start PostgreSQL, or mend DATABASE_URL."
    if isinstance(error, sqlite3.OperationalError):
        return f"Can't use the database {path} ({reason}). Check its folder, and that the disk has room."
    return f"The database {path} is damaged ({reason}). Restore a backup, as docs/operators/backups.md shows."


def is_database_trouble(error: BaseException | None) -> bool:
    """Whether the driver's error is for an operator to mend. Any other is a bug, and needs its traceback."""
    troubles = (sqlite3.OperationalError, psycopg.OperationalError, *_NOT_MIGRATED)
    return isinstance(error, troubles) or type(error) is sqlite3.DatabaseError


def require_all() -> None:
    require_database()
    if settings.EMBEDDED:
        return
    try:
        ping_redis()
    except (redis.RedisError, TypeError, ValueError) as error:
        raise CommandError(f"Can't use Redis ({_reason(error)}). Start Redis, or mend REDIS_URL.") from None


def _reason(error: BaseException) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
