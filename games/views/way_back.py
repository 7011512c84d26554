"""Where a table with no host belongs, and so where its page leads when the match is over."""

from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games import signals
from games.models import Table


class WayBack(NamedTuple):
    path: str  # "/e/CODE/"
    name: str  # the event's
    place: str  # in the viewer's language: "Round 2 of 3, table 4"


def way_back(viewer: User | AnonymousUser, table: Table) -> WayBack | None:
    if not table.kind:
        return None
    answers: list[tuple[object, object]] = [
        *signals.way_back_wanted.send(sender=None, viewer=viewer, table=table)
    ]
    return next((answer for _, answer in answers if isinstance(answer, WayBack)), None)
