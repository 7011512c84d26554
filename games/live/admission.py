"""Who is opening a socket, and to which table. One query answers it all, since a crowd may come at once."""

from functools import partial
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from accounts.sessions import Login, is_key
from games.models.table import read_code

# A daily deal can't be watched: its cards are everyone's.
_TABLE_AND_PEOPLE = """
SELECT t.id, t.version, (SELECT MAX(number) FROM games_logentry WHERE match_id = t.match_id),
    (SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s),
    u.id, u.password, u.is_active, m.id, m.removed, m.offline_since IS NULL,
    (SELECT COUNT(*) FROM games_member own JOIN games_connection c ON c.member_id = own.id
        WHERE own.user_id = u.id)
FROM games_table t
LEFT JOIN games_member m ON m.table_id = t.id AND m.user_id IS NOT NULL AND %s
LEFT JOIN accounts_user u ON u.id = m.user_id
WHERE t.code = %s AND NOT t.closed AND (t.kind <> 'daily' OR m.id IS NOT NULL)
"""


class Caller(NamedTuple):
    table_id: int | None = None
    table_version: int = 0
    match_version: int | None = None
    refusal: str = "no_table"  # why they can't take a seat there; "" if they can
    user_id: int = 0
    member_id: int = 0
    is_here: bool = False
    sockets: int = 0  # at all tables


def identify(code: str, session_key: str) -> Caller:
    key = session_key if is_key(session_key) else ""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(_TABLE_AND_PEOPLE, (key, now, bool(key), read_code(code)))
        rows = cursor.fetchall()
    if not rows:
        return Caller()
    table_id, table_version, match_version, session_data = rows[0][:4]
    found = partial(Caller, table_id, table_version, match_version)
    login = Login.read(session_data)
    if login is None:
        return found("logged_out")
    for user_id, password, is_active, member_id, removed, is_here, sockets in (row[4:] for row in rows):
        if user_id == login.user_id:
            if not (is_active and login.is_current(password)):
                return found("logged_out")
            return found("removed" if removed else "", user_id, member_id, bool(is_here), sockets)
    return found("not_at_table")
