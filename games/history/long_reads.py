"""A match far longer than real play makes takes seconds to show, so the site shows few of them at a time."""

from typing import Any, TypeVar

from django.db.models import QuerySet

from accounts.quotas import Quota
from games.wording import limits

USUAL_ENTRIES = 15_000
USUAL_ROWS = 400

LONG_READS = Quota("long-reads", "30 per 10 minutes", limits.LONG_READS)
_EVERYONE = ""  # One count for all addresses, since a visitor may have many.

Row = TypeVar("Row")


def read_all(rows: QuerySet[Any, Row], usual: int) -> list[Row]:
    """Raises OverLimit if there are more than `usual`, and too many such reads have been made."""
    first = list(rows[: usual + 1])
    if len(first) <= usual:
        return first
    LONG_READS.spend(_EVERYONE)
    return list(rows)
