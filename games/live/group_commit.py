"""The sockets' way into the log. Moves that arrive while the database is busy share one INSERT and commit."""

import time
from contextlib import suppress

from django.db import IntegrityError

from games.engine.refusal import Refused
from games.live import database
from games.live.batching import Batched
from games.tables import results, writing
from games.tables.live_match import LiveMatch


async def append(live: LiveMatch, decide: writing.Decide) -> writing.Written:
    """As `writing.append`, and falls back on it after a refusal or a clash, or to store more than a row."""
    with suppress(Refused, IntegrityError):
        if entry := decide(live):
            now = time.time()
            steps = live.steps(entry, now)
            if len(steps) == 1 and not results.are_due(*steps[0]):
                await _insert(writing.row_of(steps[0], now))
                written = writing.Written.of(steps, now)
                written.announce()
                return written
    return await database.for_moves(writing.append, live, decide)


def _insert_all(rows: list[writing.Row]) -> list[None]:
    writing.insert(rows)
    return [None] * len(rows)


_insert = Batched(database.for_moves, _insert_all)
