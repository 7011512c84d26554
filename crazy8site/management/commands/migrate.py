import logging
import sqlite3
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate

from crazy8site.storage import services, sqlite_file

logger = logging.getLogger(__name__)


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> str | None:
        services.require_database()
        if connection.vendor == "sqlite":
            # The signal is sent once for each app, with the whole plan.
            pre_migrate.connect(keep_a_copy, sender=apps.get_app_config("games"))
        return super().execute(*args, **options)


def keep_a_copy(plan: list[tuple[Migration, bool]], **signal: Any) -> None:
    if not plan or not MigrationRecorder(connection).applied_migrations():
        return
    # Named for the migration and not the time, so that a start that keeps failing does not fill the disk.
    first, backwards = plan[0]
    target = settings.DATA_DIR / f"before-{'undoing-' if backwards else ''}{first}.sqlite3"
    try:
        sqlite_file.copy(Path(connection.settings_dict["NAME"]), target)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(
            f"Can't copy the database to {target} ({error}), so it was not upgraded. "
            "Make room for the copy, and start again."
        ) from None
    logger.info("Upgrading the database. A copy of it as it was is in %s", target)
