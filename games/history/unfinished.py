"""The tables that a player can go back to."""

from typing import NamedTuple

from django.db.models import Q

from accounts.models import User
from games.models import Table

MOST = 30


class Waiting(NamedTuple):
    code: str
    title: str
    names: str
    state: str


def unfinished_tables(user: User) -> list[Waiting]:
    tables = Table.objects.filter(Q(match=None) | Q(match__ended_at=None), closed=False, members__user=user)
    tables = tables.select_related("match").prefetch_related("members__user").order_by("-changed_at")
    return [
        Waiting(
            code=table.code,
            title=table.rules.title,
            names=", ".join(one.name for one in table.members.all() if one.user_id != user.pk),
            state=table.match.get_state_display() if table.match else "Not dealt yet",
        )
        for table in tables[:MOST]
    ]
