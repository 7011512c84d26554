"""What a table does by itself when its time comes: a bot's move, a timeout, a forced move, the next hand."""

import time
from random import Random

from games.bots import levels
from games.engine.log import Act, By, Entry
from games.models import Member
from games.tables import alarms, changes, reading, writing
from games.tables.live_match import LiveMatch, Timer
from games.tables.people import leases

# A timeout later than this is our fault, not the player's.
MAX_LATENESS = 2

_MADE_BY = {Timer.BOT: By.BOT, Timer.FORCED: By.FORCED, Timer.CLOCK: By.CLOCK, Timer.TIMEOUT: By.CLOCK}
_rng = Random()


def wake(match_id: str, alarm: int) -> None:
    """Harmless when early, late or run twice."""
    written = writing.append(reading.current(match_id), lambda live: _what_is_due(live, alarm))
    if not written.entries and written.live.alarm == alarm:
        alarms.set_for(written.live)
    if written.entries and written.live.state.paused == Act.PAUSE_EMPTY:
        # The clock takes no lock, so someone may have come in just before the pause.
        changes.follow_up(written.live.table_id)


def _what_is_due(live: LiveMatch, alarm: int) -> Entry | None:
    now, timer, seat = time.time(), live.timer(), live.state.hand.turn
    if live.alarm != alarm or live.due is None:
        return None
    if live.deadline_is_wrong(now):
        return Entry(Act.FRESH_CLOCK, seat, By.TABLE)
    if timer is None or now < live.due:
        return None
    if timer in (Timer.CLOCK, Timer.NEXT_HAND) and not _anyone_there(live):
        return Entry(Act.PAUSE_EMPTY, None, By.TABLE)
    if timer == Timer.NEXT_HAND:
        return Entry(Act.DEAL, None, By.TABLE)
    if timer == Timer.CLOCK and (
        now - live.due > MAX_LATENESS or leases.trouble_since(live.due - live.clock)
    ):
        return Entry(Act.FRESH_CLOCK, seat, By.TABLE)
    move = levels.choose(live.bot_in(seat) or "easy", live.sight(seat), _rng)
    return Entry(str(move), seat, _MADE_BY[timer])


def _anyone_there(live: LiveMatch) -> bool:
    players = [user_id for user_id in live.players if user_id]
    return Member.objects.filter(table=live.table_id, user__in=players, offline_since=None).exists()
