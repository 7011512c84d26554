from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from crazy8site.storage import services


class ProductionCommand(BaseCommand):
    """A process that stands beside the web processes, and so needs Redis to reach them."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        if settings.EMBEDDED:
            raise CommandError("Set REDIS_URL first. Without it, `crazy8 serve` does this job itself.")
        services.require_all()
        return super().execute(*args, **options)
