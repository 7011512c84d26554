"""The embedded mode's worker and sweeper: threads here, processes of their own in production."""

from threading import Thread

from crazy8site.celery import app
from games.tables.sweeper import sweep_forever


def start_worker() -> None:
    # A WorkController is a whole Celery worker, less the banner and the signal handlers.
    worker = app.WorkController(without_heartbeat=True, without_mingle=True, without_gossip=True)
    Thread(target=worker.start, name="celery", daemon=True).start()


def start_sweeper() -> None:
    Thread(target=sweep_forever, name="sweeper", daemon=True).start()
