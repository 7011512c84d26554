"""One pending wake-up a table. The deadline is in the log, so the sweeper can replace a lost one."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor

from celery import current_app

from games.tables.live_match import LiveMatch

WAKE_TASK = "games.tasks.wake"

logger = logging.getLogger(__name__)
# A frozen broker must hold up no move.
_publisher = ThreadPoolExecutor(1, thread_name_prefix="alarms")


def set_for(live: LiveMatch) -> None:
    if live.due is not None:
        set_at(live.public_id, live.alarm, live.due)


def set_at(match_id: str, alarm: int, due: float) -> None:
    _publisher.submit(publish, match_id, alarm, due)


def publish(match_id: str, alarm: int, due: float) -> bool:
    wait = due - time.time()
    try:
        current_app.send_task(WAKE_TASK, (match_id, alarm), countdown=wait if wait > 0 else None)
    except Exception as error:
        logger.warning("Could not set the alarm of match %s: %r", match_id, error)
        return False
    return True
