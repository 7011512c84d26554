"""Finding a table by its room code. Every door does it here, so that codes can't be found by trying."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef

from accounts.quotas import Quota
from games.models import Member, Table
from games.models.table import read_code

MISSES = Quota(
    "codes",
    "300 per 10 minutes",
    "Too many wrong room codes have been tried from your network. Try again in ten minutes.",
)


class Found(NamedTuple):
    table: Table | None
    is_member: bool


def look_up(typed: str, user_id: int | None) -> Found:
    """Show nothing of it to anyone but a member before `count_guess`."""
    membership = Exists(Member.objects.filter(table=OuterRef("pk"), user=user_id or 0))
    table = Table.objects.filter(code=read_code(typed), closed=False).annotate(is_member=membership).first()
    return Found(table, bool(table and table.is_member))


def count_guess(found: Found, address: str) -> None:
    """Only a miss counts, but over the limit a hit is refused alike. May wait for Redis."""
    if found.table:
        MISSES.check(address)
    else:
        MISSES.spend(address)
