"""Finding a table by its room code. Every door counts guesses here, so that trying finds none."""

from django.db.models import Exists, OuterRef

from accounts.quotas import Quota
from games.models import Member, Table
from games.models.table import read_code
from games.wording import limits

MISSES = Quota("codes", "300 per 10 minutes", limits.CODES)


def find_table(typed: str, user_id: int | None, address: str) -> Table | None:
    membership = Exists(Member.objects.filter(table=OuterRef("pk"), user=user_id or 0))
    table = Table.objects.filter(code=read_code(typed), closed=False).annotate(is_member=membership).first()
    if not (table and table.is_member):
        count_guess(table is not None, address)
    return table


def count_guess(found: bool, address: str) -> None:
    """For anyone but a member. Only a miss counts, but over the limit a hit is refused alike."""
    if found:
        MISSES.check(address)
    else:
        MISSES.spend(address)
