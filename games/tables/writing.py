"""The one way into a match's log: the engine says yes, the entry is stored, and only then is anyone told."""

import time
from collections.abc import Callable
from contextlib import nullcontext

import msgspec
from django.db import IntegrityError, connection, transaction

from games.engine.log import Act, By, Entry
from games.engine.match import FIRST_ENTRY
from games.engine.refusal import Refused
from games.models import Table
from games.tables import alarms, broadcast, reading, results
from games.tables.live_match import LiveMatch, Logged

# Plain SQL, since the ORM would cost more than all the rest of a move.
_INSERT = (
    "INSERT INTO games_logentry (match_id, number, action, seat, made_by, at, due, alarm)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"
)

# Ten times the longest real match.
MOST_ENTRIES = 100_000

Step = tuple[Entry, LiveMatch]


class Written(msgspec.Struct):
    live: LiveMatch
    entries: list[Logged]


def append(live: LiveMatch, decide: Callable[[LiveMatch], Entry | None]) -> Written:
    """Log what `decide` makes of the match. If `live` turns out to be behind, catch up and ask again."""
    while True:
        try:
            entry = decide(live)
            if entry is None:
                return Written(live, [])
            now = time.time()
            return _store(_steps(live, entry, now), now)
        except (Refused, IntegrityError):
            behind, live = live, reading.catch_up(live)
            if live is behind:
                raise


def append_entry(live: LiveMatch, action: Act, seat: int | None, by: By) -> LiveMatch:
    return append(live, lambda _: Entry(action, seat, by)).live


def begin(live: LiveMatch) -> None:
    now = time.time()
    _store([(FIRST_ENTRY, live.timed(None, FIRST_ENTRY, now))], now)


def _steps(live: LiveMatch, entry: Entry, now: float) -> list[Step]:
    live = live.extend(entry, now)
    steps = [(entry, live)]
    state = live.state
    if state.version >= MOST_ENTRIES - 1 and not state.end:
        end = Entry(Act.END, None, By.TABLE)
        steps.append((end, live.extend(end, now)))
    elif (
        state.ready and state.phase == "between" and not state.paused and live.awaited_seats() <= state.ready
    ):
        deal = Entry(Act.DEAL, None, By.TABLE)
        steps.append((deal, live.extend(deal, now)))
    return steps


def _store(steps: list[Step], now: float) -> Written:
    entries = [Logged(live.state.version, entry, live.due, live.alarm) for entry, live in steps]
    # Most moves are one INSERT, which needs no transaction around it.
    several = connection.in_atomic_block or any(results.are_due(*step) for step in steps)
    with transaction.atomic() if several else nullcontext(), connection.cursor() as cursor:
        if steps[-1][1].state.end:
            # As every other change to seats and players' figures does, or they could deadlock.
            Table.objects.select_for_update(no_key=True).filter(pk=steps[-1][1].table_id).exists()
        for entry, live in steps:
            row = (live.id, live.state.version, str(entry.action), entry.seat, str(entry.by))
            cursor.execute(_INSERT, (*row, now, live.due, live.alarm))
            if several:
                results.store(entry, live)

    def tell() -> None:
        broadcast.send(live.table_id, broadcast.NewEntries(live.public_id, entries))
        if live.due is not None and live.alarm >= entries[0].number:
            alarms.set_for(live)

    transaction.on_commit(tell)
    return Written(live, entries)
