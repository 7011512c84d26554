"""Celery waits ever longer for a lost broker, so a minute's outage would cost tables half a minute more."""

import logging
from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown

logger = logging.getLogger(__name__)


class PromptConsumer(Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        def complain(error: Exception, wait: float) -> None:
            logger.warning("Can't reach the broker, and will try again in a second: %r", error)

        pace = {"interval_start": 1, "interval_step": 0, "interval_max": 1}
        return conn.ensure_connection(complain, callback=maybe_shutdown, **pace)
