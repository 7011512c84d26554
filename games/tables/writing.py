"""The one way into a match's log: the engine says yes, the entry is stored, and only then is anyone told."""

import time
from collections.abc import Callable
from contextlib import nullcontext

import msgspec
from django.db import DEFAULT_DB_ALIAS, IntegrityError, connections, transaction

from games.engine.log import Entry
from games.engine.refusal import Refused
from games.models import Table
from games.tables import alarms, broadcast, reading, results
from games.tables.live_match import LiveMatch, Logged, Step

# Plain SQL, since the ORM would cost more than all the rest of a move.
_INSERT = (
    "INSERT INTO games_logentry (match_id, number, action, seat, made_by, at, due, alarm)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"
)


class Written(msgspec.Struct):
    live: LiveMatch
    entries: list[Logged]

    @property
    def news(self) -> broadcast.NewEntries:
        return broadcast.NewEntries(self.live.public_id, self.entries)


def append(live: LiveMatch, decide: Callable[[LiveMatch], Entry | None]) -> Written:
    """Log what `decide` makes of the match. If `live` turns out to be behind, catch up and ask again."""
    while True:
        try:
            entry = decide(live)
            if entry is None:
                return Written(live, [])
            now = time.time()
            return store(live.steps(entry, now), now)
        except (Refused, IntegrityError):
            behind, live = live, reading.catch_up(live)
            if live is behind:
                raise


def store(steps: list[Step], now: float) -> Written:
    """Raises IntegrityError if another entry got there first."""
    entries = [Logged(live.state.version, entry, now, live.due, live.alarm) for entry, live in steps]
    written = Written(last := steps[-1][1], entries)
    connection = connections[DEFAULT_DB_ALIAS]  # once, since each look-up costs a few microseconds
    # Most moves are one INSERT, which needs no transaction around it.
    several = connection.in_atomic_block or any(results.are_due(*step) for step in steps)
    with transaction.atomic() if several else nullcontext(), connection.cursor() as cursor:
        if last.state.end:
            # First, as for every other change to seats and players' figures, or they could deadlock.
            Table.lock(last.table_id)
        for entry, live in steps:
            row = (live.id, live.state.version, str(entry.action), entry.seat, str(entry.by))
            cursor.execute(_INSERT, (*row, now, live.due, live.alarm))
            if several:
                results.store(entry, live)

    def tell() -> None:
        broadcast.send(last.table_id, written.news)
        if last.alarm >= entries[0].number:
            alarms.set_for(last)

    connection.on_commit(tell)
    return written
