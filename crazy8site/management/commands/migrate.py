from typing import Any

from django.core.management.commands import migrate

from crazy8site import services


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> str | None:
        services.require_database()
        return super().execute(*args, **options)
