"""A table and its people as the database has them, and the `table` message made from that."""

from typing import Any

import msgspec
from django.db import connection

from games.engine import wording
from games.engine.rules import MIN_SEATS
from games.models import Member, Seat, Table
from games.tables import hints
from games.tables.hosting.dealing import would_be_rated

# Plain SQL: every socket that opens runs it, and most need nothing more.
_VERSION_AND_CONNECTIONS = (
    "SELECT games_table.version, games_connection.id FROM games_table"
    " LEFT JOIN games_connection ON games_connection.table_id = games_table.id WHERE games_table.id = %s"
)


class Roster(msgspec.Struct):
    version: int
    closed: bool
    match: str | None
    connections: set[int]
    seeds: dict[int, str]
    shown: dict[str, Any]

    def message(self, member_id: int | None) -> str:
        own = {"you": member_id, "your_seed": self.seeds.get(member_id or 0) or None}
        return msgspec.json.encode({"type": "table", **own, **self.shown}).decode()


def read(table_id: int, known: Roster | None) -> Roster:
    # The version comes first: if the table changes meanwhile, it is the old one and all is read again.
    with connection.cursor() as cursor:
        cursor.execute(_VERSION_AND_CONNECTIONS, (table_id,))
        rows = cursor.fetchall()
    if not rows:  # a closed table has been cleared away
        return Roster(version=0, closed=True, match=None, connections=set(), seeds={}, shown={})
    version, connections = rows[0][0], {connection_id for _, connection_id in rows}
    if known and known.version == version:
        return msgspec.structs.replace(known, connections=connections)
    return _read_whole(table_id, version, connections)


def _read_whole(table_id: int, version: int, connections: set[int]) -> Roster:
    table = Table.objects.select_related("match", "next_secret").get(pk=table_id)
    members = list(Member.objects.filter(table=table_id).select_related("user"))
    seats = list(Seat.objects.filter(match=table.match).select_related("user")) if table.match else []
    online = {member.user_id for member in members if member.user_id and member.online}
    numbers = {(seat.user_id, seat.bot_name): seat.number for seat in seats}
    rated = table.match.rated if table.match else would_be_rated(table, members)
    shown = {
        "code": table.code,
        "stage": "match" if table.match else "lobby",
        "host": next(
            (one.pk for one in members if one.user_id and one.user_id == table.acting_host_id), None
        ),
        "members": [
            {
                "id": member.pk,
                **_person(member, online),
                "seat": numbers.get((member.user_id, member.bot_name)),
                "left": member.left,
                "accepts_stake": member.accepts_stake or bool(member.bot),
                "wants_rematch": member.wants_rematch,
            }
            for member in members
        ],
        "seats": [_person(seat, online) for seat in seats],
        "rules": _rules(table, max(len(seats or members), MIN_SEATS)),
        "clock": table.clock,
        "stake": table.stake,
        "absence": "skip" if table.skips_the_absent and not rated else "stand_in",
        "rated": rated,
        "hints": hints.are_allowed(one.bot for one in seats),
        "quick": table.quick,
        "commitment": table.next_secret.commitment,
    }
    return Roster(
        version=version,
        closed=table.closed,
        match=table.match.public_id if table.match else None,
        connections=connections,
        seeds={member.pk: member.seed for member in members},
        shown=shown,
    )


def _person(holder: Member | Seat, online: set[int]) -> dict[str, Any]:
    return {
        "name": holder.name,
        "bot": holder.bot or None,
        "guest": bool(holder.user and holder.user.is_guest),
        "online": bool(holder.bot) or holder.user_id in online,
    }


def _rules(table: Table, seats: int) -> dict[str, Any]:
    rules = table.rules
    return {
        "title": rules.title,
        "summary": wording.summary(rules, seats),
        "lines": wording.lines(rules),
        "options": rules,
        "cards_each": rules.cards_each(seats),
        "long": wording.length_warning(rules),
    }
