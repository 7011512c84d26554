"""Finds out at the start whether PostgreSQL and Redis will have us, and says why not."""

import psycopg
import redis
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from redis.backoff import NoBackoff
from redis.retry import Retry


def ping_redis() -> None:
    with redis.Redis.from_url(
        settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2, retry=Retry(NoBackoff(), 0)
    ) as client:
        client.ping()


def require_database() -> None:
    if connection.vendor != "postgresql":
        return
    try:
        # Not through the pool, which would wait, and then report only that it had waited.
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as error:
        raise CommandError(
            f"Can't open the database ({_reason(error)}). Start PostgreSQL, or mend DATABASE_URL."
        ) from None


def require_all() -> None:
    require_database()
    if settings.EMBEDDED:
        return
    try:
        ping_redis()
    except (redis.RedisError, TypeError, ValueError) as error:
        raise CommandError(f"Can't use Redis ({_reason(error)}). Start Redis, or mend REDIS_URL.") from None


def _reason(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")
