from typing import Any

from celery.signals import worker_ready

from crazy8site.celery import app
from crazy8site.management.production import ProductionCommand


class Command(ProductionCommand):
    help = "Run a Celery worker, for the clocks, the bots and reviews. Needs REDIS_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        worker_ready.connect(self.announce)
        app.start(["--quiet", "worker", "--without-gossip", "--without-mingle", "--without-heartbeat"])
        self.stdout.write("The worker has stopped.")

    def announce(self, **signal: Any) -> None:
        self.stdout.write("The worker is ready.")
        self.stdout.flush()
