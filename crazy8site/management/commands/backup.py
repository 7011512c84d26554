import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from crazy8site.storage import services, sqlite_file
from crazy8site.storage.data_folder import DATABASE_FILE, write_secret_key


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new folder. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="must not exist yet")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL. Use pg_dump, as docs/operators/backups.md shows.")
        source = Path(connection.settings_dict["NAME"])
        if not source.is_file():
            raise CommandError(f"There is no database at {source}. Check CRAZY8_DATA_DIR.")
        services.require_database()
        try:
            folder.mkdir(mode=0o700, parents=True)
            write_secret_key(folder, settings.SECRET_KEY)
            sqlite_file.copy(source, folder / DATABASE_FILE)
        except FileExistsError:
            raise CommandError(f"{folder} exists already. Name a new folder.") from None
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Can't back up to {folder} ({error}).") from None
        self.stdout.write(f"Backed up to {folder}. It holds hidden cards and log-ins: keep it private.")
