"""Who is opening a socket, and to which table. Two queries answer it for a whole crowd."""

from collections import defaultdict
from functools import partial
from typing import Any, NamedTuple

from django.db import connection
from django.utils import timezone

from accounts.sessions import Login, is_key
from games.models.table import read_code
from games.tables import sql
from games.tables.policy.kinds import policy_of_kind

_SESSIONS = (
    "SELECT session_key, session_data FROM django_session WHERE expire_date > %s AND session_key IN ({})"
)
_TABLES_AND_PEOPLE = """
SELECT t.code, t.id, t.version, (SELECT MAX(number) FROM games_logentry WHERE match_id = t.match_id), t.kind,
    u.id, u.password, u.is_active, m.id, m.removed, m.offline_since IS NULL,
    (SELECT COUNT(*) FROM games_member own JOIN games_connection c ON c.member_id = own.id
        WHERE own.user_id = u.id)
FROM games_table t
LEFT JOIN games_member m ON m.table_id = t.id AND m.user_id IS NOT NULL
LEFT JOIN accounts_user u ON u.id = m.user_id
WHERE t.code IN ({}) AND NOT t.closed
"""


class Attempt(NamedTuple):
    code: str
    session_key: str  # "" for a watcher


class Caller(NamedTuple):
    table_id: int | None = None
    table_version: int = 0
    match_version: int | None = None
    refusal: str = "no_table"  # why they can't take a seat there; "" if they can
    user_id: int = 0
    member_id: int = 0
    is_here: bool = False
    sockets: int = 0  # at all tables


def identify(attempts: list[Attempt]) -> list[Caller]:
    codes = [read_code(attempt.code) for attempt in attempts]
    keys = [attempt.session_key if is_key(attempt.session_key) else "" for attempt in attempts]
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    sessions: dict[str, str] = dict(sql.rows(_SESSIONS.format(sql.marks(keys)), [now, *keys]))
    tables = defaultdict(list)
    for code, *row in sql.rows(_TABLES_AND_PEOPLE.format(sql.marks(codes)), codes):
        tables[code].append(row)
    return [_caller(tables[code], key, sessions.get(key)) for code, key in zip(codes, keys, strict=True)]


def _caller(rows: list[list[Any]], session_key: str, session_data: str | None) -> Caller:
    """`rows` has one for each person at the table."""
    if not rows:
        return Caller()
    table_id, table_version, match_version, kind = rows[0][:4]
    if not session_key and not policy_of_kind(kind).watchable:
        return Caller()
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
