"""Finding a table by its room code. Pages and sockets count wrong codes here, to limit guessing."""

from accounts.quotas import Quota
from games.models import Table
from games.models.table import read_code
from games.tables.policy.kinds import policy_of_kind
from games.wording import limits

MISSES = Quota("codes", "300 per 10 minutes", limits.CODES)

# Plain SQL: at an event a whole room asks at once, and the ORM would take longer than the page's template.
_COLUMNS = ", ".join(f't."{field.column}"' for field in Table._meta.concrete_fields)
_TABLE_AND_MEMBERSHIP = f"""
SELECT {_COLUMNS},
    EXISTS (SELECT 1 FROM games_member WHERE table_id = t.id AND user_id = %s AND NOT removed) AS is_member
FROM games_table t WHERE t.code = %s AND NOT t.closed
"""


def find_table(typed: str, user_id: int | None, address: str) -> Table | None:
    table = next(iter(Table.objects.raw(_TABLE_AND_MEMBERSHIP, (user_id or 0, read_code(typed)))), None)
    if table and not (is_member(table) or policy_of_kind(table.kind).watchable):
        table = None
    if not (table and is_member(table)):
        count_guess(table is not None, address)
    return table


def is_member(found: Table) -> bool:
    """Whether the person for whom `find_table` found it is at that table."""
    return bool(vars(found)["is_member"])


def count_guess(found: bool, address: str) -> None:
    """For anyone but a member. Only a miss counts, but over the limit a hit is refused alike."""
    if found:
        MISSES.check(address)
    else:
        MISSES.spend(address)
