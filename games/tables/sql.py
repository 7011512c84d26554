"""For the few queries that are plain SQL."""

from collections.abc import Sequence, Sized
from typing import Any

from django.db import connection


def marks(values: Sized) -> str:
    """The placeholders for an IN list."""
    return ", ".join(["%s"] * len(values))


def rows(query: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())
