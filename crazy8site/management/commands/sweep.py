import signal
import sys
from typing import Any

from crazy8site.management.production import ProductionCommand
from games.tables.sweeper import sweep_forever


class Command(ProductionCommand):
    help = "Run the sweeper, which wakes tables whose clock or bot is overdue. Needs REDIS_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        self.stdout.write("The sweeper is ready.")
        self.stdout.flush()
        try:
            sweep_forever()
        finally:
            self.stdout.write("The sweeper has stopped.")
