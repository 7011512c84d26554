"""Bringing a match into memory from its log, and keeping that copy up to date."""

import threading
from typing import cast

from cachetools import TTLCache
from django.conf import settings
from django.db import connection, transaction
from msgspec import structs

from games.bots.memory import Memory
from games.engine.log import Act, By, Entry
from games.engine.match import Carried, MatchState, start_hand
from games.engine.view import view
from games.models import Match, Seat
from games.protocol.incoming import Pace
from games.tables import checkpoints
from games.tables.live_match import PACES, LiveMatch, Logged
from games.tables.policy.kinds import seconds_between_hands
from games.tables.policy.state import Kind

# Plain SQL: every bot's move and every wake-up runs it.
_SELECT = (
    "SELECT number, action, seat, made_by, at, due, alarm FROM games_logentry"
    " WHERE match_id = %s AND number > %s ORDER BY number"
)

# These say that a seat has another holder, or the match another pace. Only the database says which.
_OUTSIDE_THE_LOG = (Act.HAND_OVER, Act.ADD_SEAT, Act.SET_PACE)

_recent: TTLCache[str, LiveMatch] = TTLCache(maxsize=2048, ttl=90)
_recent_lock = threading.Lock()


def in_memory(match: Match, seats: list[Seat], state: MatchState) -> LiveMatch:
    """`state` is as a deal has just left it."""
    assert match.table_id, "A score pad has no log."
    return LiveMatch(
        id=match.pk,
        public_id=match.public_id,
        table_id=match.table_id,
        clock=match.clock,
        between_hands=seconds_between_hands(cast(Kind, match.kind)),
        bot_delay=_bot_delay(match),
        daily_secret=match.secret.value if match.kind == "daily" and match.secret else "",
        players=tuple(seat.user_id for seat in seats),
        bots=tuple(seat.bot for seat in seats),
        state=state,
        memory=Memory.at_the_deal(view(state, None), match.rules),
    )


def _bot_delay(match: Match) -> float:
    return settings.BOT_DELAY * PACES[cast(Pace, match.pace)]


def load(public_id: str) -> LiveMatch:
    """Replays only what follows the last deal or checkpoint."""
    match = Match.objects.select_related("secret", "checkpoint").get(public_id=public_id)
    live = last_saved(match, list(match.seats.all()), match.deals.latest("hand_number").carried)
    log = entries_after(match.pk, live.state.version - 1)
    if needs_loading(log):
        # It may be newer than the seats and the pace that were read.
        match.refresh_from_db(fields=["pace"])
        live = live.with_holders(list(match.seats.values_list("user", "bot")))
        live = structs.replace(live, bot_delay=_bot_delay(match))
    return live.as_of(log[0]).follow(*log[1:])


def last_saved(match: Match, seats: list[Seat], carried: Carried) -> LiveMatch:
    return checkpoints.restore(match, in_memory(match, seats, start_hand(match.setup(seats), carried)))


def entries_after(match_id: int, version: int) -> list[Logged]:
    with connection.cursor() as cursor:
        cursor.execute(_SELECT, (match_id, version))
        return [
            Logged(number, Entry(action, seat, By(by)), at, due, alarm)
            for number, action, seat, by, at, due, alarm in cursor.fetchall()
        ]


def catch_up(live: LiveMatch) -> LiveMatch:
    """The same object if the log holds nothing new."""
    log = entries_after(live.id, live.state.version)
    return load(live.public_id) if needs_loading(log) else live.follow(*log)


def needs_loading(log: list[Logged]) -> bool:
    return any(logged.entry.action in _OUTSIDE_THE_LOG for logged in log)


def current(public_id: str) -> LiveMatch:
    """The match as its log stands now."""
    with _recent_lock:
        known = _recent.get(public_id)
    live = catch_up(known) if known else load(public_id)

    def remember() -> None:
        with _recent_lock:
            _recent[public_id] = live

    # What was read in a transaction may yet be rolled back.
    transaction.on_commit(remember)
    return live
